import type { ScriptedStep, ScriptedToolResult } from 'toolchat/testing';
import { afterResult } from './after-result.js';

export const BOOKKEEPER_TASK = 'Find the overdue bills, and pay them.';

/** The sub-agent's side of the script. */
export function bookkeeperStep([listed, ...transfers]: ScriptedToolResult[]): ScriptedStep {
  if (!listed) return { toolCalls: [{ toolName: 'listBills' }] };
  if (transfers.length > 0) return transfers.map(afterResult).join(' ');

  const bills = listed.output as Array<{ to: string; amount: number; isOverdue: boolean }>;
  const overdue = bills.filter(({ isOverdue }) => isOverdue);
  return {
    text: `Of ${bills.length} bills, only the one from ${overdue.map(({ to }) => to).join(' and ')} is overdue.`,
    toolCalls: overdue.map(({ to, amount }) => ({ toolName: 'transferFunds', input: { to, amount } })),
  };
}
