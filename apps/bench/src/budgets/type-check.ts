import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { benchPath } from '../build.js';
import { toolApp, type TypedLibrary } from './tool-app.js';

const FOLDER = benchPath('dist/types');

const COMPILER_OPTIONS = {
  strict: true,
  noEmit: true,
  skipLibCheck: true,
  target: 'es2023',
  module: 'preserve',
  types: [],
  paths: {
    toolchat: ['./toolchat/core/src/index.d.ts'],
    'toolchat/*': ['./toolchat/*/src/index.d.ts'],
    '#*': ['./toolchat/*/src/internal.d.ts'],
  },
};

function tsc(...args: string[]): string {
  const compiler = benchPath('../../node_modules/typescript/bin/tsc');
  const { stdout, stderr } = spawnSync(process.execPath, [compiler, ...args], { encoding: 'utf8' });
  return stdout + stderr;
}

/** An app sees toolchat's declarations, as it does the AI SDK's, and not its source. */
export function emitDeclarations(): void {
  tsc('-p', benchPath('../../tsconfig.build.json'), '--emitDeclarationOnly', '--outDir', `${FOLDER}/toolchat`);
}

export interface TypeCheck {
  errors: string[];
  instantiations: number;
  milliseconds: number;
}

/** Checks an app with `toolCount` tools on one thread, where the count of instantiations is always the same. */
export function typeCheck(library: TypedLibrary, toolCount: number): TypeCheck {
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(`${FOLDER}/app.ts`, toolApp(library, toolCount));
  writeFileSync(`${FOLDER}/tsconfig.json`, JSON.stringify({ compilerOptions: COMPILER_OPTIONS, files: ['app.ts'] }));

  const output = tsc('-p', FOLDER, '--extendedDiagnostics', '--singleThreaded');
  const figure = (name: string): number => Number(new RegExp(`^${name}:\\s+([\\d.]+)`, 'm').exec(output)?.[1]);
  return {
    errors: output.match(/error TS.*/g) ?? [],
    instantiations: figure('Instantiations'),
    milliseconds: figure('Total time') * 1000,
  };
}
