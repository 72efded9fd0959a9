import type { FileData, ModelMessage, ProviderReference } from '#core';

type Bytes = string | Uint8Array | ArrayBuffer;
type TaggedFile = Exclude<FileData, { type: 'url' }> | { type: 'url'; url: URL };

type SharedItem<Item> = Item extends { type: 'file' } ? Item & { data: TaggedFile } : Item;

type SharedOutput<Output> = Output extends { type: 'content'; value: Array<infer Item> }
  ? Omit<Output, 'value'> & { value: Array<SharedItem<Item> & { type: 'text' | 'file' | 'custom' }> }
  : Output;

type SharedPart<Part> = Part extends { type: 'tool-call' }
  ? Part & { input: unknown }
  : Part extends { type: 'tool-result'; output: infer Output }
    ? Omit<Part, 'output'> & { output: SharedOutput<Output> }
    : Part extends { type: 'file' }
      ? Omit<Part, 'data'> & { data: Bytes | URL | TaggedFile | ProviderReference }
      : Part extends { type: 'reasoning-file' }
        ? Omit<Part, 'data'> & { data: Bytes | URL }
        : Part extends { type: 'image' }
          ? Omit<Part, 'image'> & { image: Bytes | URL | ProviderReference }
          : Part;

type SharedContent<Content> = Content extends Array<infer Part> ? Array<SharedPart<Part>> : Content;

type Shared<Message> = Message extends { content: infer Content }
  ? Omit<Message, 'content'> & { content: SharedContent<Content> }
  : never;

/** A `ModelMessage`, typed with only the spellings that the AI SDK has too, so that its helpers take it. */
export type StepMessage = Shared<ModelMessage>;

type AnyPart = { type: Exclude<ModelMessage['content'], string>[number]['type'] };

/** A `ModelMessage`, ours or the AI SDK's, whose types for a file's data differ in ways that do not matter. */
export type ReturnedMessage = ModelMessage | { role: ModelMessage['role']; content: string | AnyPart[] };
