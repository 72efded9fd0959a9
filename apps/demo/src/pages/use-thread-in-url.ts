import { useEffect, useState } from 'react';

type ThreadId = string | undefined;

function readId(): ThreadId {
  return new URLSearchParams(location.search).get('thread') || undefined;
}

/** Keeps the open thread in `?thread=`, so that links, reloads and Back all work. An app with a router uses that. */
export function useThreadInUrl(): [ThreadId, (id: ThreadId) => void] {
  const [id, setId] = useState(readId);

  useEffect(() => {
    const follow = (): void => setId(readId());
    addEventListener('popstate', follow);
    return () => removeEventListener('popstate', follow);
  }, []);

  function open(next: ThreadId): void {
    if (next !== readId()) history.pushState(null, '', next ? `?thread=${next}` : location.pathname);
    setId(next);
  }
  return [id, open];
}
