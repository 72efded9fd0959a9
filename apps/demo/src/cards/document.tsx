import type { ToolRenderProps } from 'toolchat/react';
import { Markdown } from 'toolchat/ui';
import type { ChatMessage } from '../server/tools.js';

/** The document is the tool's input, so it is drawn while the model writes it. */
export function DocumentView({ part }: ToolRenderProps<ChatMessage, 'writeDocument'>) {
  if (part.state === 'output-error') return null;
  return <Markdown streaming={part.state === 'input-streaming'}>{part.input?.markdown}</Markdown>;
}
