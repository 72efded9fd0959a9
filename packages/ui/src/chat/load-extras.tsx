import {
  createContext,
  createElement,
  memo,
  Suspense,
  useContext,
  useState,
  type ComponentType,
  type ReactNode,
} from 'react';
import type { ChatState, UIMessage } from '#core';
import { useChatContext, useChatState, useIsHydrated } from '#react';
import { lazyModule } from '../lazy-module.js';
import { useLabels } from '../settings.js';
import { threadLabels } from './labels.js';

type Extras = typeof import('./extras.js');

export const extrasModule = lazyModule(() => import('./extras.js'));
// A server has no first load to spare, and `renderToString` cannot wait.
if (typeof document === 'undefined') void extrasModule.load();

/** The extras with which a server drew the thread. */
const ServedContext = createContext<Extras | null>(null);

function useExtras(): Extras | null | undefined {
  const loaded = extrasModule.use();
  return useContext(ServedContext) ?? loaded;
}

/** A piece from extras.ts, which draws nothing until that has arrived. */
export function extra<Name extends keyof Extras>(name: Name): Extras[Name] {
  function Extra(props: object): ReactNode {
    const Piece = useExtras()?.[name] as ComponentType | undefined;
    return Piece ? createElement(Piece, props) : null;
  }
  return Extra as Extras[Name];
}

const isPlainText = ({ parts, info }: UIMessage): boolean =>
  !info?.end && parts.every(({ type }) => type === 'text' || type === 'step-start');

const needsExtras = ({ messages }: ChatState): boolean => !messages.every(isPlainText);

/** Lets a server draw a thread that needs the extras. React keeps that HTML until the browser has them too. */
export function ServeWithExtras({ children }: { children: ReactNode }): ReactNode {
  const chat = useChatContext();
  const isHydrated = useIsHydrated();
  const [isServed] = useState(() => !isHydrated && needsExtras(chat.getState()));
  return isServed ? <ServedBoundary>{children}</ServedBoundary> : children;
}

/** React would give up the server's HTML if the boundary were rendered again before it is hydrated. */
const ServedBoundary = memo(function ServedBoundary({ children }: { children: ReactNode }): ReactNode {
  return (
    <Suspense fallback={<div className="tc-viewport" />}>
      <Served>{children}</Served>
    </Suspense>
  );
});

function Served({ children }: { children: ReactNode }): ReactNode {
  return <ServedContext.Provider value={extrasModule.read()}>{children}</ServedContext.Provider>;
}

/** Holds back a thread that arrives before the extras that it needs, so that nothing appears between its lines later. */
export function WaitForExtras({ children }: { children: ReactNode }): ReactNode {
  const labels = useLabels(threadLabels);
  const extras = useExtras();
  const hasMessages = useChatState(({ messages }) => messages.length > 0);
  const isIncomplete = useChatState((state) => !extras && needsExtras(state));
  // A reply that is on screen is never taken away.
  const [wasShown, setWasShown] = useState(false);
  const isHeld = isIncomplete && extras === undefined && !wasShown;
  if (hasMessages && !isHeld && !wasShown) setWasShown(true);

  if (isHeld) return <div className="tc-skeleton" role="progressbar" aria-label={labels.loading} />;
  return (
    <>
      {children}
      {extras === null && loadFailure(labels)}
    </>
  );
}

export function loadFailure({ loadFailed = threadLabels.loadFailed } = {}): ReactNode {
  return (
    <p className="tc-error" role="alert">
      {loadFailed}
    </p>
  );
}
