import { canonicalJson, RunError } from '#core';
import { fromBase64, toBase64 } from '../base64.js';
import type { ToolApprovalStore } from '../store/chat-store.js';
import { processState } from './process-state.js';

type Secret = string | Uint8Array;

/** How approvals are protected when the app keeps the messages. */
export interface SigningSettings {
  /** Signs approval requests. The first of a list signs, and any of them verifies. Default: a key for this process. */
  toolApprovalSecret?: Secret | readonly Secret[];
  /** Who and what an approval is good for, such as the ids of the user and the thread. */
  toolApprovalScope?: string | readonly string[];
  /** Makes each approval single use across processes. Any `ChatStore` will do. */
  toolApprovalStore?: ToolApprovalStore;
}

/** What a signature vouches for. */
export interface SignedCall {
  approvalId: string;
  toolCallId: string;
  toolName: string;
  input: unknown;
  inputSchemaInput: unknown;
  providerExecuted: boolean | undefined;
}

const SIGNATURE = /^(\d{1,16})\.([\w+/]{43}=)$/;
const HMAC = { name: 'HMAC', hash: 'SHA-256' };

function importKey(secret: Secret): Promise<CryptoKey> {
  const bytes = typeof secret === 'string' ? new TextEncoder().encode(secret) : new Uint8Array(secret);
  return crypto.subtle.importKey('raw', bytes, HMAC, false, ['sign', 'verify']);
}

function forgetExpired(): void {
  const state = processState();
  const size = (): number => state.used.size + state.asked.size;
  if (size() < state.sweepAt) return;
  const now = Date.now();
  for (const expiries of [state.used, state.asked]) {
    for (const [token, expiresAt] of expiries) if (expiresAt < now) expiries.delete(token);
  }
  state.sweepAt = size() * 2;
}

export class SignedApprovals {
  readonly #secrets: readonly [Secret, ...Secret[]];

  constructor(private readonly settings: SigningSettings) {
    const [first, ...rest] = [settings.toolApprovalSecret ?? processState().secret].flat();
    if (!first?.length || rest.some((secret) => !secret?.length)) {
      throw new RunError(
        'invalid_options',
        'toolApprovalSecret is empty. Give it a long random string, or leave it out.',
      );
    }
    this.#secrets = [first, ...rest];
  }

  async sign(call: SignedCall, expiresAt: number): Promise<string> {
    const mac = await crypto.subtle.sign(HMAC, await importKey(this.#secrets[0]), this.#payload(call, expiresAt));
    const signature = `${expiresAt}.${toBase64(new Uint8Array(mac))}`;
    if (!this.settings.toolApprovalStore) {
      forgetExpired();
      processState().asked.set(signature, expiresAt);
    }
    return signature;
  }

  /** Without a store, a process knows whether an approval was used only if it made the request, or used it itself. */
  knowsIfUsed(toolCallId: string, signature: string | undefined): boolean {
    const { asked, used } = processState();
    return this.settings.toolApprovalStore !== undefined || asked.has(String(signature)) || used.has(toolCallId);
  }

  /** When the approval expires, or `undefined` if the signature is not ours. */
  async verify(call: SignedCall, signature: string | undefined): Promise<number | undefined> {
    const [, expiry, mac] = SIGNATURE.exec(String(signature)) ?? [];
    if (!mac) return undefined;
    const payload = this.#payload(call, Number(expiry));
    for (const secret of this.#secrets) {
      if (await crypto.subtle.verify(HMAC, await importKey(secret), fromBase64(mac), payload)) return Number(expiry);
    }
    return undefined;
  }

  /** Whether an approval could still be used here. It saves verifying old refusals on every turn. */
  mayBeLive(toolCallId: string, signature: string | undefined): boolean {
    return Number.parseInt(String(signature), 10) > Date.now() && !processState().used.has(toolCallId);
  }

  /** Uses up a verified approval. True for the first caller only. */
  async use(toolCallId: string, expiresAt: number): Promise<boolean> {
    const { used } = processState();
    if (used.has(toolCallId)) return false;
    forgetExpired();
    used.set(toolCallId, expiresAt);
    try {
      const isFirst = (await this.settings.toolApprovalStore?.claimToken(toolCallId, expiresAt)) ?? true;
      // Past its expiry a token may have been forgotten, so being first proves nothing.
      return isFirst && Date.now() < expiresAt;
    } catch (error) {
      used.delete(toolCallId);
      throw error;
    }
  }

  #payload(call: SignedCall, expiresAt: number): Uint8Array<ArrayBuffer> {
    const scope = [this.settings.toolApprovalScope ?? []].flat();
    const fields = { ...call, providerExecuted: call.providerExecuted === true, expiresAt, scope };
    return new TextEncoder().encode(canonicalJson(['toolchat-approval-1', fields]));
  }
}
