import type { Result } from '../trial.js';
import { headlines, type Headline } from './browser-report.js';
import { cell, valueOf } from './tables.js';

const WIDTH = 840;
const TOP = 64;
const ROW_HEIGHT = 63;
const BAR_LEFT = 240;
const BAR_WIDTH = 300;

const STYLE = `
  text { font: 13px system-ui, sans-serif; fill: #1f2328 }
  .title { font-size: 15px; font-weight: 600 }
  .note { fill: #59636e }
  .toolchat { fill: #2563eb }
  .unmerged { fill: #a5c0f7 }
  .peer { fill: #afb8c1 }`;

function row({ workload, toolchat, onAiSdk, peer }: Headline, index: number): string {
  const top = TOP + index * ROW_HEIGHT;
  const bars = [
    { result: toolchat, kind: 'toolchat', name: 'toolchat' },
    { result: onAiSdk, kind: 'unmerged', name: "toolchat on the AI SDK's stream" },
    { result: peer, kind: 'peer', name: peer?.subject },
  ];
  const longest = Math.max(...bars.map(({ result }) => valueOf(result) || 0));

  const drawn = bars.map(({ result, kind, name }, position) => {
    const y = top + position * 17;
    const width = Math.round((valueOf(result) / longest || 0) * BAR_WIDTH);
    return `<rect class="${kind}" x="${BAR_LEFT}" y="${y}" width="${width}" height="14" rx="2"/>
<text${kind === 'toolchat' ? '' : ' class="note"'} x="${BAR_LEFT + width + 6}" y="${y + 12}">${cell(result)} ms, ${name}</text>`;
  });
  return [`<text x="16" y="${top + 29}">${workload}</text>`, ...drawn].join('\n');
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
<text class="note" x="16" y="45">Shorter is better. Each workload has its own scale. toolchat is &lt;Chat&gt; on its own handler.</text>
${rows.map(row).join('\n')}
</svg>
`;
}
