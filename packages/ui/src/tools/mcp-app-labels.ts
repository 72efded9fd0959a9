/** The strings of `toolchat/mcp/react`. They load only with it. */
export const mcpAppLabels = {
  mcpAppFailed: 'This app could not be shown.',
  mcpAppRetry: 'Try again',
  mcpAppAsksToSend: (title: string): string => `${title} wants to send this message as you`,
  mcpAppAsksToOpen: (title: string, host: string): string => `${title} wants to open ${host}`,
  mcpAppSend: 'Send message',
  mcpAppOpen: 'Open link',
  mcpAppDecline: 'Cancel',
};
