import Database from 'better-sqlite3';
import { createChatHandler } from 'toolchat/server';
import { sqliteStore } from 'toolchat/sql';
import { dollars } from '../../format.js';
import { TEAM_API } from '../../roles.js';
import { database } from '../database.js';
import { teamModel } from '../model.js';
import { runExport } from './export-job.js';
import { signIn } from './sign-in.js';
import { teamTools } from './tools.js';

function startExport(toolCallId: string): void {
  runExport(teamHandler.calls, toolCallId).catch((error: Error) =>
    console.error(`An export was cut short: ${error.message}`),
  );
}

export const teamHandler = createChatHandler({
  basePath: TEAM_API,
  model: teamModel,
  tools: teamTools(startExport),
  // Handlers that share a store carry on each other's replies, so one with other tools has its own.
  store: sqliteStore(new Database(database.memory ? ':memory:' : database.name.replace(/(\.db)?$/, '-team.db'))),
  user: signIn,
  instructions: "You help a shop's support agent in a demo of toolchat. Use a tool whenever one fits, and be brief.",
  toolApproval: {
    refund({ amount }, { session: { org } }) {
      if (amount <= 500) return 'approved';
      const [limit, roles] = amount > 2000 ? [2000, ['manager', 'finance']] : [500, ['manager']];
      const approvers = { roles: roles.map((role) => `${role}:${org}`), count: roles.length };
      return { type: 'user-approval', reason: `This refund is over ${dollars(limit)}.`, approvers };
    },
  },
});
