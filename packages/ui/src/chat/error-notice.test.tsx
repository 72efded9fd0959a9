// @vitest-environment jsdom
import { cleanup, render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { Chat } from 'toolchat/ui';
import { afterEach, expect, test } from 'vitest';
import { manualTransport } from '../test-support/manual-transport.js';
import '../test-support/with-extras.js';

afterEach(cleanup);

test.each([
  ['', 0],
  ['Half an answer', 1],
])(
  'a reply that fails after "%s" has %i Regenerate beside Retry, and one once that is dismissed',
  async (text, count) => {
    const backend = manualTransport();
    render(<Chat transport={backend} storageKey={false} />);
    await userEvent.type(screen.getByRole('textbox'), 'Hi{Enter}');
    backend.begin();
    backend.write(text);
    backend.push({ type: 'error', errorText: 'Down' }, { type: 'finish' });

    await screen.findByRole('button', { name: 'Retry' });
    expect(screen.queryAllByRole('button', { name: 'Regenerate' })).toHaveLength(count);
    await userEvent.click(screen.getByRole('button', { name: 'Dismiss' }));
    await screen.findByRole('button', { name: 'Regenerate' });
  },
);
