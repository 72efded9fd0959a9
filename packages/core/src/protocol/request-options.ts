/** A value, or a function that gives it when a request is made. */
export type Resolvable<T> = T | (() => T | PromiseLike<T>);

/** Extra headers and body fields. Given to `sendMessage`, they go with every request of that turn. */
export interface RequestOptions {
  headers?: Resolvable<HeadersInit | undefined>;
  body?: Resolvable<object | undefined>;
}
