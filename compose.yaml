# The demo, for a laptop: `docker compose up`, then open http://127.0.0.1:8081.
services:
  linli:
    build: .
    command: [serve, --demo]
    # Anyone can log in to the demo as anyone, so only this machine may reach it.
    ports: ["127.0.0.1:8081:8081"]
    volumes: ["data:/var/lib/linli"]
    init: true
    stop_grace_period: 1m

volumes:
  data:
