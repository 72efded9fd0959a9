import { execSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { build } from 'vite';

rmSync('dist', { recursive: true, force: true });
execSync('tsc -p tsconfig.build.json', { stdio: 'inherit' });

// The stylesheets are left readable: people look there for the names to override.
for (const name of ['ui', 'inspector', 'layout']) {
  await build({
    configFile: false,
    logLevel: 'warn',
    build: {
      emptyOutDir: false,
      cssMinify: false,
      rollupOptions: { input: `packages/${name}/src/styles/index.css`, output: { assetFileNames: `${name}.css` } },
    },
  });
}
