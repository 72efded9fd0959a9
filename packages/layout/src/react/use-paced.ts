import { useEffect, useRef, useState } from 'react';

/** Each drawing makes the browser lay out and paint again. Cards and rows need that less often than running text does. */
const INTERVAL_MS = 100;

/** The value as it was at the last tick while it streams, and at once when it has ended. */
export function usePaced(value: unknown, isStreaming: boolean): unknown {
  const [shown, setShown] = useState(() => value);
  const latest = useRef(value);
  useEffect(() => {
    latest.current = value;
  });
  useEffect(() => {
    if (!isStreaming) return;
    const timer = setInterval(() => setShown(latest.current), INTERVAL_MS);
    return () => clearInterval(timer);
  }, [isStreaming]);
  return isStreaming ? shown : value;
}
