import { generateId } from '#core';
import type { ChatStore } from '#server';
import { approvalChecks } from './store-contract/approvals.js';
import { deleteChecks } from './store-contract/deletes.js';
import { fileChecks } from './store-contract/files.js';
import { listChecks } from './store-contract/lists.js';
import { messageChecks } from './store-contract/messages.js';
import { noticeChecks } from './store-contract/notices.js';
import { recordChecks } from './store-contract/records.js';
import { saveChecks } from './store-contract/saves.js';
import { searchChecks } from './store-contract/search.js';

const CHECKS = {
  ...saveChecks,
  ...messageChecks,
  ...recordChecks,
  ...listChecks,
  ...searchChecks,
  ...approvalChecks,
  ...fileChecks,
  ...deleteChecks,
  ...noticeChecks,
};

/** One rule that a store must keep. `run` rejects if it does not. */
export interface StoreContractCase {
  name: string;
  run(): Promise<void>;
}

/**
 * The rules that the handler relies on, as cases for any test framework.
 * Each case uses owners of its own, so the store need not be empty. But some clean up after everyone, so run them one
 * at a time, and never on data that you need.
 *
 * @example
 * for (const { name, run } of storeContract(() => myStore())) test(name, run);
 */
export function storeContract(createStore: () => ChatStore | Promise<ChatStore>): StoreContractCase[] {
  return Object.entries(CHECKS).map(([name, check]) => ({
    name,
    run: async () => check(await createStore(), { owner: `owner-${generateId()}`, id: 'thread' }),
  }));
}
