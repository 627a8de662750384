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
    # So that a backup with no folder in its name goes to the volume.
    working_dir: /data
    # For settings such as {"env": "TWILIO_TOKEN"}.
    env_file: .env
    environment:
      # The superuser's password is in .env too, and is not for the nodes.
      POSTGRES_PASSWORD: ''
      DATABASE_URL: postgres://marquee_app:${DATABASE_PASSWORD:?Put DATABASE_PASSWORD in .env, in letters and digits}@postgres/marquee
      SECRET_KEY: ${SECRET_KEY:?Put SECRET_KEY in .env, as "openssl rand -hex 32" prints it}
      PREVIOUS_SECRET_KEY: ${PREVIOUS_SECRET_KEY:-}
      TRUSTED_PROXIES: 172.30.0.0/24
      HOST: 0.0.0.0
      PORT: '3000'
      OPS_HOST: 0.0.0.0
      OPS_PORT: '9100'
    volumes:
      - ./tenants:/tenants:ro
      - ./secrets:/secrets:ro
      - backups:/data
    networks: [front, back]
    depends_on:
      database-role:
        condition: service_completed_successfully

  # Runs before the nodes at every start, so that an existing database gets the role too.
  database-role:
    image: postgres:17
    command: [psql, --quiet, --file=/database-role.sql]
    environment:
      PGHOST: postgres
      PGUSER: marquee
      PGPASSWORD: ${POSTGRES_PASSWORD:?Put POSTGRES_PASSWORD in .env}
      DATABASE_PASSWORD: ${DATABASE_PASSWORD:?Put DATABASE_PASSWORD in .env, in letters and digits}
    volumes:
      - ./deploy/database-role.sql:/database-role.sql:ro
    networks: [back]
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    restart: unless-stopped
    shm_size: 256mb
    environment:
      POSTGRES_USER: marquee
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Put POSTGRES_PASSWORD in .env}
    volumes:
      - database:/var/lib/postgresql/data
    networks: [back]
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=marquee]
      interval: 5s
      retries: 24

networks:
  front:
    # Without it, Docker relays IPv6 visitors, and they all have the gateway's address.
    enable_ipv6: true
    ipam:
      config:
        - subnet: 172.30.0.0/24
        - subnet: fd6d:6172:7175::/64
  back:
    internal: true

volumes:
  backups:
  certificates:
  database:
