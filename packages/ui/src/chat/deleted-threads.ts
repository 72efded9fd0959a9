// The server answers for a deleted thread as for one that is yet to begin, so the tab remembers which it has seen go.
import { readTabValue, writeTabValue, type UseChatOptions } from '#react';

const keyOf = ({ api = '' }: UseChatOptions, id: string): string => `deleted:${api}:${id}`;

export function setWasDeleted(options: UseChatOptions, id: string, wasDeleted: boolean): void {
  writeTabValue(keyOf(options, id), wasDeleted ? 'yes' : undefined);
}

export function wasDeleted(options: UseChatOptions, id: string | undefined): boolean {
  return id !== undefined && readTabValue(keyOf(options, id)) !== undefined;
}
