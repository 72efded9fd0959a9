import { memo, useContext, type ReactNode } from 'react';
import {
  getToolCallInfo,
  getToolName,
  isSettled,
  isToolUIPart,
  ownValue,
  parentCallOf,
  type AnyToolUIPart,
  type DataUIPart,
  type TextUIPart,
  type UIMessage,
} from '#core';
import { DataContext, ToolsContext, ViewContext } from '../chat/contexts.js';
import { extra } from '../chat/load-extras.js';
import type { PartProps, SourcePart } from '../chat/props.js';
import { isSame, useStable } from '../chat/use-stable.js';
import { Markdown } from '../markdown/markdown.js';
import { PartBoundary } from '../tools/part-boundary.js';
import { UserText } from './user-text.js';

const AgentCall = extra('AgentCall');
const FilePart = extra('FilePart');
const Reasoning = extra('Reasoning');
const Sources = extra('Sources');
const ToolParts = extra('ToolParts');
const Unread = extra('Unread');

type Part = UIMessage['parts'][number];

const isSource = (part: Part): part is SourcePart => part.type === 'source-url' || part.type === 'source-document';
const isData = (part: Part): part is DataUIPart => part.type.startsWith('data-');

/** Whether a part draws nothing where it stands, so that it does not end a run of tool calls. */
export function isBlank(part: Part): boolean {
  if (part.type === 'text') return !/\S/.test(part.text);
  if (part.type === 'reasoning') return part.text === '' && part.state !== 'streaming';
  return part.type === 'step-start' || isSource(part);
}

/** The parts to draw, each under its index, with each run of tool calls as one. A sub-agent's call draws its own. */
function toBlocks(parts: Part[]): Array<{ index: number; block: Part | AnyToolUIPart[] }> {
  const blocks: ReturnType<typeof toBlocks> = [];
  parts.forEach((part, index) => {
    if (isBlank(part) || parentCallOf(part)) return;
    const previous = blocks.at(-1)?.block;
    if (!isToolUIPart(part) || getToolCallInfo(part).agent) blocks.push({ index, block: part });
    else if (Array.isArray(previous)) previous.push(part);
    else blocks.push({ index, block: [part] });
  });
  return blocks;
}

export function Parts({ message, isStreaming }: { message: UIMessage; isStreaming: boolean }): ReactNode {
  const sources = message.parts.filter(isSource);
  const isUser = message.role === 'user';
  const { end, unreadFiles } = message.info ?? {};
  const blocks = toBlocks(message.parts);
  // The steps that `max-steps` counts are whole.
  const cutIndex = end && end !== 'max-steps' ? blocks.at(-1)?.index : undefined;

  return (
    <>
      {blocks.map(({ index, block }) =>
        Array.isArray(block) ? (
          <ToolRun key={index} parts={block} live={isStreaming && !block.every(isSettled)} />
        ) : isToolUIPart(block) ? (
          <AgentCall key={index} part={block} {...{ message, isStreaming, Parts, ToolRun }} />
        ) : (
          <SinglePart
            key={index}
            part={block}
            isUser={isUser}
            isStreaming={isStreaming && 'state' in block && block.state === 'streaming'}
            isCut={index === cutIndex}
            unreadReason={unreadFiles?.[index]}
          />
        ),
      )}
      {sources.length > 0 && <SourceList parts={sources} />}
    </>
  );
}

/** Lists of parts are made anew on each delta, so they are compared by their items. */
const hasSameParts = (a: object, b: object): boolean => isSame(a, b, 2);

const SinglePart = memo(function SinglePart({
  unreadReason,
  ...props
}: PartProps<Part> & { isUser: boolean; unreadReason?: string }): ReactNode {
  return (
    <PartBoundary resetKey={props.part}>
      <PartContent {...props} />
      {unreadReason !== undefined && <Unread reason={unreadReason} />}
    </PartBoundary>
  );
});

function PartContent({ part, isUser, isStreaming, isCut }: PartProps<Part> & { isUser: boolean }): ReactNode {
  const { components = {} } = useContext(ViewContext);
  const { Text = MarkdownText, Reasoning: ReasoningPart = Reasoning, File = FilePart } = components;

  if (isData(part)) return <DataPart key={part.type} part={part} />;
  switch (part.type) {
    case 'text':
      return isUser ? (
        <p className="tc-bubble" dir="auto">
          <UserText text={part.text} />
        </p>
      ) : (
        <Text part={part} isStreaming={isStreaming} isCut={isCut} />
      );
    case 'reasoning':
      return <ReasoningPart part={part} isStreaming={isStreaming} isCut={isCut} />;
    case 'file':
      return <File part={part} isUser={isUser} />;
    case 'steering-message':
      return part.parts.map((inner, index) => <PartContent key={index} part={inner} isUser isStreaming={false} />);
    default:
      return null;
  }
}

function MarkdownText({ part, isStreaming, isCut }: PartProps<TextUIPart>): ReactNode {
  return (
    <Markdown {...useContext(ViewContext).markdown} streaming={isStreaming} isCut={isCut} citations={part.citations}>
      {part.text}
    </Markdown>
  );
}

function DataPart({ part }: { part: DataUIPart }): ReactNode {
  const render = ownValue(useContext(DataContext), part.type.slice('data-'.length));
  return render && <DataView render={render} part={part} />;
}

/** Owns the renderer's hooks, so that they keep their state when the function is a new one. */
const DataView = memo(function DataView({
  render,
  part,
}: {
  render: (part: DataUIPart) => ReactNode;
  part: DataUIPart;
}) {
  return (
    <div className="tc-data" data-tc-slot="">
      {render(part)}
    </div>
  );
});

const StableToolParts = memo(ToolParts);

const ToolRun = memo(function ToolRun({ parts, live }: { parts: AnyToolUIPart[]; live: boolean }): ReactNode {
  const { tools, approvals } = useContext(ToolsContext);
  // Only the tools that these calls use, so that another tool's inline function does not render them.
  const used = useStable(Object.fromEntries(parts.map(getToolName).map((name) => [name, ownValue(tools, name)])));
  return (
    <PartBoundary resetKey={parts}>
      <StableToolParts parts={parts} tools={used} approvals={approvals} live={live} />
    </PartBoundary>
  );
}, hasSameParts);

const SourceList = memo(function SourceList({ parts }: { parts: SourcePart[] }): ReactNode {
  const { Sources: List = Sources } = useContext(ViewContext).components ?? {};
  return (
    <PartBoundary resetKey={parts}>
      <List parts={parts} />
    </PartBoundary>
  );
}, hasSameParts);
