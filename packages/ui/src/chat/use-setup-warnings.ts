import { useEffect, type RefObject } from 'react';

/** Names the two mistakes in setting up a chat that raise no error of their own. */
export function useSetupWarnings(root: RefObject<HTMLElement | null>, tools: object | undefined): void {
  const hasServerTools = Object.values(tools ?? {}).some((entry?: object) => entry && 'inputSchema' in entry);

  useEffect(() => {
    if (!hasServerTools) return;
    console.warn(
      "toolchat: `tools` holds the server's tools, so their code is in the page. Import only their type, and pass { name: { component } }.",
    );
  }, [hasServerTools]);

  useEffect(() => {
    const element = root.current;
    // An element with no box is hidden, or in a test that has no layout.
    if (!element?.getClientRects().length || getComputedStyle(element).getPropertyValue('--_radius')) return;
    console.warn("toolchat: the chat has no styles. Add `import 'toolchat/ui.css'` to the app.");
  }, [root]);
}
