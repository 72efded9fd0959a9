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
        const storedVersion = async () => (await store.readThread(change.thread, {}))?.thread.version;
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
    mistake: 'reads past a summary',
    caughtBy: 'reads back to the newest summary, unless there is a limit',
    override: (store) => ({
      readThread: (key, read) => store.readThread(key, { ...read, branch: { limit: 1000, ...read.branch } }),
    }),
  },
  {
    mistake: 'reads a thread in two steps',
    caughtBy: 'reads a thread as it was at one moment, while it is being saved',
    override: (store) => ({
      async readThread(key, read) {
        const { thread } = (await store.readThread(key, {}))!;
        await Promise.resolve();
        return { ...(await store.readThread(key, read))!, thread };
      },
    }),
  },
  {
    mistake: 'shows approvers the requests of others',
    caughtBy: 'lists requests by every mix of filters',
    override: (store) => ({ listApprovals: (query) => store.listApprovals({ ...query, approvers: undefined }) }),
  },
  {
    mistake: 'has no quota',
    caughtBy: "takes exactly as many simultaneous files as fit, across an owner's threads",
    override: (store) => ({
      putFile: (key, file, { charge }) => store.putFile(key, file, { charge, limit: Infinity }),
    }),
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
