import { TEAM_API } from '../roles.js';
import { getAccount, type Account } from './accounts.js';
import { modelLabel } from './model.js';
import { handler } from './route.js';
import { buildSite } from './site.js';
import { teamHandler } from './team/route.js';
import { withTeamCookie } from './team/sign-in.js';

/** What the bar at the top of each page shows. */
export interface Session extends Account {
  model: string;
}

const site = await buildSite();

export async function app(request: Request): Promise<Response> {
  const { hostname, pathname, searchParams } = new URL(request.url);
  // Another site can point its own name at this machine, and so spend the model's key.
  if (hostname !== '127.0.0.1' && hostname !== 'localhost') {
    return new Response('The demo answers only at 127.0.0.1 and localhost.', { status: 403 });
  }
  if (pathname.startsWith('/api/chat')) return handler(request);
  if (pathname.startsWith(TEAM_API)) return teamHandler(request);
  if (pathname === '/team') return withTeamCookie(request, site(pathname));
  if (pathname === '/api/session') {
    const user = await (searchParams.has('team') ? teamHandler : handler).user(request);
    const session: Session = { model: modelLabel, ...getAccount(user) };
    return Response.json(session, { headers: { 'cache-control': 'no-store' } });
  }
  return site(pathname);
}
