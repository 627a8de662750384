name: marquee

services:
  caddy:
    image: caddy:2
    restart: unless-stopped
    ports: ['80:80', '443:443', '443:443/udp']
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    networks: [front]
    depends_on: [marquee]

  marquee:
    build: .
    restart: unless-stopped
    stop_grace_period: 30s
    deploy:
      replicas: 2
    environment:
      DATABASE_URL: postgres://marquee:${POSTGRES_PASSWORD:?Put POSTGRES_PASSWORD in .env, in letters and digits}@postgres/marquee
      SECRET_KEY: ${SECRET_KEY:?Put SECRET_KEY in .env, as "openssl rand -hex 32" prints it}
      PREVIOUS_SECRET_KEY: ${PREVIOUS_SECRET_KEY:-}
      TRUSTED_PROXIES: 172.30.0.0/24
      OPS_HOST: 0.0.0.0
      OPS_PORT: '9100'
    volumes:
      - ./tenants:/tenants:ro
      - ./secrets:/secrets:ro
    networks: [front, back]
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    restart: unless-stopped
    shm_size: 256mb
    environment:
      POSTGRES_USER: marquee
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes:
      - database:/var/lib/postgresql/data
    networks: [back]
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=marquee]
      interval: 5s
      retries: 24

networks:
  front:
    ipam:
      config:
        - subnet: 172.30.0.0/24
  back:
    internal: true

volumes:
  certificates:
  database:
