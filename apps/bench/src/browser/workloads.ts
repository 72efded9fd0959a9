import {
  cjkAndEmoji,
  codeFence,
  list,
  markdown,
  marker,
  paragraph,
  prose,
  records,
  table,
  times,
} from '../replies/content.js';
import type { Call, Reply } from '../replies/reply.js';

export interface Workload {
  name: string;
  /** Without one, opening the history is what is measured. */
  reply?: Reply;
  historyLength?: number;
  isPlain?: boolean;
  isShort?: boolean;
  /** What the page must show before the reply's text, in order. */
  shows?: string[];
  /** toolchat is given no views for the tools, so it shows this one row in place of `shows`. */
  foldsTo?: string;
}

const CLOSING = { text: `That is done ${marker(999_999)}.` };

export const burst = (text: string): Reply => ({ steps: [{ text }], deltaLength: 4 });
const paced = (text: string): Reply => ({ ...burst(text), deltasPerSecond: 1000 });
const calling = (calls: Call[]): Reply => ({ steps: [{ calls }, CLOSING], deltaLength: 16 });

const toolInput = (content: string | unknown[]): Omit<Workload, 'name'> => ({
  reply: calling([{ name: 'save', input: { content } }]),
  shows: [`Length ${content.length}.`],
});

const MANY_CALLS = {
  reply: calling(times(200, (key) => ({ name: 'lookUp', input: { key } }))),
  shows: times(200, marker),
  isShort: true,
};

export const COMPARED: Workload[] = [
  { name: 'A reply of four words', reply: burst(CLOSING.text), isShort: true },
  { name: 'Tool input, 10 kB', ...toolInput(records(10_000)), isShort: true },
  { name: 'Tool input, 100 kB', ...toolInput(records(100_000)) },
  { name: '200 kB burst, plain text', reply: burst(prose(200_000)), isPlain: true },
  { name: '200 kB burst, markdown', reply: burst(markdown(200_000)) },
  { name: '20 kB of markdown, paced', reply: paced(markdown(20_000)) },
  { name: '200 tool calls, then text', ...MANY_CALLS, foldsTo: '200 tool calls' },
  { name: '200 tool calls, each a component', ...MANY_CALLS },
  { name: 'Open 10,000 messages', historyLength: 10_000 },
  { name: '5 kB paced into 1,000 messages', reply: paced(markdown(5000)), historyLength: 1000 },
];

/** Inputs of one shape, at `scale` times their usual size. */
export const wideWorkloads = (scale: number): Workload[] => [
  { name: 'A table of 500 rows', reply: burst(table(500 * scale)) },
  { name: 'A code fence of 500 lines', reply: burst(codeFence(500 * scale)) },
  { name: 'One paragraph of 40 kB', reply: burst(paragraph(40_000 * scale)) },
  { name: 'One list of 500 items', reply: burst(list(500 * scale)) },
  { name: '20,000 characters of CJK and emoji', reply: burst(cjkAndEmoji(20_000 * scale)) },
  { name: 'Tool input of 10 kB, records', ...toolInput(records(10_000 * scale)) },
  { name: 'Tool input of 100 kB, one string', ...toolInput(prose(100_000 * scale)) },
  { name: 'Tool input of 20,000 numbers, one array', ...toolInput(times(20_000 * scale, (n) => n % 10_000)) },
  { name: 'A tool result of 500 kB', reply: calling([{ name: 'exportRecords', input: { length: 500_000 * scale } }]) },
];
