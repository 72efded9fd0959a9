import { ToolError } from 'toolchat';
import { dollars } from '../format.js';
import { database } from './database.js';

/** A visitor's play money and sample drafts. */
export interface Account {
  balance: number;
  drafts: number;
}

const OPENING_ACCOUNT: Account = { balance: 5000, drafts: 3 };

database.exec('create table if not exists accounts (user text primary key, cents integer, drafts integer)');
const select = database.prepare<[string], Account>(
  'select cents / 100.0 as balance, drafts from accounts where user = ?',
);
const replace = database.prepare('replace into accounts values (:user, round(:balance * 100), :drafts)');

export function getAccount(user: string | undefined): Account {
  return (user && select.get(user)) || OPENING_ACCOUNT;
}

/** Gives the new balance. */
export function withdraw(user: string, amount: number): number {
  const { balance, drafts } = getAccount(user);
  if (amount > balance) throw new ToolError(`The balance is only ${dollars(balance)}.`);
  replace.run({ user, balance: balance - amount, drafts });
  return getAccount(user).balance;
}

/** Gives the number of drafts that are left. */
export function deleteDraft(user: string): number {
  const { balance, drafts } = getAccount(user);
  if (drafts === 0) throw new ToolError('There are no drafts left.');
  replace.run({ user, balance, drafts: drafts - 1 });
  return drafts - 1;
}
