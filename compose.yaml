services:
  tilewise:
    build: .
    env_file: .env
    init: true
    read_only: true
    tmpfs: [/tmp]
    restart: unless-stopped
    volumes:
      - data:/var/lib/tilewise

volumes:
  data:
