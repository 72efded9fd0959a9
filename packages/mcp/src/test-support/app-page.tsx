import { createRoot } from 'react-dom/client';
import { createMcpApp, McpApp } from 'toolchat/mcp/react';
import { Chat } from 'toolchat/ui';
import 'toolchat/ui.css';
import { config } from 'zod';

config({ jitless: true });
document.cookie = 'secret=1';

const sandboxUrl = new URLSearchParams(location.search).get('sandbox');
const components = { McpApp: sandboxUrl ? createMcpApp({ sandboxUrl }) : McpApp };
createRoot(document.querySelector('#root')!).render(<Chat api="/api/chat" components={components} />);
