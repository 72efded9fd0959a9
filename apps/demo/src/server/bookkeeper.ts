import { tool } from 'toolchat';
import { agentTool } from 'toolchat/server';
import { z } from 'zod';
import { transferFunds } from './transfer-funds.js';

const listBills = tool({
  title: 'Bills',
  description: "The person's unpaid bills. They are sample data, and come back after they are paid.",
  inputSchema: z.object({}),
  execute: () => [
    { to: 'City Water', amount: 48.2, isOverdue: false },
    { to: 'Northwind Energy', amount: 132.5, isOverdue: true },
    { to: 'Fibre Broadband', amount: 39, isOverdue: false },
  ],
});

// A sub-agent. Its transfers ask for approval as the assistant's do, and get the same receipt.
export const bookkeeper = agentTool({
  title: 'Bookkeeper',
  description: "Looks through the person's bills, and pays those that it is told to.",
  instructions: 'You are a bookkeeper. Do the task with your tools, and report in one sentence.',
  tools: { listBills, transferFunds },
});
