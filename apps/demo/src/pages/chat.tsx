import { InspectorActions } from 'toolchat/inspector';
import 'toolchat/inspector.css';
import { ChatApp } from 'toolchat/ui';
import type { ChatMessage } from '../server/tools.js';
import { chatData, chatTools } from './chat-tools.js';
import { commands, mentions } from './composer.js';
import { mount } from './shell.js';
import { starters } from './starters.js';
import { useThreadInUrl } from './use-thread-in-url.js';

const markdown = { mermaid: () => import('mermaid') };
const components = { Actions: InspectorActions };

function App() {
  const [id, setId] = useThreadInUrl();
  return (
    <ChatApp<ChatMessage>
      id={id}
      onIdChange={setId}
      tools={chatTools}
      data={chatData}
      starters={starters}
      mentions={mentions}
      commands={commands}
      markdown={markdown}
      labels={{ placeholder: 'Ask anything, or type @ or /' }}
      components={components}
      feedback
      autoFocus
    />
  );
}

mount('Chat', <App />);
