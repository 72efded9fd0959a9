import { createServer } from 'node:http';
import express from 'express';
import { toNodeHandler } from 'toolchat/node';
import { handler } from './chat/handler';

const app = express().use('/api/chat', toNodeHandler(handler));
const server = createServer(app);

if (process.argv.includes('--dev')) {
  const vite = await import('vite');
  app.use((await vite.createServer({ server: { middlewareMode: true, ws: { server } } })).middlewares);
} else {
  app.use(express.static('dist'));
  app.get('/{*path}', (_request, response) => response.sendFile('index.html', { root: 'dist' }));
}

const { HOST = '127.0.0.1', PORT = '3000' } = process.env;
server.listen(Number(PORT), HOST, () => console.log(`Ready on http://${HOST}:${PORT}`));
