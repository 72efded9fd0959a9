import { execSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { build } from 'vite';

rmSync('dist', { recursive: true, force: true });
execSync('tsc -p tsconfig.build.json', { stdio: 'inherit' });

// One stylesheet, left readable: people look here for the names to override.
await build({
  configFile: false,
  logLevel: 'warn',
  build: {
    emptyOutDir: false,
    cssMinify: false,
    rollupOptions: { input: 'packages/ui/src/styles/index.css', output: { assetFileNames: 'ui.css' } },
  },
});
