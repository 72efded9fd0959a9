export const DELTA_INTERVAL_MS = 20;
export const DELTAS_PER_STREAM = 500;
/** Streams start evenly over this time, so all of them run together for the rest of their ten seconds. */
export const RAMP_MS = 4000;
/** Each stream is another person's. */
export const USER_HEADER = 'x-user';
