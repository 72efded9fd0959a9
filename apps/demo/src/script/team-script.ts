import type { ScriptContext, ScriptedStep } from 'toolchat/testing';
import { dollars } from '../format.js';
import { script } from './script.js';

function report(toolName: string, input: unknown, isDone: boolean): string | undefined {
  if (toolName === 'exportOrders') {
    return isDone ? 'The export has finished. This is a demo, so there is no file.' : 'The export did not finish.';
  }
  if (toolName !== 'refund') return undefined;
  const { order, amount } = input as { order: string; amount: number };
  return isDone ? `I refunded ${dollars(amount)} on order ${order}.` : `Order ${order} was not refunded.`;
}

/** The value that a call gave, without the note that comes with an edited one. */
function resultOf(output: unknown): unknown {
  return (output as { result?: unknown }).result ?? output;
}

function refund(text: string): ScriptedStep {
  const order = /\border #?([\w-]+)/i.exec(text);
  const amount = /\d[\d,]*(\.\d+)?/.exec(text.replace(order?.[0] ?? '', ''))?.[0];
  if (!amount) return 'How much? Try "Refund 900 on order 1042".';
  const input = { order: order?.[1] ?? '1042', amount: Number(amount.replaceAll(',', '')) };
  return { toolCalls: [{ toolName: 'refund', input }] };
}

/** The script of the Team page: refunds and the export, and then all that the other pages know. */
export function teamScript(context: ScriptContext): ScriptedStep {
  const { lastUserText, toolResults, endedCalls } = context;
  if (toolResults.length > 0) {
    const reports = toolResults.map(({ toolName, input, output, status }) =>
      report(toolName, status === 'ok' ? resultOf(output) : input, status === 'ok'),
    );
    return reports.filter(Boolean).join(' ') || script(context);
  }

  if (endedCalls.length > 0) {
    const reports = endedCalls.map(({ toolName, input, text }) => report(toolName, input, text.startsWith('{')));
    return reports.filter(Boolean).join(' ') || script(context);
  }

  const text = lastUserText.trim().slice(0, 500);
  if (/\brefund\b/i.test(text)) return refund(text);
  if (/\bexport\b/i.test(text)) return { toolCalls: [{ toolName: 'exportOrders' }] };
  if (/\b(news|update|status)\b/i.test(text)) return 'Each row above shows how it stands. I will say when one ends.';
  return script({ ...context, lastUserText: text });
}
