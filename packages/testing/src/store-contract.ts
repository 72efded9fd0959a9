import { generateId } from '#core';
import type { ChatStore } from '#server';
import { contentChecks } from './store-contract-content.js';
import { listChecks } from './store-contract-list.js';
import { saveChecks } from './store-contract-save.js';

/** One rule that a store must keep. `run` rejects if it does not. */
export interface StoreContractCase {
  name: string;
  run(): Promise<void>;
}

/**
 * The rules that the handler relies on, as cases for any test framework.
 * Each case uses owners of its own, so the store need not be empty.
 *
 * @example
 * for (const { name, run } of storeContract(() => myStore())) test(name, run);
 */
export function storeContract(createStore: () => ChatStore | Promise<ChatStore>): StoreContractCase[] {
  return Object.entries({ ...saveChecks, ...contentChecks, ...listChecks }).map(([name, check]) => ({
    name,
    run: async () => check(await createStore(), { owner: `owner-${generateId()}`, id: 'thread' }),
  }));
}
