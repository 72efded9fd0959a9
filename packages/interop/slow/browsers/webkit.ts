import { spawn, type ChildProcess } from 'node:child_process';
import type { Readable } from 'node:stream';
import { listen } from '../../../../test/listen.js';
import { end, portOf, said } from '../processes.js';
import type { Driver } from './driver.js';

/** The driver cannot pick a port itself. */
async function freePort(): Promise<string> {
  const { url, close } = await listen(() => {});
  close();
  return new URL(url).port;
}

/** WebKitGTK's own browser on a virtual screen, over WebDriver. */
export async function startWebKit(program: string, home: string): Promise<Driver> {
  const screen = spawn('Xvfb', ['-displayfd', '3', '-screen', '0', '1280x900x24'], {
    detached: true,
    stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
  });
  let driver: ChildProcess | undefined;
  async function close(): Promise<void> {
    if (driver) await end(driver);
    // It removes its socket only if it is asked politely.
    await end(screen, 'SIGTERM');
  }

  try {
    const display = await said(screen.stdio[3] as Readable, /(\d+)\n/);
    const env = {
      ...process.env,
      HOME: home,
      DISPLAY: `:${display}`,
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
      NO_AT_BRIDGE: '1',
    };
    driver = spawn(program, ['--host=127.0.0.1', `--port=${await freePort()}`], {
      detached: true,
      env,
      stdio: 'ignore',
    });
    const origin = `http://127.0.0.1:${await portOf(driver)}`;

    const command = async <Value>(path: string, body: object): Promise<Value> => {
      const response = await fetch(origin + path, { method: 'POST', body: JSON.stringify(body) });
      const { value } = (await response.json()) as { value: Value };
      if (!response.ok) throw new Error(`${path}: ${JSON.stringify(value)}`);
      return value;
    };

    const { sessionId } = await command<{ sessionId: string }>('/session', { capabilities: {} });
    const session = `/session/${sessionId}`;
    return {
      goto: (url) => command(`${session}/url`, { url }),
      reload: () => command(`${session}/refresh`, {}),
      perform: (actions) => command(`${session}/actions`, { actions: [actions] }),
      evaluate: (expression) => command(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}
