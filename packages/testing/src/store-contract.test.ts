import { memoryStore, type ChatStore } from 'toolchat/server';
import { storeContract } from 'toolchat/testing';
import { expect, test } from 'vitest';

interface Mistake {
  mistake: string;
  caughtBy: string;
  override(store: ChatStore): Partial<ChatStore>;
}

const mistakes: Mistake[] = [
  {
    mistake: 'compares the version and saves in two steps',
    caughtBy: 'lets one of many simultaneous changes win',
    override: (store) => ({
      async saveThread(change) {
        const storedVersion = async () => (await store.getThread(change.thread))?.version;
        if ((await storedVersion()) !== change.previousVersion) return false;
        await store.saveThread({ ...change, previousVersion: await storedVersion() });
        return true;
      },
    }),
  },
  {
    mistake: 'ignores the case of owners',
    caughtBy: 'keeps owners apart, however alike their names',
    override: (store) => ({
      saveThread: (change) =>
        store.saveThread({ ...change, thread: { ...change.thread, owner: change.thread.owner.toLowerCase() } }),
    }),
  },
  {
    mistake: 'takes no ids to mean all messages',
    caughtBy: 'finds messages by id, in their stored order',
    override: (store) => ({ getMessages: (key, ids) => store.getMessages(key, ids?.length ? ids : undefined) }),
  },
  {
    mistake: 'forgets tokens',
    caughtBy: 'gives each token to exactly one caller',
    override: () => ({ claimToken: async () => true }),
  },
];

test.for(mistakes)('fails a store that $mistake', async ({ caughtBy, override }) => {
  const store = memoryStore();
  const cases = storeContract(() => ({ ...store, ...override(store) }));
  await expect(cases.find(({ name }) => name === caughtBy)!.run()).rejects.toThrow(/^Expected .* but got/);
});
