import type { PageContext } from '#core';

/** `usePageContext` puts what it shares here, so that a page without it does not load any of its code. */
export const pageContextSlot: { current?: PageContext } = {};
