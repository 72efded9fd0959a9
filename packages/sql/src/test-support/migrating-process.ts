// Upgrades a database, and kills itself when it comes to the thread whose state says "Crash".
import { openStore } from './open-store.js';

const { parse } = JSON;
JSON.parse = (text, reviver) =>
  text.includes('"Crash":') && !text.includes('\\"') ? process.kill(process.pid, 'SIGKILL') : parse(text, reviver);
await openStore(process.argv[2]!).listDue(0, 1);
