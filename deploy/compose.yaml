# Put these in a file named .env beside this one, which only you can read. The first two are needed.
#   REDIS_PASSWORD=letters-and-digits
#   POSTGRES_PASSWORD=letters-and-digits
#   PUBLIC_URL=https://dice.example
#   REDIS_MEMORY=1gb
#   API_KEYS='{"LONG-RANDOM-KEY": {"app": "tavern"}}'
#   WEBHOOKS='{"tavern": {"url": "https://tavern.example/hook", "secret": "whsec_..."}}'
# Then, in this folder: docker compose up --build --detach
# The steps for a backup, a restore and an upgrade are in docs/operating/backups.md and
# docs/operating/upgrades.md.
name: dicehall

x-service: &service
  restart: unless-stopped
  logging:
    driver: local
    options: { max-size: 20m, max-file: "5" }

x-node: &node
  <<: *service
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  read_only: true
  cap_drop: [ALL]
  tmpfs: [/tmp]
  environment:
    DICEHALL_REDIS_URL: redis://:${REDIS_PASSWORD:?Set it to letters and digits}@redis:6379
    DICEHALL_DATABASE_URL: postgresql://dicehall:${POSTGRES_PASSWORD:?Set it to letters and digits}@postgres:5432/dicehall
    DICEHALL_PUBLIC_URL: ${PUBLIC_URL:-http://localhost:8080}
    DICEHALL_API_KEYS: ${API_KEYS:-}
    DICEHALL_WEBHOOKS: ${WEBHOOKS:-}
    DICEHALL_TRUSTED_PROXIES: 172.29.61.2
    DICEHALL_METRICS_HOST: 0.0.0.0
    DICEHALL_METRICS_PORT: "9100"
  depends_on:
    redis:
      condition: service_healthy
    # Only started, since play goes on without it.
    postgres:
      condition: service_started

services:
  node1:
    <<: *node
    networks:
      default:
        ipv4_address: 172.29.61.11

  node2:
    <<: *node
    networks:
      default:
        ipv4_address: 172.29.61.12

  # nginx looks the nodes up only when it starts, which is why their addresses are fixed.
  nginx:
    <<: *service
    image: nginx:1.28-alpine
    ports: ["8080:8080"]
    volumes: ["./nginx.conf:/etc/nginx/nginx.conf:ro"]
    networks:
      default:
        ipv4_address: 172.29.61.2
    depends_on: [node1, node2]

  redis:
    <<: *service
    image: redis:7.4-alpine
    command:
      - redis-server
      - --requirepass
      - ${REDIS_PASSWORD}
      - --appendonly
      - "yes"
      - --appendfsync
      - always
      # Leave as much again free, for rewriting the append-only file.
      - --maxmemory
      - ${REDIS_MEMORY:-1gb}
      - --maxmemory-policy
      - noeviction
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD}
    healthcheck:
      test: redis-cli ping | grep -q PONG
      interval: 2s
      start_period: 2m
    volumes: ["redis:/data"]

  postgres:
    <<: *service
    image: postgres:15-alpine
    environment:
      POSTGRES_USER: dicehall
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username dicehall
      interval: 2s
      start_period: 2m
    volumes: ["postgres:/var/lib/postgresql/data"]

networks:
  default:
    ipam:
      config:
        - subnet: 172.29.61.0/24
          ip_range: 172.29.61.128/25

volumes:
  postgres:
  redis:
