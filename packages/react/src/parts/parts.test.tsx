// @vitest-environment jsdom
import { cleanup, render, screen, waitFor } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { createRef, type ReactNode } from 'react';
import { createChat, type Chat, type FileUIPart } from 'toolchat';
import {
  ChatProvider,
  Composer,
  ComposerInput,
  CopyButton,
  MessageProvider,
  RegenerateButton,
  SendButton,
  useDraftStore,
  type DraftStore,
} from 'toolchat/react';
import { afterEach, expect, test, vi } from 'vitest';

afterEach(() => {
  cleanup();
  sessionStorage.clear();
  vi.restoreAllMocks();
});

function show(children: ReactNode): Chat {
  const chat = createChat({
    transport: {
      async *send() {
        yield [{ type: 'finish' }];
      },
    },
  });
  render(<ChatProvider chat={chat}>{children}</ChatProvider>);
  return chat;
}

test("the app's handler runs first, and can cancel the part's", async () => {
  const chat = show(
    <Composer onSubmit={(event) => event.preventDefault()}>
      <ComposerInput />
    </Composer>,
  );
  await userEvent.type(screen.getByRole('textbox'), 'Hi{Enter}');
  expect(chat.getState().messages).toEqual([]);
  expect(screen.getByRole<HTMLTextAreaElement>('textbox').value).toBe('Hi');
});

test("asChild gives the behaviour to the app's button, which keeps its own handler and ref", async () => {
  const onClick = vi.fn();
  const ref = createRef<HTMLButtonElement>();
  const chat = show(
    <Composer>
      <ComposerInput />
      <SendButton asChild>
        <button ref={ref} onClick={onClick}>
          Go
        </button>
      </SendButton>
    </Composer>,
  );
  expect(ref.current?.disabled).toBe(true);
  await userEvent.type(screen.getByRole('textbox'), 'Hi');
  await userEvent.click(screen.getByRole('button'));
  expect(onClick).toHaveBeenCalledOnce();
  expect(chat.getState().messages[0]?.parts).toEqual([{ type: 'text', text: 'Hi' }]);
});

test('a draft waits for its uploads, and may be only a file', async () => {
  const file: FileUIPart = { type: 'file', mediaType: 'text/plain', url: '/notes.txt' };
  function Attach({ label, change }: { label: string; change: Parameters<DraftStore['update']>[0] }): ReactNode {
    const draft = useDraftStore();
    return (
      <button type="button" onClick={() => draft.update(change)}>
        {label}
      </button>
    );
  }
  const chat = show(
    <Composer>
      <Attach label="Begin" change={{ files: [file], uploads: 1 }} />
      <Attach label="End" change={{ uploads: 0 }} />
      <ComposerInput />
    </Composer>,
  );
  await userEvent.click(screen.getByText('Begin'));
  await userEvent.type(screen.getByRole('textbox'), '{Enter}');
  expect(chat.getState().messages).toEqual([]);

  await userEvent.click(screen.getByText('End'));
  await userEvent.type(screen.getByRole('textbox'), '{Enter}');
  await waitFor(() => expect(chat.getState().messages[0]?.parts).toEqual([file]));
});

test("CopyButton copies its message's text, and says whether that worked", async () => {
  const user = userEvent.setup();
  const chat = createChat({
    messages: [{ id: 'reply', role: 'assistant', parts: [{ type: 'text', text: '**Hi**' }] }],
  });
  render(
    <ChatProvider chat={chat}>
      <MessageProvider id="reply">
        <CopyButton>{(state) => state}</CopyButton>
      </MessageProvider>
    </ChatProvider>,
  );
  await user.click(screen.getByText('idle'));
  expect((await screen.findByText('copied')).dataset.state).toBe('copied');
  expect(await navigator.clipboard.readText()).toBe('**Hi**');

  vi.spyOn(navigator.clipboard, 'writeText').mockRejectedValue(new Error('Not allowed'));
  await user.click(screen.getByRole('button'));
  await screen.findByText('failed');
});

test('a part outside its parent says which one it needs', () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  expect(() => show(<RegenerateButton />)).toThrow('inside <ThreadMessages>');
});
