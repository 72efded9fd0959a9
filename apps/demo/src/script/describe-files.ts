import type { ScriptContext } from 'toolchat/testing';

// A text file reaches a model as text, under a line that names it.
const TEXT_FILE = /^\[The file "(?<name>.*)" \(.*\):\]\n(?<firstLine>[^\r\n`]{0,200})/;

/** A sentence about each file of the last message, to show that it arrived. */
export function describeFiles({ prompt }: ScriptContext): string[] {
  const message = prompt.findLast(({ role }) => role === 'user');
  if (message?.role !== 'user') return [];
  return message.content.flatMap((part) => {
    if (part.type === 'file') return `I got \`${part.filename}\` (${part.mediaType}). A real model could look inside.`;
    const file = part.type === 'text' && TEXT_FILE.exec(part.text)?.groups;
    return file ? `I got \`${file.name}\`. It starts with \`${file.firstLine || ' '}\`.` : [];
  });
}
