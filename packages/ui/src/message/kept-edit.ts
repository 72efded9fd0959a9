// An open edit is kept for the tab under its message's id, which the next person to sign in there does not have.
import { useEffect, useState } from 'react';
import { readTabValue, useDraftStore, useIsHydrated, writeTabValue, type Draft } from '#react';

const keyOf = (messageId: string): string => `edit:${messageId}`;

/** Whether a message is being edited. An edit that was open before a reload is open again. */
export function useEditing(
  messageId: string,
  isEditable: boolean,
): { state: 'opened' | 'restored' | 'closed'; open: () => void; close: () => void } {
  const [chosen, setChosen] = useState<'opened' | 'closed'>();
  const isHydrated = useIsHydrated();
  const isRestored = !chosen && isEditable && isHydrated && readTabValue(keyOf(messageId)) !== undefined;

  return {
    state: chosen ?? (isRestored ? 'restored' : 'closed'),
    open: () => setChosen('opened'),
    close() {
      writeTabValue(keyOf(messageId), undefined);
      setChosen('closed');
    },
  };
}

/** Restores the surrounding form's draft, and saves each change to it. */
export function useKeptEdit(messageId: string): void {
  const store = useDraftStore();
  useEffect(() => {
    const saved = readTabValue(keyOf(messageId));
    if (saved) store.update(JSON.parse(saved) as Partial<Draft>);
    function save(): void {
      const { text, files } = store.get();
      writeTabValue(keyOf(messageId), JSON.stringify({ text, files }));
    }
    return store.subscribe(save);
  }, [store, messageId]);
}
