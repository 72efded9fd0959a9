// What every library draws for the tools, so that all show the same.
import type { ReactNode } from 'react';

export function Draft({ input }: { input: unknown }): ReactNode {
  const content = (input as { content?: { length: number } } | undefined)?.content;
  return <p>Length {content?.length ?? 0}.</p>;
}

export function Found({ value }: { value?: string }): ReactNode {
  return <p>{value}</p>;
}

export function ToolView({ name, input, output }: { name: string; input: unknown; output: unknown }): ReactNode {
  return name === 'save' ? <Draft input={input} /> : <Found {...(output as object | undefined)} />;
}
