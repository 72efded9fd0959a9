// @vitest-environment jsdom
import { render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { tool } from 'toolchat';
import { anonymous, createChatHandler, memoryStore } from 'toolchat/server';
import { inProcessTransport, scriptedModel } from 'toolchat/testing';
import { Chat } from 'toolchat/ui';
import { expect, test, vi } from 'vitest';
import { z } from 'zod';

test('a refund waits for approval, then runs once', async () => {
  const execute = vi.fn(() => ({ refunded: true }));
  const tools = { refund: tool({ inputSchema: z.object({ order: z.string() }), needsApproval: true, execute }) };
  const model = scriptedModel([{ toolCalls: [{ toolName: 'refund', input: { order: 'A-17' } }] }, 'Refunded.']);
  const handler = createChatHandler({ model, tools, store: memoryStore(), user: anonymous() });
  render(<Chat transport={inProcessTransport(handler)} />);

  await userEvent.type(screen.getByRole('textbox', { name: 'Message' }), 'Refund my order{Enter}');
  const approve = await screen.findByRole('button', { name: 'Approve' });
  expect(execute).not.toHaveBeenCalled();
  await userEvent.click(approve);
  await screen.findByText('Refunded.', { selector: 'p' });
  expect(execute).toHaveBeenCalledTimes(1);
});
