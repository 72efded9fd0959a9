// The one entry, `#server`, through which the other packages import this one. It is not public.
export { fromBase64 } from './base64.js';
export { digest } from './digest.js';
export * from './loop/tools-beside.js';
export * from './model/language-model.js';
export * from './prompt/model-output.js';
export { CALL_ENDED, RECORD_LABEL } from './prompt/news.js';
export * from './run/chunk-merger.js';
export * from './store/chat-store.js';
export * from './store/search.js';
export * from './store/upgrade-thread.js';
export { fileCharge } from './files/stored-files.js';
