import type { Result } from '../trial.js';
import { headlines, type Headline } from './browser-report.js';
import { cell, valueOf } from './tables.js';

const WIDTH = 780;
const TOP = 64;
const ROW_HEIGHT = 46;
const BAR_LEFT = 240;
const BAR_WIDTH = 300;

const STYLE = `
  text { font: 13px system-ui, sans-serif; fill: #1f2328 }
  .title { font-size: 15px; font-weight: 600 }
  .note { fill: #59636e }
  .toolchat { fill: #2563eb }
  .peer { fill: #afb8c1 }`;

function row({ workload, toolchat, peer }: Headline, index: number): string {
  const top = TOP + index * ROW_HEIGHT;
  const longest = Math.max(valueOf(toolchat) || 0, valueOf(peer) || 0);

  function bar(result: Result | undefined, kind: 'toolchat' | 'peer', y: number): string {
    const width = Math.round((valueOf(result) / longest || 0) * BAR_WIDTH);
    const label = kind === 'peer' ? `${cell(result)} ms, ${result?.subject}` : `${cell(result)} ms, toolchat`;
    return `<rect class="${kind}" x="${BAR_LEFT}" y="${y}" width="${width}" height="14" rx="2"/>
<text${kind === 'peer' ? ' class="note"' : ''} x="${BAR_LEFT + width + 6}" y="${y + 12}">${label}</text>`;
  }
  return [
    `<text x="16" y="${top + 20}">${workload}</text>`,
    bar(toolchat, 'toolchat', top),
    bar(peer, 'peer', top + 17),
  ].join('\n');
}

/** toolchat beside the best peer of each browser workload, as SVG. */
export function chart(results: Result[]): string {
  const rows = headlines(results);
  const height = TOP + rows.length * ROW_HEIGHT;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${height}" width="${WIDTH}" height="${height}" role="img">
<title>Main-thread CPU of toolchat and of the best peer</title>
<style>${STYLE}
</style>
<rect width="100%" height="100%" rx="8" fill="#fff"/>
<text class="title" x="16" y="26">Main-thread CPU, beside the best peer</text>
<text class="note" x="16" y="45">Shorter is better. Each workload has its own scale.</text>
${rows.map(row).join('\n')}
</svg>
`;
}
