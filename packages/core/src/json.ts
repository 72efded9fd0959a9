/** Any value that JSON can hold. */
export type JSONValue = null | string | number | boolean | readonly JSONValue[] | JSONObject;

/** A JSON object. A key that holds `undefined` is left out on the wire. */
export type JSONObject = { [key: string]: JSONValue | undefined };

/** Opaque data for a model provider, by provider name. */
export type ProviderMetadata = Record<string, JSONObject>;

type Dropped = undefined | symbol | ((...args: never[]) => unknown);

/** What is left of `T` after a trip through JSON: a `Date` is a string, and methods are gone. */
export type Jsonified<T> = unknown extends T
  ? T
  : T extends string | number | boolean | null
    ? T
    : T extends { toJSON(): infer Json }
      ? Json
      : T extends Dropped | void
        ? null
        : T extends bigint
          ? never
          : JSONValue extends T
            ? T
            : T extends readonly unknown[]
              ? JsonifiedArray<T>
              : T extends ReadonlyMap<unknown, unknown> | ReadonlySet<unknown>
                ? Record<string, never>
                : JsonifiedObject<T>;

// Plain arrays are spelled out so that recursive types resolve lazily.
type JsonifiedArray<T extends readonly unknown[]> = T[number][] extends T
  ? Jsonified<T[number]>[]
  : { -readonly [Index in keyof T]: Jsonified<T[Index]> };

type JsonifiedObject<T> = { [Key in keyof T as KeptKey<Key, T[Key]>]: JsonifiedField<T[Key]> };
type KeptKey<Key, Value> = unknown extends Value ? Key : [Value] extends [Dropped] ? never : Key;
type JsonifiedField<T> = unknown extends T ? T : T extends Dropped ? undefined : Jsonified<T>;

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Reads a key that a model or a person chose, so that `constructor` finds nothing. */
export function ownValue<T>(record: Record<string, T> | undefined, key: string): T | undefined {
  return record && Object.hasOwn(record, key) ? record[key] : undefined;
}

/** A copy without the keys that hold `undefined`. */
export function compact<T extends object>(value: T): T {
  const copy: Partial<T> = {};
  for (const key in value) {
    if (value[key] !== undefined) copy[key] = value[key];
  }
  return copy as T;
}

/** JSON with sorted keys, so that equal values give equal text. */
export function canonicalJson(value: unknown): string {
  return JSON.stringify(value, (_key, item: unknown) =>
    isRecord(item) ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1))) : item,
  );
}

export function isSameJson(a: unknown, b: unknown): boolean {
  const [first, second] = [JSON.stringify(a), JSON.stringify(b)];
  // Sorting the keys is slow, and changes no length.
  return first === second || (first?.length === second?.length && canonicalJson(a) === canonicalJson(b));
}

/** A value as it comes out of JSON, with `null` for `undefined`. It throws on a BigInt or a cycle. */
export function toJson(value: unknown): unknown {
  return typeof value === 'string' ? value : JSON.parse(JSON.stringify(value) ?? 'null');
}
