services:
  server:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    environment:
      TICKSEAL_SECRET_FILE: /run/secrets/token
    secrets: [token]
    ports:
      - "4433:4433/udp"
      - "127.0.0.1:9433:9433"
    volumes:
      - data:/data
    read_only: true
    cap_drop: [ALL]
    restart: unless-stopped
    # Longer than shutdown_grace_seconds, so that the replays get written.
    stop_grace_period: 35s

secrets:
  token:
    file: token.secret

volumes:
  data:
