import { useCallback, useState, useSyncExternalStore, type Dispatch, type SetStateAction } from 'react';
import { toJson, type ChatError } from '#core';
import { useChatContext } from '../chat-context.js';
import { storedValue, writerFor } from './state-writer.js';
import { useToolCall } from './tool-call-context.js';

/**
 * Like `useState`, for JSON that is stored with the surrounding call. It survives a reload and reaches other tabs.
 * `error` says why the value that is shown has not been stored.
 */
export function useToolState<Value>(
  key: string,
  initial: Value,
): [value: Value, setValue: Dispatch<SetStateAction<Value>>, status: { error: ChatError | undefined }] {
  const { part } = useToolCall();
  const writer = writerFor(useChatContext(), part.toolCallId, key);
  const [first] = useState(initial);
  const unsaved = useSyncExternalStore(
    writer.subscribe,
    () => writer.unsaved,
    () => undefined,
  );

  const setValue = useCallback(
    (next: SetStateAction<Value>) => {
      const current = writer.value === undefined ? first : (writer.value as Value);
      writer.set(toJson(typeof next === 'function' ? (next as (value: Value) => Value)(current) : next));
    },
    [writer, first],
  );
  const value = unsaved ? unsaved.value : storedValue(part, key);
  return [value === undefined ? first : (value as Value), setValue, { error: unsaved?.error }];
}
