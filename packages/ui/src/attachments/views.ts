// All that loads with the first file.
export { attachmentStore } from '../../../react/src/attachments/attachment-store.js';
export { StoredFile } from './stored-file.js';
export { Tray } from './tray.js';
