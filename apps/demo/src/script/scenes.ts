import type { ScriptContext, ScriptedStep } from 'toolchat/testing';
import { blueSky } from './blue-sky.js';
import { BOOKKEEPER_TASK } from './bookkeeper.js';
import { guide, itinerary, quadratic } from './content.js';
import { launchPlan } from './launch-plan.js';
import { readPlace, readTask, readTransfers } from './read-request.js';
import { tasksOnScreen } from './tasks-on-screen.js';

interface Scene {
  when: RegExp;
  reply: (text: string, context: ScriptContext) => ScriptedStep;
}

function call(toolName: string, ...inputs: object[]): ScriptedStep {
  return { toolCalls: inputs.map((input) => ({ toolName, input })) };
}

function callForEachCity(toolName: string, text: string): ScriptedStep {
  const place = readPlace(text);
  if (!place) return `For which city? Try "${toolName} in Tokyo".`;
  return call(toolName, ...place.split(' and ').map((location) => ({ location })));
}

function transfer(text: string): ScriptedStep {
  const transfers = readTransfers(text);
  return transfers.length > 0 ? call('transferFunds', ...transfers) : 'How much, and to whom? Try "Send 250 to Sam".';
}

function book(text: string): ScriptedStep {
  const place = /\b(?:in|at) (\p{L}[^?!.]*)/u.exec(text)?.[0];
  return call('askForBooking', { message: `Book a table ${place ?? ''}`.trim() });
}

/** How each kind of request is first answered. The first that matches wins. */
export const scenes: Scene[] = [
  { when: /^Set a target\b/, reply: () => 'Noted. This is a demo, so the target is not kept.' },
  { when: /^(please |can you )?(add|remind me)\b/i, reply: (text) => call('addTask', { title: readTask(text) }) },
  {
    when: /^(please |can you |I )?(mark|complete|finish(ed)?|(tick|check) off) /i,
    reply: (text) => call('completeTask', { title: readTask(text) }),
  },
  {
    when: /\b(delete|remove|discard|erase|trash|rid of)\b.*\bdrafts?\b/i,
    reply: () => call('askForConfirmation', { message: 'Delete your latest draft? This cannot be undone.' }),
  },
  { when: /\b(bills|bookkeeper)\b/i, reply: () => call('bookkeeper', { task: BOOKKEEPER_TASK }) },
  { when: /\b(send|pay|transfer|wire)\b(?! me\b)|\bgive (?!me\b).*\d/i, reply: transfer },
  { when: /\b(launch plan|write (me )?a document)\b/i, reply: () => call('writeDocument', launchPlan) },
  { when: /\b(left|still) to do\b/i, reply: (_text, context) => tasksOnScreen(context) },
  { when: /\b(browse|refund)\b.*\borders?\b/i, reply: () => call('browseOrders', { page: 1 }) },
  { when: /\brefunded orders\b/i, reply: () => call('listOrders', { status: 'Refunded' }) },
  { when: /\b(dashboard|sales|orders|revenue)\b/i, reply: () => call('listOrders', {}) },
  { when: /\b(chart|graph|plot|rainfall)\b/i, reply: (text) => callForEachCity('rainfall', text) },
  {
    when: /\b(weather|forecast|temperature|raining|sunny|how (hot|cold|warm))\b/i,
    reply: (text) => callForEachCity('weather', text),
  },
  { when: /\b(book|booking|reserve|reservation)\b/i, reply: book },
  {
    when: /\b(plan|itinerary|trip|table)\b/i,
    reply: (text) => call('showTable', itinerary(readPlace(text) || 'Rome', Number(/\d+/.exec(text)?.[0] ?? 5))),
  },
  { when: /\b(time|timezone|clock|what day|the date)\b/i, reply: () => call('localTime', {}) },
  { when: /\b(quadratic|equation|formula|diagram)\b/i, reply: () => quadratic },
  { when: /\b(sky|sources|reasoning)\b/i, reply: () => blueSky },
  { when: /\b(server.sent|sse|markdown|streaming|long answer)\b/i, reply: () => guide },
];
