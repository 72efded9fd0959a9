import { createHash, randomUUID } from 'node:crypto';
import { ROLE_HEADER, ROLES, type Role } from '../../roles.js';

type TeamSession = { id: string; name: string; org: string; roles: string[] };

const secretOf = ({ headers }: Request): string | undefined =>
  /(?:^|;\s*)demo_team=([\w-]{36})(?:;|$)/.exec(headers.get('cookie') ?? '')?.[1];

/** Gives a new visitor a company of their own. */
export function withTeamCookie(request: Request, response: Response): Response {
  const cookie = `demo_team=${randomUUID()}; Path=/; Max-Age=31536000; HttpOnly; SameSite=Lax`;
  if (!secretOf(request)) response.headers.append('set-cookie', cookie);
  return response;
}

/** The company is in every id and role, so one visitor's manager never sees another's requests. */
export function signIn(request: Request): TeamSession | null {
  const secret = secretOf(request);
  const role = request.headers.get(ROLE_HEADER) ?? 'agent';
  if (!secret || !Object.hasOwn(ROLES, role)) return null;
  // Ids reach the page, so they must not hold the secret itself.
  const org = createHash('sha256').update(secret).digest('base64url').slice(0, 22);
  return { id: `${org}:${role}`, name: ROLES[role as Role], org, roles: [`${role}:${org}`] };
}
