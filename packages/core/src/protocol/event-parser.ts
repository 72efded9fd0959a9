/**
 * Splits server-sent event text into events, and returns a function that takes each piece of it.
 * Only `data` and `id` are read, which is why this is a tenth of the size of a general parser.
 */
export function eventParser(onEvent: (data: string, lastEventId: string | undefined) => void): (text: string) => void {
  let unfinishedLine = '';
  let endedInReturn = false;
  let data: string | undefined;
  let id: string | undefined;

  const valueOf = (line: string, start: number): string => line.slice(line[start] === ' ' ? start + 1 : start);

  return (text) => {
    if (!text) return;
    const lines = text.split(text.includes('\r') ? /\r\n?|\n/ : '\n');
    // A CRLF that is split between two pieces is one line break.
    if (endedInReturn && text.startsWith('\n')) lines.shift();
    endedInReturn = text.endsWith('\r');
    lines[0] = unfinishedLine + lines[0];
    unfinishedLine = lines.pop() ?? '';

    for (const line of lines) {
      if (line.startsWith('data:')) data = data === undefined ? valueOf(line, 5) : `${data}\n${valueOf(line, 5)}`;
      else if (line.startsWith('id:')) id = valueOf(line, 3);
      else if (!line) {
        if (data) onEvent(data, id);
        data = undefined;
      }
    }
  };
}
