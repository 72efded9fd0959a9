import type { Result } from '../trial.js';
import { bestPeer, cell, find, longestTask, markdownTable, ratio, workloadsOf } from './tables.js';

const PEERS = ['AI SDK', 'assistant-ui', 'TanStack AI'];

export interface Headline {
  workload: string;
  toolchat: Result | undefined;
  peer: Result | undefined;
}

/** In a paced workload each library is behind its own server. In the others toolchat gets the peers' stream. */
export function headlines(results: Result[]): Headline[] {
  return workloadsOf(results).map((workload) => ({
    workload,
    toolchat: find(results, workload, workload.includes('paced') ? 'toolchat, handler' : 'toolchat'),
    peer: bestPeer(results, workload),
  }));
}

export function browserReport(results: Result[]): string {
  const summary = headlines(results).map(({ workload, toolchat, peer }) => [
    workload,
    cell(toolchat),
    cell(peer),
    ratio(peer, toolchat),
    longestTask(toolchat),
    longestTask(peer),
  ]);

  const details = workloadsOf(results).map((workload) => [
    workload,
    ...['toolchat', ...PEERS].map((library) =>
      results
        .filter((result) => result.workload === workload && result.subject.startsWith(library))
        .map(cell)
        .join(' / '),
    ),
  ]);

  return [
    markdownTable(
      ['CPU (ms)', 'toolchat', 'Best peer', 'Peer ÷ toolchat', 'Longest task', "Best peer's longest task"],
      summary,
    ),
    "Every figure follows. toolchat's are on the AI SDK's route / on its handler. A peer's are default / tuned / virtualised.",
    markdownTable(['CPU (ms)', 'toolchat', ...PEERS], details),
  ].join('\n\n');
}
