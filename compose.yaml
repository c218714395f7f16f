services:
  khumaar:
    build: .
    env_file: .env
    volumes:
      - data:/data
    restart: unless-stopped
    init: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    # Every command is a line in the log, which Docker would otherwise keep for ever.
    logging:
      driver: local
    # To reach /healthz and /metrics from this machine:
    # ports: ["127.0.0.1:8080:8080"]
    # For the board, behind a proxy on this machine, add "127.0.0.1:8765:8765" and set BOARD_URL in .env.

volumes:
  data:
