# DOMAIN is the name by which players reach this machine.
services:
  server:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    environment:
      TICKSEAL_SECRET_FILE: /run/secrets/token
      TICKSEAL_LOBBY: 0.0.0.0:8080
      TICKSEAL_RELAY: 0.0.0.0:4434
      TICKSEAL_TRUSTED_PROXIES: 172.30.44.10
    secrets: [token]
    ports:
      - "4433:4433/udp"
      - "4434:4434/udp"
      - "127.0.0.1:9433:9433"
    volumes:
      - data:/data
    read_only: true
    cap_drop: [ALL]
    restart: unless-stopped
    # Longer than shutdown_grace_seconds, so that the replays get written.
    stop_grace_period: 35s

  # It gets and renews the certificate for the lobby's HTTPS.
  proxy:
    image: caddy:2
    command: caddy reverse-proxy --from ${DOMAIN:-localhost} --to server:8080
    ports:
      - "80:80"
      - "443:443"
    networks:
      default:
        ipv4_address: 172.30.44.10
    volumes:
      - certificates:/data
    restart: unless-stopped

networks:
  default:
    ipam:
      config:
        - subnet: 172.30.44.0/24

secrets:
  token:
    file: token.secret

volumes:
  data:
  certificates:
