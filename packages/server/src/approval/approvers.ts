import { compact, isRecord, type Approvers } from '#core';

/** Whoever decides: an id, and the roles that the app gives them. */
export interface Approver {
  id: string;
  name?: string;
  roles?: string[];
}

const isNames = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((name) => typeof name === 'string' && name !== '');

/** A policy's `approvers`, in one spelling. It throws on any that nobody could meet, so that the call fails and does not hang. */
export function checkApprovers(given: unknown, requester: string | undefined): Approvers {
  const { users = [], roles = [], count = 1 } = isRecord(given) ? given : ({} as Record<string, unknown>);
  if (!isNames(users) || !isNames(roles) || users.length + roles.length === 0) {
    throw new TypeError('approvers must name `users` or `roles`, as lists of strings.');
  }
  if (typeof count !== 'number' || !Number.isInteger(count) || count < 1) {
    throw new TypeError(`approvers.count must be a whole number from 1. It is ${String(count)}.`);
  }
  if (requester === undefined) {
    throw new TypeError('approvers needs createChatHandler, which keeps the request for them.');
  }
  if (roles.length === 0 && new Set(users.filter((id) => id !== requester)).size < count) {
    throw new TypeError(
      `approvers needs ${count} of its \`users\`, but names fewer. The person who asks never counts.`,
    );
  }
  const sorted = (names: string[]): string[] | undefined => (names.length > 0 ? [...new Set(names)].sort() : undefined);
  return compact({ users: sorted(users), roles: sorted(roles), count });
}

/** The names under which a store finds requests. A user and a role that are spelt alike stay apart. */
export function approverNames({ users = [], roles = [] }: Approvers): string[] {
  return [...users.map((id) => `user:${id}`), ...roles.map((role) => `role:${role}`)];
}

export const namesOf = ({ id, roles }: Approver): string[] => approverNames({ users: [id], roles });

/** Whether someone is one of a request's approvers. The person who asked never is. */
export function isApprover(approver: Approver, approvers: Approvers | undefined, requester: string): boolean {
  const names = approverNames(approvers ?? {});
  return approver.id !== requester && namesOf(approver).some((name) => names.includes(name));
}
