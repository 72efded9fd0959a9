export { storeContract, type StoreContractCase } from './store-contract.js';
export { toolPart, type ToolPartOptions } from './tool-part.js';
export {
  scriptedModel,
  type Script,
  type ScriptContext,
  type ScriptedModel,
  type ScriptedModelOptions,
  type ScriptedReply,
  type ScriptedStep,
  type ScriptedToolResult,
} from './scripted-model.js';
export { inProcessTransport } from './in-process-transport.js';
