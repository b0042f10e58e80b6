FROM node:24-slim

WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --omit=dev --ignore-scripts && npm cache clean --force && install -d -o node -g node -m 700 /home/node/data
COPY . .

# The bot saves to data/ in its working folder.
WORKDIR /home/node
VOLUME /home/node/data
USER node
ENV NODE_ENV=production

# With no shell or npm in between, SIGTERM reaches the bot.
ENTRYPOINT ["node", "/app/bin/geffen.js"]
CMD ["start"]
