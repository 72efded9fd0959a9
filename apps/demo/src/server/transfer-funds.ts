import { tool } from 'toolchat';
import { z } from 'zod';
import { dollars } from '../format.js';
import { withdraw } from './accounts.js';

export const transferFunds = tool({
  title: 'Send money',
  description: 'Send play money, in dollars. The app asks for approval where it is needed.',
  inputSchema: z.object({ to: z.string().min(1), amount: z.number().positive().multipleOf(0.01) }),
  needsApproval: ({ to, amount }) => amount > 100 && `This sends ${dollars(amount)} to ${to}, and cannot be undone.`,
  editable: true,
  allowSimilar: (approved, next) => next.to === approved.to && next.amount <= approved.amount,
  execute: ({ to, amount }, { user }) => ({ to, amount, balance: withdraw(user!, amount) }),
});
