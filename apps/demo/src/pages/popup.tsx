import { ChatPopup } from 'toolchat/ui';
import type { ChatMessage } from '../server/tools.js';
import { chatTools } from './chat-tools.js';
import { mount } from './shell.js';
import { TaskList } from './task-list.js';

const starters = ['Add buy oat milk to my list', 'Mark water the plants as done', 'What is the weather in Tokyo?'];

mount(
  'Popup',
  <>
    <TaskList />
    <ChatPopup<ChatMessage> tools={chatTools} starters={starters} welcome="What needs doing?" />
  </>,
);
