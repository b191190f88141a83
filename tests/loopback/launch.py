"""`tilewise`, unchanged, with discord.py pointed at the loopback port given as the first argument."""

import sys

if __name__ == "__main__":
    import discord
    import yarl

    from bot.cli import main

    address = f"127.0.0.1:{int(sys.argv.pop(1))}"
    discord.http.Route.BASE = f"http://{address}/api/v10"
    discord.Asset.BASE = f"http://{address}"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{address}/gateway")
    main()
