import { Component, forwardRef, memo, type ReactNode } from 'react';
import type { UIDataTypes, UIMessage } from 'toolchat';
import type { ApprovalRenderProps, ChatTools, ToolRenderProps, ToolUI } from 'toolchat/react';
import { toolPart } from 'toolchat/testing';
import { Chat, ToolPart } from 'toolchat/ui';
import { expectTypeOf } from 'vitest';

interface Weather {
  city: string;
  celsius: number;
}

type Message = UIMessage<
  never,
  UIDataTypes,
  {
    weather: { input: { city: string }; output: Weather };
    confirm: { input: { message: string }; output: boolean };
    search: { input: { query: string }; output: Weather[] };
    lookUp: { input: { id: string }; output: { key: string; name: string } | null };
    pay: { input: { amount: number }; output: { ok: true; id: string } | { ok: false; why: string } };
  }
>;

declare function Card(props: Weather): ReactNode;
declare function CityCard(props: { city: string; compact?: boolean }): ReactNode;
declare function WrongCard(props: { city: string; celsius: string }): ReactNode;
declare function GreedyCard(props: Weather & { wind: number }): ReactNode;
declare function NameCard(props: { name: string }): ReactNode;
declare function KeyCard(props: { key: string; name: string }): ReactNode;
declare function Receipt(props: { ok: true; id: string } | { ok: false; why: string }): ReactNode;
declare function HappyReceipt(props: { ok: true; id: string }): ReactNode;
declare class ClassCard extends Component<Weather> {}
const RefCard = forwardRef<HTMLElement, Weather>(() => null);

export const fitting: Array<ChatTools<Message>> = [
  { weather: { component: Card } },
  { weather: { component: CityCard } },
  { weather: { component: memo(Card) } },
  { weather: { component: RefCard } },
  { weather: { component: ClassCard } },
  { weather: { component: ({ celsius }) => celsius.toFixed(1) } },
  { lookUp: { component: NameCard } },
  { pay: { component: Receipt } },
];

export const unfitting: Array<ChatTools<Message>> = [
  // @ts-expect-error A prop has the wrong type.
  { weather: { component: WrongCard } },
  // @ts-expect-error The same, behind memo.
  { weather: { component: memo(WrongCard) } },
  // @ts-expect-error The output has no `wind`.
  { weather: { component: GreedyCard } },
  // @ts-expect-error There is no such tool.
  { wether: { component: Card } },
  // @ts-expect-error An array cannot be props.
  { search: { component: () => null } },
  // @ts-expect-error Nor can a boolean.
  { confirm: { component: () => null } },
  // @ts-expect-error `key` is never passed on.
  { lookUp: { component: KeyCard } },
  // @ts-expect-error One member of the union is not handled.
  { pay: { component: HappyReceipt } },
  // @ts-expect-error `execute` returns the wrong type.
  { confirm: { execute: () => 'yes' } },
];

export const renderers: ChatTools<Message> = {
  confirm: {
    render({ part, addToolOutput }) {
      if (part.state === 'input-streaming') expectTypeOf(part.input?.message).toEqualTypeOf<string | undefined>();
      if (part.state === 'output-available') expectTypeOf(part.output).toEqualTypeOf<boolean>();
      void addToolOutput({ output: true });
      // @ts-expect-error The output is a boolean.
      void addToolOutput({ output: 'yes' });
      return null;
    },
  },
  pay: { renderApproval: ({ part }) => part.input.amount.toFixed(2) },
};

function Confirm({ part }: ToolRenderProps<Message, 'confirm'>): ReactNode {
  return part.state === 'input-available' && part.input.message;
}
const Pay = ({ part }: ApprovalRenderProps<Message, 'pay'>): ReactNode => part.input.amount.toFixed(2);
const weather: ToolUI<Message, 'weather'> = { component: Card };

export const named: Array<ChatTools<Message>> = [
  { weather, confirm: { render: Confirm }, pay: { renderApproval: Pay } },
  // @ts-expect-error The renderer is another tool's.
  { weather: { render: Confirm } },
];
// @ts-expect-error There is no such tool.
export type Unknown = ToolRenderProps<Message, 'wether'>;

const part = toolPart<Message>({ tool: 'weather', state: 'input-available', input: { city: 'Oslo' } });

export const elements = [
  <Chat key="untyped" tools={{ weather: { component: Card }, other: { component: memo(NameCard) } }} />,
  <Chat key="untyped class" tools={{ weather: { component: ClassCard } }} />,
  <Chat
    key="untyped render"
    tools={{ ask: { render: ({ part }) => part.state, renderApproval: ({ part }) => part.approval.id } }}
  />,
  <ToolPart key="untyped story render" part={part} tools={{ ask: { render: ({ part }) => part.state } }} />,
  <Chat<Message> key="typed" tools={{ weather: { component: Card } }} />,
  // @ts-expect-error The props do not fit.
  <Chat<Message> key="wrong props" tools={{ weather: { component: WrongCard } }} />,
  // @ts-expect-error There is no such tool.
  <Chat<Message> key="wrong name" tools={{ wether: { component: Card } }} />,
  <ToolPart<Message> key="story" part={part} tools={{ weather: { component: Card } }} />,
  <ToolPart key="untyped story" part={part} tools={{ weather: { component: Card } }} />,
];

// @ts-expect-error A finished call has an output.
toolPart<Message>({ tool: 'weather', state: 'output-available', input: { city: 'Oslo' } });
// @ts-expect-error The input is another tool's.
toolPart<Message>({ tool: 'weather', state: 'input-available', input: { query: 'Oslo' } });
