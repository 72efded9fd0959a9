/** A text on one line, as a Markdown table's cell needs it. */
export function cellText(text: string): string {
  return text
    .trim()
    .replaceAll('|', '\\|')
    .replace(/[\r\n]+/g, '<br>');
}

export function tableRow(cells: string[]): string {
  return `|${cells.map((cell) => `${cellText(cell)}|`).join('')}\n`;
}

/** Makes a Markdown table of rows, by ruling off the first. */
export function table(rows: string): string {
  const [head = ''] = rows.split('\n', 1);
  const columns = head.replaceAll('\\|', '').split('|').length - 2;
  return columns > 0 ? `\n${head}\n|${'-|'.repeat(columns)}${rows.slice(head.length)}\n` : '';
}
