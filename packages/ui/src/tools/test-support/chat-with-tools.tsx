import { render, screen } from '@testing-library/react';
import { userEvent, type UserEvent } from '@testing-library/user-event';
import type { AnyToolUIPart, ToolSet, UIMessage } from 'toolchat';
import { createChatHandler, memoryStore } from 'toolchat/server';
import { inProcessTransport, scriptedModel, type ScriptedReply } from 'toolchat/testing';
import { Chat, type ChatProps } from 'toolchat/ui';
import '../../test-support/with-extras.js';

type Calls = NonNullable<ScriptedReply['toolCalls']>;

/** A real handler whose model makes these calls, and then says what came of them. */
export function handlerThatCalls(tools: ToolSet, toolCalls: Calls): (request: Request) => Promise<Response> {
  const model = scriptedModel(({ toolResults }) => {
    const results = toolResults
      .toSorted((a, b) => a.toolCallId.localeCompare(b.toolCallId))
      .map(({ status, output }) => `${status} ${JSON.stringify(output) ?? ''}`.trim());
    return toolResults.length === 0 ? { toolCalls } : `Results: \`${results.join(', ')}\``;
  });
  return createChatHandler({ model, tools, store: memoryStore(), user: () => 'user', pageTools: true });
}

/** Renders a chat on that handler, and sends a message. */
export async function startTurn(tools: ToolSet, toolCalls: Calls, props: ChatProps = {}): Promise<UserEvent> {
  const transport = inProcessTransport(handlerThatCalls(tools, toolCalls));
  const user = userEvent.setup();
  render(<Chat transport={transport} storageKey={false} {...props} />);
  await user.type(screen.getByRole('textbox', { name: 'Message' }), 'Go{Enter}');
  return user;
}

/** What the model was told, once it has replied. */
export const modelRead = (): string | null | undefined => document.querySelector('.tc-markdown code')?.textContent;

export const callElements = (): HTMLElement[] => [...document.querySelectorAll<HTMLElement>('[data-tool]')];

export const button = (name: string): HTMLElement => screen.getByRole('button', { name });

export const findButton = (name: string): Promise<HTMLElement> =>
  screen.findByRole('button', { name }, { timeout: 10_000 });

export const messageWith = (...parts: AnyToolUIPart[]): UIMessage[] => [{ id: 'reply', role: 'assistant', parts }];
