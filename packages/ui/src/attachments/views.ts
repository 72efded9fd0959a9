// All that loads with the first file.
export { attachmentStore } from '#react';
export { StoredFile } from './stored-file.js';
export { Tray } from './tray.js';
