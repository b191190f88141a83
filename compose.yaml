services:
  tilewise:
    build: .
    env_file: .env
    init: true
    read_only: true
    tmpfs: [/tmp]
    # A loop of restarts can't use up Discord's daily connections: the bot reads that count and slows down.
    restart: unless-stopped
    # Docker's default log has no limit, and shares a disk with the database.
    logging:
      driver: json-file
      options:
        max-size: 10m
        max-file: "3"
    volumes:
      - data:/var/lib/tilewise

volumes:
  data:
