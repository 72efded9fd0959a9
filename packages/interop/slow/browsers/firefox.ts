import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { WebSocket } from 'ws';
import { end, said } from '../processes.js';
import type { Driver } from './driver.js';

/** Under remote control, Firefox turns off its updates, telemetry and suggestions itself. These are the rest. */
const PREFERENCES = [
  'network.captive-portal-service.enabled',
  'network.connectivity-service.enabled',
  'dom.push.connection.enabled',
];

interface Reply {
  id?: number;
  type: string;
  message?: string;
  result: never;
}

type Evaluation =
  | { type: 'success'; result: { value: string } }
  | { type: 'exception'; exceptionDetails: { text: string } };

/** Firefox without a window, over WebDriver BiDi, which it speaks itself. */
export async function startFirefox(program: string, home: string): Promise<Driver> {
  await writeFile(join(home, 'user.js'), PREFERENCES.map((name) => `user_pref("${name}", false);\n`).join(''));
  const args = ['--headless', '--no-remote', '--profile', home, '--remote-debugging-port', '0'];
  const firefox = spawn(program, args, {
    detached: true,
    env: { ...process.env, HOME: home },
    stdio: ['ignore', 'ignore', 'pipe'],
  });

  try {
    const socket = new WebSocket(`${await said(firefox.stderr, /BiDi listening on (ws:\S+)\n/)}/session`);
    await once(socket, 'open');
    const waiting = new Map<number | undefined, (reply: Reply) => void>();
    socket.on('message', (data: Buffer) => {
      const reply = JSON.parse(data.toString()) as Reply;
      waiting.get(reply.id)?.(reply);
    });

    const command = async <Result>(method: string, params: object): Promise<Result> => {
      const id = waiting.size;
      socket.send(JSON.stringify({ id, method, params }));
      const reply = await new Promise<Reply>((resolve) => waiting.set(id, resolve));
      if (reply.type === 'error') throw new Error(`${method}: ${reply.message}`);
      return reply.result;
    };

    await command('session.new', { capabilities: {} });
    const { context } = await command<{ context: string }>('browsingContext.create', { type: 'tab' });
    return {
      goto: (url) => command('browsingContext.navigate', { context, url, wait: 'complete' }),
      reload: () => command('browsingContext.reload', { context, wait: 'complete' }),
      perform: (actions) => command('input.performActions', { context, actions: [actions] }),
      async evaluate(expression) {
        const outcome = await command<Evaluation>('script.evaluate', {
          expression,
          target: { context },
          awaitPromise: true,
        });
        if (outcome.type === 'exception') throw new Error(outcome.exceptionDetails.text);
        return outcome.result.value;
      },
      close() {
        socket.terminate();
        return end(firefox);
      },
    };
  } catch (error) {
    await end(firefox);
    throw error;
  }
}
