import { useEffect, useRef, useState, type ReactNode } from 'react';
import { getToolName, type AnyToolUIPart } from '#core';
import { useChatContext } from '#react';
import { Button, mcpAppLabels, useLabels, useLocale, Warning } from '#ui';
import { readManifest } from './chat-requests.js';
import { Consent, type ConsentRequest } from './consent.js';
import { openApp, type OpenApp } from './open-app.js';

interface AppViewProps {
  part: AnyToolUIPart;
  sandboxUrl: string | undefined;
}

export function AppView(props: AppViewProps): ReactNode {
  const labels = useLabels(mcpAppLabels);
  const [hasFailed, setHasFailed] = useState(false);
  if (!hasFailed) return <RunningApp {...props} setHasFailed={setHasFailed} />;
  return (
    <>
      <Warning kind="mcp-app">{labels.mcpAppFailed}</Warning>
      <div className="tc-tool-actions">
        <Button onClick={() => setHasFailed(false)}>{labels.mcpAppRetry}</Button>
      </div>
    </>
  );
}

function RunningApp(props: AppViewProps & { setHasFailed: (hasFailed: boolean) => void }): ReactNode {
  const { part, sandboxUrl, setHasFailed } = props;
  const { queryTool, callTool, sendMessage, subscribe, getState } = useChatContext();
  const locale = useLocale();
  const container = useRef<HTMLDivElement>(null);
  const [app, setApp] = useState<OpenApp>();
  const [request, setRequest] = useState<ConsentRequest>();
  const { toolCallId } = part;
  const toolName = getToolName(part);
  const title = part.title || toolName;

  useEffect(() => {
    const chat = { queryTool, callTool, sendMessage, subscribe, getState };
    const ending = new AbortController();
    const { signal } = ending;
    const call = { toolCallId, toolName, title };

    async function open(): Promise<void> {
      const manifest = await readManifest(chat, toolName);
      if (signal.aborted || !container.current) return;
      const host = { chat, container: container.current, sandboxUrl, locale, signal, showRequest: setRequest };
      setApp(await openApp(manifest, call, host));
    }
    open().catch((error: unknown) => {
      if (signal.aborted) return;
      console.error(`toolchat: The MCP App of "${toolName}" could not be shown.`, error);
      setHasFailed(true);
    });
    return () => ending.abort();
  }, [
    queryTool,
    callTool,
    sendMessage,
    subscribe,
    getState,
    toolCallId,
    toolName,
    title,
    sandboxUrl,
    locale,
    setHasFailed,
  ]);

  useEffect(() => app?.showCall(part), [app, part]);

  return (
    <>
      <div ref={container} className="tc-mcp-app" aria-busy={!app}>
        {!app && <div className="tc-placeholder" />}
      </div>
      {request && <Consent key={request.id} request={request} title={title} />}
    </>
  );
}
