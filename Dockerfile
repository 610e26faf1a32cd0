# Ralph's GitHub App. The bundle in dist/ is committed, so there is nothing to install or build.
FROM node:24-slim
WORKDIR /app
COPY package.json app.yml ./
COPY dist dist
COPY presets presets
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000
USER node
EXPOSE 3000
HEALTHCHECK CMD ["node", "-e", "fetch('http://127.0.0.1:' + process.env.PORT + '/healthz').then((response) => process.exit(response.ok ? 0 : 1))"]
CMD ["node", "dist/cli.js", "serve"]
