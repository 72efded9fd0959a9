'use client';

export { createMcpApp, McpApp, type McpAppOptions } from './react/create-mcp-app.js';
