import { ChatApp } from 'toolchat/ui';
import type { ChatMessage } from '../server/tools.js';
import { chatData, chatTools } from './chat-tools.js';
import { mount } from './shell.js';
import { starters } from './starters.js';
import { useThreadInUrl } from './use-thread-in-url.js';

function App() {
  const [id, setId] = useThreadInUrl();
  return (
    <ChatApp<ChatMessage> id={id} onIdChange={setId} tools={chatTools} data={chatData} starters={starters} autoFocus />
  );
}

mount('Chat', <App />);
