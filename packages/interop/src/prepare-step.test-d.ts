import { pruneMessages } from 'ai';
import { streamText } from 'toolchat/server';
import { scriptedModel } from 'toolchat/testing';

streamText({
  model: scriptedModel([]),
  prompt: 'Go',
  prepareStep: ({ messages }) => ({ messages: pruneMessages({ messages, reasoning: 'all' }) }),
});
