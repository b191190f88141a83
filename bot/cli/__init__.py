"""The `tilewise` command."""


def main() -> None:
    # Imported here because every solver process re-imports this module when it is spawned.
    from bot.cli.app import app

    app(prog_name="tilewise")
