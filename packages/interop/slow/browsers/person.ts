import { expect, vi } from 'vitest';
import type { Driver } from './driver.js';

const PATIENCE = { timeout: 60_000, interval: 100 };
const ENTER = '\uE007';

/** Runs in the page. Gives the middle of a control once it is enabled, uncovered and has stopped moving. */
async function placeOf({ selector, name }: { selector: string; name: string }): Promise<{ x: number; y: number }> {
  const control = [...document.querySelectorAll(selector)].findLast(
    (element) => (element.getAttribute('aria-label') ?? element.textContent.trim()) === name,
  );
  if (!control || control.matches(':disabled, [aria-disabled=true]')) throw new Error(`"${name}" is not there to use.`);
  control.scrollIntoView({ block: 'nearest' });
  const before = JSON.stringify(control.getBoundingClientRect());
  await new Promise((resolve) => setTimeout(resolve, 200));
  const box = control.getBoundingClientRect();
  const [x, y] = [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
  if (JSON.stringify(box) !== before) throw new Error(`"${name}" is moving.`);
  if (!control.contains(document.elementFromPoint(x, y))) throw new Error(`"${name}" is covered.`);
  return { x, y };
}

/** What a person does with the demo, by real key presses and clicks. */
export class Person {
  constructor(readonly driver: Driver) {}

  /** Calls a function in the page. It can use nothing from outside itself. */
  async inPage<Input, Output>(work: (input: Input) => Output, input: Input): Promise<Awaited<Output>> {
    const call = `(async () => JSON.stringify([await (${work.toString()})(${JSON.stringify(input)})]))()`;
    return (JSON.parse(await this.driver.evaluate(call)) as [Awaited<Output>])[0];
  }

  text(selector: string): Promise<string> {
    return this.inPage(
      (all) => [...document.querySelectorAll<HTMLElement>(all)].map(({ innerText }) => innerText).join('\n'),
      selector,
    );
  }

  sees(text: string | RegExp, selector = 'article'): Promise<void> {
    return expect.poll(() => this.text(selector), PATIENCE).toMatch(text);
  }

  /** Waits until a reply says this, and has ended. */
  async gets(text: string | RegExp): Promise<void> {
    await this.sees(text);
    await this.idle();
  }

  idle(): Promise<void> {
    return expect
      .poll(() => this.inPage((stop) => document.querySelector(stop) !== null, '.tc-stop'), PATIENCE)
      .toBe(false);
  }

  async click(name: string, selector = 'button'): Promise<void> {
    const place = await vi.waitFor(() => this.inPage(placeOf, { selector, name }), PATIENCE);
    const actions = [
      { type: 'pointerMove', ...place },
      { type: 'pointerDown', button: 0 },
      { type: 'pointerUp', button: 0 },
    ];
    await this.driver.perform({ type: 'pointer', id: 'mouse', actions });
  }

  async send(text: string): Promise<void> {
    await this.click('Message', 'textarea');
    const actions = (text + ENTER).split('').flatMap((value) => [
      { type: 'keyDown', value },
      { type: 'keyUp', value },
    ]);
    await this.driver.perform({ type: 'key', id: 'keyboard', actions });
  }
}
