export * from '../../../testing/src/store-contract/support.js';

export const key = { owner: 'owner', id: 'thread' };
