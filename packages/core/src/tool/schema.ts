/** A plain JSON Schema. */
export type JSONSchema = { readonly [keyword: string]: unknown };

export interface SchemaIssue {
  readonly message: string;
  readonly path?: ReadonlyArray<PropertyKey | { readonly key: PropertyKey }> | undefined;
}

type StandardResult<T> =
  | { readonly value: T; readonly issues?: undefined }
  | { readonly issues: readonly SchemaIssue[] };

/** The part of Standard Schema that toolchat reads. It is small, which keeps type checking quick. */
export interface StandardSchema<T = unknown> {
  readonly '~standard': {
    readonly validate: (value: unknown) => StandardResult<unknown> | Promise<StandardResult<unknown>>;
    readonly types?: { readonly output: T } | undefined;
  };
}

type WrapperResult<T> = { success: true; value: T } | { success: false; error: Error };

/** What the AI SDK's `jsonSchema()` and its provider packages make. */
export interface SchemaWrapper<T = unknown> {
  readonly _type: T;
  readonly jsonSchema: unknown;
  readonly validate?: (value: unknown) => WrapperResult<T> | PromiseLike<WrapperResult<T>>;
}

/** Zod 4, any other Standard Schema, plain JSON Schema, or one of the AI SDK's schema objects. */
export type Schema<T = unknown> = StandardSchema<T> | SchemaWrapper<T> | (() => SchemaWrapper<T>) | JSONSchema;

type ValueOf<S> = S extends { readonly _type: infer T } ? T : S extends StandardSchema<infer T> ? T : never;

/** The type of the values that a schema gives. */
export type InferSchema<S> = [ValueOf<S>] extends [never] ? unknown : ValueOf<S>;
