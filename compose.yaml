services:
  tilewise:
    build: .
    env_file: .env
    init: true
    read_only: true
    tmpfs: [/tmp]
    # A loop of restarts can't use up Discord's daily connections: the bot reads that count and slows down.
    restart: unless-stopped
    volumes:
      - data:/var/lib/tilewise

volumes:
  data:
