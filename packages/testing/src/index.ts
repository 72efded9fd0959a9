export { storeContract, type StoreContractCase } from './store-contract.js';
export { toolPart, type ToolPartOptions } from './tool-part.js';
