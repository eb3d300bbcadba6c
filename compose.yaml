services:
  cardref:
    build: .
    ports:
      - "127.0.0.1:${PORT:-8000}:${PORT:-8000}" # put a proxy with TLS in front
    environment:
      PORT: ${PORT:-8000}
      REDIS_URL: ${REDIS_URL:-redis://redis:6379/0}
      CARDREF_DATABASE_URL: ${CARDREF_DATABASE_URL:-postgresql://cardref:${POSTGRES_PASSWORD:-cardref}@postgres/cardref}
    env_file:
      - path: .env # other settings: see docs/deploying.md
        required: false
    depends_on:
      - redis
      - postgres
    read_only: true
    volumes:
      - /tmp # on disk, as uploads are spooled there
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    stop_grace_period: 65s
    restart: unless-stopped

  redis:
    image: redis:7-alpine
    # Saved, so that links outlast a restart. The least recently used verdicts make room, but no pin.
    command: ["redis-server", "--save", "", "--appendonly", "yes", "--maxmemory", "256mb", "--maxmemory-policy", "volatile-lru"]
    volumes:
      - verdicts:/data
    healthcheck:
      test: ["CMD", "redis-cli", "ping"]
      interval: 15s
    restart: unless-stopped

  postgres:
    image: postgres:17-alpine
    # It has no published port. Set POSTGRES_PASSWORD in .env before the first start.
    environment:
      POSTGRES_USER: cardref
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-cardref}
    volumes:
      - leagues:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "--username", "cardref"]
      interval: 15s
    restart: unless-stopped

volumes:
  leagues:
  verdicts:
