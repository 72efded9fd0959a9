import type { ReactNode } from 'react';
import type { ToolRenderProps } from 'toolchat/react';
import type { ChatMessage } from '../server/tools.js';

/** Draws the call's input, of which any part may still be missing. */
export function LiveTable({ part }: ToolRenderProps<ChatMessage, 'showTable'>): ReactNode {
  // The input of a failed call may be anything. If the call was only stopped, the kit then draws it as it last was.
  if (part.state === 'output-error') return null;
  const { title, columns = [], rows = [] } = part.input ?? {};
  return (
    <figure className="card live-table" aria-busy={part.state === 'input-streaming'}>
      <figcaption>{title}</figcaption>
      <table>
        <thead>
          <tr>
            {columns.map((name, column) => (
              <th key={column}>{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((cells, row) => (
            <tr key={row}>
              {columns.map((_name, column) => (
                <td key={column}>{cells?.[column]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </figure>
  );
}
