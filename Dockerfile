FROM node:24-slim AS build
# better-sqlite3 is compiled wherever its prebuilt binary cannot be fetched.
RUN apt-get update && apt-get install --yes --no-install-recommends g++ make python3
WORKDIR /app
COPY package.json package-lock.json ./
# The package's own install script needs the sources. They come later, so that changing them keeps this layer.
RUN npm ci --ignore-scripts --no-audit && npm rebuild better-sqlite3
COPY tsconfig.json ./
COPY scripts/build.ts scripts/licences.ts scripts/
COPY packs packs
COPY src src
RUN npm run build && npm prune --omit=dev --ignore-scripts --no-audit
# The bot needs no source maps, only the finished binary of SQLite, and one of the 22 fonts with its licence.
RUN find dist node_modules -name '*.map' -delete \
  && rm -r node_modules/better-sqlite3/deps node_modules/better-sqlite3/src \
  && find node_modules/better-sqlite3/build ! -type d ! -path '*/Release/better_sqlite3.node' -delete \
  && find node_modules/dejavu-fonts-ttf -type f ! -name DejaVuSansCondensed-Bold.ttf ! -name LICENSE ! -name package.json -delete

FROM node:24-slim
WORKDIR /app
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY package.json CREDITS.md ./
COPY locales locales
COPY migrations migrations
RUN ln -s /app/dist/main.js /usr/local/bin/khumaar && mkdir /data && chown 1000:1000 /data
# With VOLUMES, a database or a backup that would be lost with the container is refused.
ENV NODE_ENV=production DATABASE_PATH=/data/khumaar.db VOLUMES=/data HEALTH_PORT=8080 BOARD_HOST=0.0.0.0
# This is the base image's user `node`. Kubernetes can tell that it is not root only from a number.
USER 1000:1000
# A relative path, as in `khumaar backup monday.db`, is then in the volume.
WORKDIR /data
VOLUME /data
EXPOSE 8080 8765
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.HEALTH_PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
CMD ["khumaar"]
