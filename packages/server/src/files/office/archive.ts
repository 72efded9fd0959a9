import { unzipRaw, type ZipEntry } from 'unzipit';
import { encodingOf, FileError, formatBytes, type RawFile } from '#core';
import { xmlFolder, type Fold } from './xml.js';

/** Only the XML that is read counts, so pictures and videos do not. */
const MAX_UNPACKED_BYTES = 50 * 1024 * 1024;
const MAX_LIST_BYTES = 10 * 1024 * 1024;
const MAX_SECONDS = 10;

/** A link from one part of an Office file to another, or to a web page. */
export interface Relationship {
  /** The last word of its type, such as `worksheet`. */
  type: string;
  target: string;
}

/** The zipped parts of one Office file, and the limits on reading them. */
export class Archive {
  readonly #deadline = Date.now() + MAX_SECONDS * 1000;
  #unpackedBytes = 0;

  private constructor(
    private readonly filename: string,
    private readonly entries: Map<string, ZipEntry>,
    private readonly maxTextLength: number,
  ) {}

  static async open({ filename, bytes }: RawFile, maxTextLength: number): Promise<Archive> {
    const { entries } = await unzipRaw(bytes);
    return new Archive(filename, new Map(entries.map((entry) => [entryKey(entry.name), entry])), maxTextLength);
  }

  /** Call it before a text is built, because a short file can repeat a long string a million times. */
  checkLength(length: number): void {
    if (length <= this.maxTextLength) return;
    const limit = this.maxTextLength.toLocaleString('en');
    throw new FileError(
      'too_long',
      `"${this.filename}" has more text than the limit of ${limit} characters. Attach a part.`,
    );
  }

  /** Reads one part, and gives what `fold` makes of its root element. */
  async fold(path: string, fold: Fold): Promise<string> {
    const entry = this.entries.get(entryKey(path));
    if (!entry) throw new Error(`The part ${path} is missing.`);
    // The stream fails if the part turns out to be longer than this.
    this.#unpackedBytes += entry.size;
    if (this.#unpackedBytes > MAX_UNPACKED_BYTES) {
      throw this.#tooLarge(`unpacks to over ${formatBytes(MAX_UNPACKED_BYTES)}`);
    }

    const folder = xmlFolder((element) => {
      const text = fold(element);
      this.checkLength((element.parent?.content.length ?? 0) + (text?.length ?? 0));
      return text;
    });
    let decoder: TextDecoder | undefined;
    for await (const chunk of await entry.stream({ chunkSize: 64 * 1024 })) {
      if (Date.now() > this.#deadline) throw this.#tooLarge(`takes over ${MAX_SECONDS} seconds to read`);
      decoder ??= new TextDecoder(encodingOf(chunk), { fatal: true });
      folder.write(decoder.decode(chunk, { stream: true }));
    }
    return folder.end();
  }

  /** Like `fold`, for a part such as the styles, of which an object is kept for each item. */
  async foldList(path: string, fold: Fold): Promise<string> {
    const size = this.entries.get(entryKey(path))?.size ?? 0;
    if (size > MAX_LIST_BYTES) {
      throw this.#tooLarge(`has over ${formatBytes(MAX_LIST_BYTES)} of styles, links or chart data`);
    }
    return this.fold(path, fold);
  }

  /** The links of a part by their ids. Those of the file itself have the empty path. */
  async relationships(path: string): Promise<Map<string, Relationship>> {
    const found = new Map<string, Relationship>();
    const listPath = path.replace(/[^/]*$/, (name) => `_rels/${name}.rels`);
    if (!this.entries.has(entryKey(listPath))) return found;
    await this.foldList(listPath, ({ name, attributes: { Id = '', Type = '', Target = '', TargetMode } }) => {
      if (name !== 'Relationship') return;
      const type = Type.slice(Type.lastIndexOf('/') + 1);
      const isLink = TargetMode === 'External' || type === 'hyperlink';
      found.set(Id, { type, target: isLink ? Target : new URL(Target, `file:///${path}`).pathname.slice(1) });
    });
    return found;
  }

  #tooLarge(cause: string): FileError {
    return new FileError('too_large', `"${this.filename}" ${cause}. Attach a part of it.`);
  }
}

/** Names of parts ignore case, and may be percent-encoded on either side. */
function entryKey(path: string): string {
  return new URL(path, 'file:///').pathname.toLowerCase();
}

export function targetsOf(relationships: Map<string, Relationship>, ...types: string[]): string[] {
  return [...relationships.values()].filter(({ type }) => types.includes(type)).map(({ target }) => target);
}
