export type ModelMessage = { role: string; content: unknown };
export type ToolResultOutput = { type: string };
