export { agUiTransport, type AgUiTransportOptions } from './ag-ui-transport.js';
export type { AgUiDataTypes } from './shared-data.js';
