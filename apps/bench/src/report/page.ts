import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { cpus, totalmem, type } from 'node:os';
import { browser } from '../browser/tab.js';
import { benchPath } from '../build.js';

const PAGE = benchPath('../../docs/performance.md');
const IMAGES = benchPath('../../docs/images');
const PACKAGES = ['ai', '@ai-sdk/react', 'streamdown', '@assistant-ui/react', '@tanstack/ai', '@tanstack/ai-react'];

function version(folder: string): string {
  return (JSON.parse(readFileSync(benchPath(`${folder}/package.json`), 'utf8')) as { version: string }).version;
}

export async function environment(): Promise<string> {
  const peers = PACKAGES.map((name) => `\`${name}\` ${version(`node_modules/${name}`)}`);
  const tools = [
    `React ${version('../../node_modules/react')}`,
    `TypeScript ${version('../../node_modules/typescript')}`,
    `Chromium ${(await browser()).version()}`,
    `Node ${process.versions.node}`,
  ];
  const machine = `${cpus().length} cores of ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GiB, ${type()}`;
  return `- Peers: ${peers.join(', ')}\n- Run with: ${tools.join(', ')}\n- Machine: ${machine}`;
}

/** Replaces what the page has between `<!-- name -->` and `<!-- /name -->`. */
export function writeSection(name: string, markdown: string): void {
  const section = new RegExp(`(?<=<!-- ${name} -->)[^]*(?=<!-- /${name} -->)`);
  writeFileSync(
    PAGE,
    readFileSync(PAGE, 'utf8').replace(section, () => `\n\n${markdown}\n\n`),
  );
  execFileSync(benchPath('../../node_modules/.bin/oxfmt'), [PAGE], { cwd: benchPath('../..') });
}

export function writeChart(svg: string): void {
  mkdirSync(IMAGES, { recursive: true });
  writeFileSync(`${IMAGES}/performance.svg`, svg);
}
