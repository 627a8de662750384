FROM node:24-trixie-slim AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts

FROM node:24-trixie-slim
# For `marquee backup` and `restore`. It is version 17, and must be no older than the database server.
RUN apt-get update \
  && apt-get install --yes --no-install-recommends postgresql-client \
  && rm -rf /var/lib/apt/lists/* \
  && ln -s /app/bin/marquee.js /usr/local/bin/marquee \
  && install --directory --owner=node /tenants /data
WORKDIR /app
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/package.json ./
COPY --from=build /app/bin bin
COPY --from=build /app/schemas schemas
COPY --from=build /app/dist dist

USER node
ENV HOST=0.0.0.0 PORT=3000 TENANTS_DIR=/tenants DATA_DIR=/data
EXPOSE 3000
HEALTHCHECK --interval=10s --start-period=120s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then((reply) => process.exit(reply.ok ? 0 : 1))"]
CMD ["marquee", "serve"]
