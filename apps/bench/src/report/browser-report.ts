import { TOOLCHAT_HANDLER, TOOLCHAT_ON_AI_SDK } from '../browser/subjects.js';
import type { Result } from '../trial.js';
import { bestPeer, cell, find, longestTask, markdownTable, ratio, workloadsOf } from './tables.js';

const PEERS = ['AI SDK', 'assistant-ui', 'TanStack AI'];

export interface Headline {
  workload: string;
  /** `<Chat>` on `createChatHandler`, as the README sets it up. */
  toolchat: Result | undefined;
  /** The same page on the AI SDK's unmerged stream. The gap between the two is what our own server gains. */
  onAiSdk: Result | undefined;
  peer: Result | undefined;
}

export function headlines(results: Result[]): Headline[] {
  return workloadsOf(results).map((workload) => ({
    workload,
    toolchat: find(results, workload, TOOLCHAT_HANDLER.name),
    onAiSdk: find(results, workload, TOOLCHAT_ON_AI_SDK.name),
    peer: bestPeer(results, workload),
  }));
}

export function browserReport(results: Result[]): string {
  const summary = headlines(results).map(({ workload, toolchat, onAiSdk, peer }) => [
    workload,
    cell(toolchat),
    cell(peer),
    ratio(peer, toolchat),
    onAiSdk && 'value' in onAiSdk && peer ? `${cell(onAiSdk)} (${ratio(peer, onAiSdk)})` : cell(onAiSdk),
    `${longestTask(toolchat)} / ${longestTask(peer)}`,
  ]);

  const peers = workloadsOf(results).map((workload) => [
    workload,
    ...PEERS.map((library) =>
      results
        .filter((result) => result.workload === workload && result.subject.startsWith(library))
        .map(cell)
        .join(' / '),
    ),
  ]);

  return [
    markdownTable(
      [
        'CPU (ms)',
        'toolchat',
        'Best peer',
        'Peer ÷ toolchat',
        "toolchat on the AI SDK's stream",
        'Longest task, toolchat / peer',
      ],
      summary,
    ),
    "Each peer's figures follow, as default / tuned / virtualised.",
    markdownTable(['CPU (ms)', ...PEERS], peers),
  ].join('\n\n');
}
