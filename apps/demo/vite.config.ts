import { defineConfig } from 'vite';
import { sourceAliases } from '../../vite.config.js';

export default defineConfig({
  // An app that installs toolchat needs no aliases.
  resolve: { alias: sourceAliases },
  build: {
    // The Content-Security-Policy allows no data: URL for the icon.
    assetsInlineLimit: 0,
    rolldownOptions: { input: ['index.html', 'popup.html', 'custom.html', 'team.html'] },
  },
});
