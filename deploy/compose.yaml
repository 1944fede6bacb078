# REDIS_PASSWORD=... PUBLIC_URL=https://dice.example docker compose -f deploy/compose.yaml up --build
name: dicehall

x-node: &node
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  tmpfs: [/tmp]
  environment:
    DICEHALL_REDIS_URL: redis://:${REDIS_PASSWORD:?Set it to letters and digits}@redis:6379
    DICEHALL_PUBLIC_URL: ${PUBLIC_URL:-http://localhost:8080}
    DICEHALL_TRUSTED_PROXIES: 172.29.61.2
    DICEHALL_METRICS_HOST: 0.0.0.0
    DICEHALL_METRICS_PORT: "9100"
  depends_on:
    redis:
      condition: service_healthy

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
    image: nginx:1.28-alpine
    restart: unless-stopped
    ports: ["8080:8080"]
    volumes: ["./nginx.conf:/etc/nginx/nginx.conf:ro"]
    networks:
      default:
        ipv4_address: 172.29.61.2
    depends_on: [node1, node2]

  redis:
    image: redis:7.4-alpine
    restart: unless-stopped
    command:
      - redis-server
      - --requirepass
      - ${REDIS_PASSWORD}
      - --appendonly
      - "yes"
      - --appendfsync
      - always
      - --maxmemory-policy
      - noeviction
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD}
    healthcheck:
      test: redis-cli ping | grep -q PONG
      interval: 2s
      start_period: 2m
    volumes: ["redis:/data"]

networks:
  default:
    ipam:
      config:
        - subnet: 172.29.61.0/24
          ip_range: 172.29.61.128/25

volumes:
  redis:
