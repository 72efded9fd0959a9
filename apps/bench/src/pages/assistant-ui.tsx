import { useChatRuntime } from '@assistant-ui/ai-sdk';
import { AssistantRuntimeProvider, MessagePrimitive, ThreadPrimitive, useAuiState } from '@assistant-ui/react';
import type { TextMessagePartProps, ToolCallMessagePartProps } from '@assistant-ui/react';
import { MarkdownTextPrimitive } from '@assistant-ui/react-markdown';
import { StreamdownTextPrimitive } from '@assistant-ui/react-streamdown';
import type { UIMessage } from 'ai';
import { useMemo, type ComponentType, type ReactNode } from 'react';
import remarkGfm from 'remark-gfm';
import { VirtualList } from './message-list.js';
import { mount, THROTTLE_MS, useSender, type PageProps } from './mount.js';
import './peers.css';
import { toUIMessage } from './setup.js';
import { ToolView } from './tool-views.js';

const remarkPlugins = [remarkGfm];

const PlainText = ({ text }: TextMessagePartProps): ReactNode => <p className="plain">{text}</p>;
const DefaultText = (): ReactNode => <MarkdownTextPrimitive remarkPlugins={remarkPlugins} />;
const TunedText = (): ReactNode => <StreamdownTextPrimitive defer />;

function Fallback({ toolName, args, result }: ToolCallMessagePartProps): ReactNode {
  return <ToolView name={toolName} input={args} output={result} />;
}

function messageWith(Text: ComponentType<TextMessagePartProps>): ComponentType {
  const components = { Text, tools: { Fallback } };
  return function Message() {
    return (
      <article>
        <MessagePrimitive.Parts components={components} />
      </article>
    );
  };
}

type Components = Record<'UserMessage' | 'AssistantMessage', ComponentType>;

function VirtualThread({ components }: { components: Components }): ReactNode {
  const count = useAuiState(({ thread }) => thread.messages.length);
  return (
    <VirtualList
      count={count}
      row={(index) => <ThreadPrimitive.MessageByIndex index={index} components={components} />}
    />
  );
}

function Page({ variant, history, isPlain, onFinish }: PageProps<UIMessage>): ReactNode {
  const isTuned = variant !== 'default';
  const runtime = useChatRuntime({ messages: history, onFinish, throttle: isTuned ? THROTTLE_MS : undefined });
  useSender((text) => runtime.thread.append(text));

  const Markdown = isTuned ? TunedText : DefaultText;
  const Text = isPlain ? PlainText : Markdown;
  const components = useMemo(
    () => ({ UserMessage: messageWith(PlainText), AssistantMessage: messageWith(Text) }),
    [Text],
  );

  return (
    <AssistantRuntimeProvider runtime={runtime}>
      {variant === 'virtualised' ? (
        <VirtualThread components={components} />
      ) : (
        <ThreadPrimitive.Viewport className="scroller">
          <div className={`column ${variant}`}>
            <ThreadPrimitive.Messages components={components} />
          </div>
        </ThreadPrimitive.Viewport>
      )}
    </AssistantRuntimeProvider>
  );
}

mount<UIMessage>(Page, toUIMessage);
