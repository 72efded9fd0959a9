import { fileURLToPath } from 'node:url';
import { build, mergeConfig, type InlineConfig, type Rolldown } from 'vite';
import { sourceAliases } from '../../../vite.config.js';

/** A path inside this app. */
export const benchPath = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** A production build, whatever `NODE_ENV` is. */
export async function bundle(config: InlineConfig): Promise<Rolldown.RolldownOutput> {
  const production: InlineConfig = {
    configFile: false,
    root: benchPath(''),
    logLevel: 'error',
    define: { 'process.env.NODE_ENV': '"production"' },
    oxc: { jsx: { development: false } },
    resolve: { alias: sourceAliases },
  };
  return (await build(mergeConfig(production, config))) as Rolldown.RolldownOutput;
}
