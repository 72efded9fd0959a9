/** The people of a visitor's make-believe company. */
export const ROLES = { agent: 'Support agent', manager: 'Manager', finance: 'Finance' };
export type Role = keyof typeof ROLES;

/** Stands in for signing in. A real app never lets the browser say what role it has. */
export const ROLE_HEADER = 'x-demo-role';
export const TEAM_API = '/api/team';
