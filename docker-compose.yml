# Needs POSTGRES_PASSWORD, in the environment or in a .env file. See docs/operating.md.
name: dominion

x-server: &server
  build: .
  restart: unless-stopped
  stop_grace_period: 25s
  environment:
    DATABASE_URL: postgresql://dominion@postgres:5432/dominion
    # Apart from the URL, so that a password needs no escaping.
    PGPASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD, for example in a .env file}
    REDIS_URL: redis://redis:6379/0
    # Left empty, a key is made once and kept in the data volume.
    DOMINION_SECRET_KEY: ${DOMINION_SECRET_KEY:-}
    DOMINION_PUBLIC_URL: ${DOMINION_PUBLIC_URL:-http://127.0.0.1:8000}
    DOMINION_EMAIL_URL: ${DOMINION_EMAIL_URL:-}
    DOMINION_EMAIL_FROM: ${DOMINION_EMAIL_FROM:-}
    DOMINION_ALLOWED_HOSTS: ${DOMINION_ALLOWED_HOSTS:-}
    DOMINION_HTTPS_ONLY: ${DOMINION_HTTPS_ONLY:-}
    DOMINION_TRUSTED_PROXIES: ${DOMINION_TRUSTED_PROXIES:-}
    DOMINION_METRICS_TOKEN: ${DOMINION_METRICS_TOKEN:-}
    DOMINION_LOG_LEVEL: ${DOMINION_LOG_LEVEL:-}
    DOMINION_RATE_LIMITS: ${DOMINION_RATE_LIMITS:-}
    DOMINION_SWEEP_SECONDS: ${DOMINION_SWEEP_SECONDS:-}
    DOMINION_MAIL_DELAY_SECONDS: ${DOMINION_MAIL_DELAY_SECONDS:-}
    DOMINION_WEBHOOKS_ALLOW_PRIVATE: ${DOMINION_WEBHOOKS_ALLOW_PRIVATE:-}
  volumes:
    - data:/data

services:
  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: dominion
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD, for example in a .env file}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, dominion]
      interval: 5s
      start_period: 30s

  redis:
    image: redis:7
    restart: unless-stopped
    # Redis holds nothing that the database does not, so it keeps nothing on disk.
    command: [redis-server, --save, "", --appendonly, "no"]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

  web:
    <<: *server
    command: [dominion, serve, --no-worker, --host, 0.0.0.0, --port, "8000"]
    ports:
      - ${DOMINION_PUBLISH:-127.0.0.1:8000}:8000
    depends_on:
      postgres: { condition: service_healthy }
      redis: { condition: service_healthy }
    healthcheck:
      test: [CMD, python, -c, "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/healthz', timeout=5)"]
      interval: 5s
      start_period: 60s

  worker:
    <<: *server
    command: [dominion, worker, --health-file, /tmp/worker-health]
    depends_on:
      # The web server migrates the database.
      web: { condition: service_healthy }
    healthcheck:
      # The sweep succeeds every few seconds while beat, Redis, the worker and the database all work.
      test: [CMD, sh, -c, "find /tmp/worker-health -mmin -2 | grep -q ."]
      interval: 15s
      start_period: 30s

volumes:
  data:
  postgres:
