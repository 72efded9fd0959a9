import type { ReactNode } from 'react';
import { getToolCallInfo, getToolName, isToolUIPart } from 'toolchat';
import { useChatContext, useUnsentAnswer, type MessageProps } from 'toolchat/react';
import { SchemaForm } from 'toolchat/ui';
import type { ChatMessage, Output } from '../server/tools.js';
import { singleClick } from '../single-click.js';

type Part = ChatMessage['parts'][number];
type ToolCallPart = Extract<Part, { toolCallId: string }>;

const LONGEST_JSON = 200;

/** A result can hold hundreds of rows. Only an input that waits for approval has to be read whole. */
function shortJson(value: unknown): string {
  const json = JSON.stringify(value) ?? '';
  return json.length > LONGEST_JSON ? `${json.slice(0, LONGEST_JSON)}…` : json;
}

export function TerminalMessage({ message }: MessageProps<ChatMessage>): ReactNode {
  return (
    <article data-role={message.role} aria-label={message.role === 'user' ? 'You' : 'Assistant'}>
      {message.parts.map((part, index) => {
        if (part.type === 'text') return <p key={index}>{part.text}</p>;
        if (part.type === 'data-tip') {
          return (
            <p key={index} className="comment">
              # {part.data.text}
            </p>
          );
        }
        return isToolUIPart(part) && <Call key={index} part={part} />;
      })}
      {message.info?.end && <p className="comment"># ended: {message.info.end}</p>}
    </article>
  );
}

function Call({ part }: { part: ToolCallPart }): ReactNode {
  const unsent = useUnsentAnswer(part);
  return (
    <div className="call" data-state={part.state}>
      <p>
        <b>{getToolName(part)}</b>{' '}
        {part.state === 'approval-requested' ? JSON.stringify(part.input) : shortJson(part.input)}
      </p>
      <Outcome part={part} />
      {unsent && (
        <p className="failure">Your {'approved' in unsent && unsent.approved ? 'approval' : 'answer'} was not sent.</p>
      )}
    </div>
  );
}

/** Narrowing on `type` and `state` gives each part its typed input and output. */
function Outcome({ part }: { part: ToolCallPart }): ReactNode {
  const { addToolOutput, addToolApprovalResponse } = useChatContext<ChatMessage>();

  if (part.state === 'approval-requested') {
    const decide = (approved: boolean) => addToolApprovalResponse({ id: part.approval.id, approved });
    return (
      <>
        <p>{part.approval.requestReason}</p>
        <Choice yes="Approve" no="Deny" onChoose={decide} />
      </>
    );
  }
  if (part.type === 'tool-askForConfirmation' && part.state === 'input-available') {
    const answer = (output: boolean) =>
      addToolOutput({ tool: 'askForConfirmation', toolCallId: part.toolCallId, output });
    return <Choice yes="Yes" no="No" onChoose={answer} />;
  }
  if (part.type === 'tool-askForBooking' && part.state === 'input-available') {
    const answer = (output: unknown) =>
      addToolOutput({ tool: 'askForBooking', toolCallId: part.toolCallId, output: output as Output<'askForBooking'> });
    return <SchemaForm schema={getToolCallInfo(part).outputSchema!} toolCallId={part.toolCallId} onSubmit={answer} />;
  }
  if (part.type === 'tool-weather' && part.state === 'output-available') {
    return <p>→ {part.output.celsius} °C (sample data)</p>;
  }
  if (part.state === 'output-available') return <p>→ {shortJson(part.output)}</p>;
  if (part.state === 'output-error') return <p className="failure">→ {part.errorText}</p>;
  return <p>→ {part.state === 'output-denied' ? (getToolCallInfo(part).outcome ?? 'denied') : '…'}</p>;
}

function Choice({ yes, no, onChoose }: { yes: string; no: string; onChoose: (isYes: boolean) => unknown }): ReactNode {
  return (
    <div className="choices">
      <button onClick={singleClick(() => onChoose(true))}>{yes}</button>
      <button onClick={singleClick(() => onChoose(false))}>{no}</button>
    </div>
  );
}
