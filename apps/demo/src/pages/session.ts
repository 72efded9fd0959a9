import { useQuery } from '@tanstack/react-query';
import type { Session } from '../server/app.js';

export const SESSION_KEY = ['session'];

async function fetchSession(): Promise<Session> {
  // The Team page signs its visitors in by itself, so they have another account there.
  const response = await fetch(location.pathname === '/team' ? '/api/session?team' : '/api/session');
  if (!response.ok) throw new Error(`The session did not load: ${response.status}`);
  return response.json();
}

/** An ordinary query of the app's. Tools refresh it by listing its key in `invalidates`. */
export function useSession(): Session | undefined {
  return useQuery({ queryKey: SESSION_KEY, queryFn: fetchSession }).data;
}
