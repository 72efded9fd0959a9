import type { InferToolInput } from 'toolchat';
import type { ScriptedToolResult } from 'toolchat/testing';
import { dollars } from '../format.js';
import type { Output, tools } from '../server/tools.js';

type Replies = { [Name in keyof typeof tools]: (output: Output<Name>) => string | undefined };

const serverReplies: Replies = {
  weather: ({ city, celsius, sky }) => `${sky} and ${celsius} °C in ${city}, going by the sample data.`,
  askForConfirmation: (isConfirmed) => (isConfirmed ? undefined : 'Okay, I kept your draft.'),
  deleteDraft: ({ draftsLeft }) => `I deleted your draft. You have ${draftsLeft} left.`,
  transferFunds: ({ to, amount, balance }) => `I sent ${dollars(amount)} to ${to}, which leaves ${dollars(balance)}.`,
  bookkeeper: (answer) => `The bookkeeper reports: “${answer}”`,
  localTime: ({ time, timeZone }) => `It is ${time} where you are (${timeZone}). Your browser told me.`,
  rainfall: ({ city, months }) => {
    const wettest = months.reduce((most, next) => (next.millimetres > most.millimetres ? next : most));
    return `In the sample data, the wettest month in ${city} is ${wettest.month}, with ${wettest.millimetres} mm.`;
  },
  showTable: () => 'That is a sample plan. The table filled in while I was writing it.',
  writeDocument: () => 'Here is a sample plan. Its card opens and closes it.',
  listOrders: () => undefined,
  browseOrders: () => 'These are sample orders. The card turns pages and refunds with no help from me.',
  refundOrder: ({ order }) => `I refunded ${order}.`,
  show: () => 'These are sample orders. I typed none of the figures: each one refers to the result of the tool.',
  askForBooking: ({ name, guests, date, time }) =>
    `Thank you, ${name}: a table for ${guests} on ${date} at ${time}. This is a demo, so no restaurant was told.`,
};

const pageReplies = {
  addTask: ({ added }: { added: string }) => `I added “${added}” to your list.`,
  completeTask: ({ completed }: { completed: string }) => `I marked “${completed}” as done.`,
};

const replies: Record<string, (output: never) => string | undefined> = { ...serverReplies, ...pageReplies };

/** What the script says about a tool's result. */
export function afterResult({ toolName, status, input, output }: ScriptedToolResult): string | undefined {
  if (status === 'denied') {
    const { to, amount } = input as InferToolInput<typeof tools.transferFunds>;
    return `Okay, I did not send ${dollars(amount)} to ${to}.`;
  }
  if (status === 'ok') {
    // When the person edits a call before approving it, the model gets the result with a note that says so.
    const { note, result = output } = output as { note?: string; result?: unknown };
    const reply = replies[toolName]?.(result as never);
    return note ? `I saw your edit. ${reply}` : reply;
  }
  if (toolName in pageReplies && String(output).includes('is not available')) {
    return 'Only the Popup page offers the task tools. Ask me there.';
  }
  // A note about an edit comes before the error.
  return `That did not work. ${String(output).split('\n\n').at(-1)}`;
}
