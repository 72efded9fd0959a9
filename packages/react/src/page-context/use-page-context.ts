import { useEffect, useState } from 'react';
import { MAX_CONTEXT_LENGTH } from '#core';
import { useBrowserLayoutEffect } from '../parts/dom.js';
import { pageContextSlot } from './slot.js';
import { setSharedContext } from './use-shared-context.js';

interface Offer {
  name: string;
  label: string | undefined;
  /** Nothing, if the value is not JSON. */
  json: string | undefined;
}

const NOT_SHARED = '"[Not shared: too large, or not JSON.]"';
const offers = new Map<object, Offer>();

function jsonOf(value: unknown): string | undefined {
  try {
    return JSON.stringify(value);
  } catch {
    return undefined;
  }
}

/** The context as JSON, put together from that of each value. */
function writeContext(values: Array<Pick<Offer, 'name' | 'json'>>): string {
  return `{${values.map(({ name, json = NOT_SHARED }) => `${JSON.stringify(name)}:${json}`).join()}}`;
}

/** Drops the values that do not fit. The person cannot shrink the page's data, so it must never block their message. */
function withinLimit(wanted: Offer[]): Offer[] {
  const withNoValues = writeContext(wanted.map(({ name }) => ({ name, json: undefined })));
  let room = MAX_CONTEXT_LENGTH - withNoValues.length;
  return wanted.map((offer) => {
    const growth = (offer.json?.length ?? Infinity) - NOT_SHARED.length;
    if (growth > room) return { ...offer, json: undefined };
    room -= growth;
    return offer;
  });
}

function publish(): void {
  // Of two with one name, the later mounted wins.
  const byName = new Map(Array.from(offers.values(), (offer) => [offer.name, offer]));
  const fitted = withinLimit([...byName.values()]);
  pageContextSlot.current = JSON.parse(writeContext(fitted));
  setSharedContext(fitted.map(({ name, label, json }) => ({ name, label, isShared: json !== undefined })));
}

/**
 * Shares a JSON value with every chat on the page, for as long as the component is mounted. It goes with each message
 * that the person sends, and `undefined` shares nothing. `<Chat>` shows the `label` in its composer.
 */
export function usePageContext(name: string, value: unknown, { label }: { label?: string } = {}): void {
  const [owner] = useState({});
  const isOffered = value !== undefined;
  const json = jsonOf(value);

  // Added during the commit, so that a sibling that sends on mount finds it.
  useBrowserLayoutEffect(() => {
    if (isOffered) offers.set(owner, { name, label, json });
    else offers.delete(owner);
    publish();
  }, [owner, name, label, json, isOffered]);
  // Removed by a passive effect, which React cleans up when <Activity> hides it, but not while it is suspended.
  useEffect(
    () => () => {
      offers.delete(owner);
      publish();
    },
    [owner],
  );
}
