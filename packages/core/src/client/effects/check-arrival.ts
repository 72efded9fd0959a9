import { hasCode, type ChatError } from '../../errors.js';
import { isTimeout } from '../../protocol/request.js';
import type { Backend } from '../backend.js';

/** What became of a command whose request failed. One that is `refused` has not arrived, and no longer can. */
export async function checkArrival(
  { remote }: Backend,
  commandId: string,
  error: ChatError,
): Promise<'arrived' | 'refused' | 'unknown'> {
  if (!remote || !hasCode(error, 'network', 'interrupted', 'server_error', 'bad_response')) return 'refused';
  // Neither a server that has kept silent for a minute, nor a sign-in page, is worth another wait just now.
  if (error.code === 'bad_response' || isTimeout(error)) return 'unknown';
  const arrived = await remote.recall([commandId]).catch(() => undefined);
  if (!arrived) return 'unknown';
  return arrived.includes(commandId) ? 'arrived' : 'refused';
}
