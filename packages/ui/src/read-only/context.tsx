import { createContext, useContext, type ReactNode } from 'react';

export const ReadOnlyContext = createContext(false);

export const useIsReadOnly = (): boolean => useContext(ReadOnlyContext);

/** Goes round the app's own view of a call. Nothing says which of its controls act, so a read-only chat disables them all. */
export function ToolView({ children }: { children: ReactNode }): ReactNode {
  return useIsReadOnly() ? (
    <fieldset className="tc-tool-view tc-disabled" role="presentation" disabled>
      {children}
    </fieldset>
  ) : (
    <div className="tc-tool-view">{children}</div>
  );
}
