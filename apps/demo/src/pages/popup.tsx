import { ChatPopup } from 'toolchat/ui';
import type { ChatMessage } from '../server/tools.js';
import { chatData, chatTools } from './chat-tools.js';
import { mount } from './shell.js';
import { TaskList } from './task-list.js';

const starters = [
  'What is left to do?',
  'Add buy oat milk to my list',
  'Mark water the plants as done',
  'Send 250 to Sam',
];

mount(
  'Popup',
  <>
    <TaskList />
    <ChatPopup<ChatMessage>
      tools={chatTools}
      data={chatData}
      starters={starters}
      approvals="modal"
      welcome="What needs doing?"
    />
  </>,
);
