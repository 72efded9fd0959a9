import type { Page } from 'playwright-core';
import { anonymous, createChatHandler, memoryStore, type ChatHandlerOptions } from 'toolchat/server';
import { scriptedModel } from 'toolchat/testing';
import { expect } from 'vitest';
import { sentParts } from '../../../../server/src/loop/test-support/fixtures.js';
import type { Scene } from '../../test-support/chat-fixture.js';
import type { ChatPages, PageOptions } from '../../test-support/chat-page.js';

export interface Picked {
  name: string;
  mimeType: string;
  buffer: Buffer;
}

export const PIXEL = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';
export const photo = { name: 'photo.png', mimeType: 'image/png', buffer: Buffer.from(PIXEL, 'base64') };
export const sheet = {
  name: 'sales.csv',
  mimeType: 'application/vnd.ms-excel',
  buffer: Buffer.from('\ufeffé,1', 'utf16le'),
};

export const pick = (page: Page, ...files: Picked[]): Promise<void> =>
  page.locator('input[type=file]').setInputFiles(files);
export const ready = (page: Page, count: number): Promise<void> =>
  expect.poll(() => page.locator('.tc-tile[data-status=ready]').count(), { timeout: 30_000 }).toBe(count);
export const isUpload = ({ url }: Request): boolean => new URL(url).pathname.endsWith('/files');

/** Opens a chat on the real handler. `network.intercept` can answer a request in its place. */
export function opener(pages: ChatPages) {
  return async (scene: Scene = {}, options: Partial<ChatHandlerOptions> = {}, pageOptions: PageOptions = {}) => {
    const model = scriptedModel(() => 'Seen.');
    const chat = createChatHandler({ model, store: memoryStore(), user: anonymous(), ...options });
    const network: { intercept?: (request: Request) => Promise<Response> | Response | false } = {};
    const handler = async (request: Request) => network.intercept?.(request) || chat(request);
    const texts = (): string => JSON.stringify(sentParts(model, 'text'));
    return { ...(await pages.open(scene, { handler, ...pageOptions })), chat, model, network, texts };
  };
}
