import { useMemo, useState, type JSXElementConstructor, type ReactNode } from 'react';
import type { output } from 'zod/v4/core';
import { ChatError, getToolCallInfo, isRecord, ownValue, type AnyToolUIPart, type Chat } from '#core';
import { useChatContext } from '#react';
import { reveal } from '#ui';
import type { LayoutCatalogue, LayoutComponent, LayoutOutput } from '../catalogue.js';
import type { Lookup } from '../reference/fill.js';
import { ReferenceMistake } from '../reference/mistake.js';
import { resolveReference } from '../reference/resolve.js';
import { callsInThread } from '../reference/calls-in-thread.js';
import { Confirmation } from './confirmation.js';
import { LayoutContext, type LayoutAction, type LayoutState } from './context.js';
import { NodeView, Notice, type Scope } from './node-view.js';
import { usePaced } from './use-paced.js';

/** The props that a component's view gets: `LayoutViewProps<typeof components.Product>`. */
export type LayoutViewProps<Component extends LayoutComponent> = output<Component['props']> &
  (Component extends { children: boolean } ? { children: ReactNode[] } : unknown);

/** A React component for each component of a catalogue. */
export type LayoutViews<Catalogue extends LayoutCatalogue> = {
  [Name in keyof Catalogue]: JSXElementConstructor<LayoutViewProps<Catalogue[Name]>>;
};

/** All that a layout can do. Each is called only for an action that the person has seen. */
export interface LayoutActions {
  sendMessage: (text: string) => unknown;
  callTool?: (name: string, input: Record<string, unknown>) => unknown;
}

/** The props of `<Layout>`. A tool's `render` gets `part`. */
export interface LayoutProps {
  part: Pick<AnyToolUIPart, 'toolCallId' | 'state' | 'toolMetadata'> & { input?: unknown; output?: unknown };
  /** Default: the surrounding chat. */
  actions?: LayoutActions;
}

/** Until the server answers, references are worked out from the messages that are loaded. */
function lookupInThread(chat: Chat, toolCallId: string): Lookup {
  const known = new Map<string, unknown>();
  return (reference) => {
    if (!known.has(reference)) {
      known.set(reference, resolveReference(reference, callsInThread(chat.getState().messages, toolCallId)));
    }
    return known.get(reference);
  };
}

function lookupIn(data: Record<string, unknown>): Lookup {
  return (reference) => {
    const value = ownValue(data, reference);
    if (value === undefined) throw new ReferenceMistake('the server found no value');
    return value;
  };
}

function perform(action: LayoutAction, actions: LayoutActions): unknown {
  if ('message' in action) return actions.sendMessage(action.message);
  if (!actions.callTool) throw new ChatError('misuse', `To run "${action.tool}", give the layout actions.callTool.`);
  return actions.callTool(action.tool, action.input);
}

function LayoutRoot({ part, actions: given, components, views }: LayoutProps & Pick<Scope, 'components' | 'views'>) {
  const chat = useChatContext();
  const actions: LayoutActions = given ?? chat;
  const [proposed, setProposed] = useState<LayoutAction>();
  const { toolCallId, state, output } = part;
  const isStreaming = state === 'input-streaming';
  const input = usePaced(part.input, isStreaming);
  const { data, refused, titles } = (isRecord(output) && isRecord(output.data) ? output : {}) as Partial<LayoutOutput>;
  const wasStopped = getToolCallInfo(part).outcome !== undefined;

  const scope = useMemo((): Scope => {
    const lookup = data ? lookupIn(data) : lookupInThread(chat, toolCallId);
    return { components, views, lookup, isProvisional: !data, refused: refused ?? [], wasStopped };
  }, [components, views, data, refused, wasStopped, chat, toolCallId]);

  const layoutState = useMemo((): LayoutState => {
    function propose(action: LayoutAction, label?: string): void {
      // A label can hold characters that have no ink, and those must be spelled out first.
      const wasRead = 'message' in action && reveal(action.message) === label;
      if (wasRead) perform(action, actions);
      else setProposed(action);
    }
    return { isStreaming, propose };
  }, [isStreaming, actions]);

  const hasFailed = (state === 'output-error' || state === 'output-denied') && !(wasStopped && isRecord(input));
  return (
    <div className="tc tc-layout" aria-busy={isStreaming}>
      <LayoutContext.Provider value={layoutState}>
        {hasFailed ? (
          <Notice label="layoutFailed" />
        ) : (
          <NodeView value={input} scope={scope} depth={1} position="" isOpen={isStreaming || wasStopped} />
        )}
      </LayoutContext.Provider>
      {proposed && (
        <Confirmation
          action={proposed}
          titles={titles}
          onConfirm={() => perform(proposed, actions)}
          onClose={() => setProposed(undefined)}
        />
      )}
    </div>
  );
}

/** Makes the `render` of a `layoutTool` with a catalogue of your own. Call it once, outside any component. */
export function createLayout<Catalogue extends LayoutCatalogue>(options: {
  components: Catalogue;
  views: NoInfer<LayoutViews<Catalogue>>;
}): (props: LayoutProps) => ReactNode {
  const { components } = options;
  const views = options.views as Scope['views'];
  const missing = Object.keys(components).find((name) => !views[name]);
  if (missing) throw new ChatError('misuse', `createLayout has no view for the component "${missing}".`);

  return function Layout({ part, actions }) {
    return <LayoutRoot key={part.toolCallId} {...{ part, actions, components, views }} />;
  };
}
