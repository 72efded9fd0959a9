import type { UIMessageChunk } from 'ai';
import fc from 'fast-check';

/** Chunks whose order is fixed. Those of different strands may interleave. */
type Strand = UIMessageChunk[];

const maybe = <T>(arbitrary: fc.Arbitrary<T>): fc.Arbitrary<T | undefined> =>
  fc.option(arbitrary, { nil: undefined, freq: 2 });
const word = fc.string({ unit: fc.constantFrom('a', ' ', '"', '\\', '\n', 'é', '🙂'), maxLength: 4 });
const key = fc.constantFrom('a', 'b', 'c');
const { json, object } = fc.letrec<{ json: unknown; object: object }>((tie) => ({
  json: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, true, 0, -12.5),
    word,
    fc.array(tie('json'), { maxLength: 2 }),
    tie('object'),
  ),
  object: fc.dictionary(key, tie('json'), { noNullPrototype: true }),
}));
const providerMetadata = maybe(fc.record({ provider: object }));

function chunk(
  type: string,
  fields: Record<string, fc.Arbitrary<unknown>> = {},
  fixed: object = {},
): fc.Arbitrary<Strand> {
  return fc.record(fields).map((values) => [{ type, ...fixed, ...values } as UIMessageChunk]);
}

const sequence = (...strands: Array<fc.Arbitrary<Strand>>): fc.Arbitrary<Strand> =>
  fc.tuple(...strands).map((all) => all.flat());
const some = (strand: fc.Arbitrary<Strand>): fc.Arbitrary<Strand> =>
  fc.array(strand, { maxLength: 3 }).map((all) => all.flat());

function text(kind: string, id: string): fc.Arbitrary<Strand> {
  const source = { type: 'source', sourceType: 'url', id: 's1', url: 'https://example.com/' };
  const citations = maybe(fc.constant(kind === 'text' ? [{ source, startIndex: 0 }] : undefined));
  return sequence(
    chunk(`${kind}-start`, { providerMetadata }, { id }),
    some(chunk(`${kind}-delta`, { delta: word, providerMetadata }, { id })),
    chunk(`${kind}-end`, { providerMetadata, citations }, { id }),
  );
}

function toolCall(toolCallId: string, approvalId: string): fc.Arbitrary<Strand> {
  const shared = { dynamic: maybe(fc.boolean()), providerExecuted: maybe(fc.boolean()) };
  return fc.tuple(fc.record(shared), object, fc.integer({ min: 1, max: 9 })).chain(([flags, input, deltaSize]) => {
    const call = { toolCallId, ...flags };
    const named = { ...call, toolName: 'work' };
    const extras = { providerMetadata, toolMetadata: maybe(object) };
    const titled = { ...extras, title: maybe(word) };

    const deltas = JSON.stringify(input).match(new RegExp(`.{1,${deltaSize}}`, 'gu')) ?? [];
    const streamed = sequence(
      chunk('tool-input-start', { ...titled, inputEncoding: maybe(fc.constantFrom('json', 'text')) }, named),
      ...deltas.map((inputTextDelta) => chunk('tool-input-delta', {}, { toolCallId, inputTextDelta })),
    );
    const result = sequence(
      some(chunk('tool-output-available', { ...extras, output: json }, { ...call, preliminary: true })),
      fc.oneof(
        chunk('tool-output-available', { ...extras, output: json }, call),
        chunk('tool-output-error', { ...extras, errorText: word }, call),
      ),
    );
    const request = chunk(
      'tool-approval-request',
      {
        reason: maybe(word),
        approvalDescriptor: maybe(json),
        signature: maybe(word),
        isAutomatic: maybe(fc.boolean()),
        inputSchemaInput: maybe(json),
      },
      { toolCallId, approvalId },
    );
    const decision = (approved: boolean) =>
      chunk('tool-approval-response', { reason: maybe(word), providerMetadata }, { approvalId, approved });
    const ending = fc.oneof(
      result,
      sequence(request, decision(true), result),
      sequence(request, decision(false), chunk('tool-output-denied', {}, { toolCallId })),
    );
    return sequence(
      fc.oneof(streamed, fc.constant([])),
      fc.oneof(
        { weight: 4, arbitrary: sequence(chunk('tool-input-available', titled, { ...named, input }), ending) },
        { weight: 1, arbitrary: chunk('tool-input-error', { ...titled, errorText: word }, { ...named, input }) },
      ),
    );
  });
}

const single = fc.oneof(
  chunk('source-url', { sourceId: key, url: word, title: maybe(word), providerMetadata }),
  chunk('source-document', { sourceId: key, mediaType: word, title: word, filename: maybe(word), providerMetadata }),
  chunk('file', { url: word, mediaType: word, providerMetadata }),
  chunk('reasoning-file', { url: word, mediaType: word, providerMetadata }),
  chunk('custom', { providerMetadata }, { kind: 'provider.thing' }),
  chunk('steering-message', { id: key }, { parts: [{ type: 'text', text: 'Shorter' }] }),
  chunk('message-metadata', { messageMetadata: object }),
  ...['data-a', 'data-b'].map((type) =>
    chunk(type, { id: maybe(key), data: json, transient: maybe(fc.constant(true)) }),
  ),
);

function interleave(strands: Strand[], picks: number[]): Strand {
  const queues = strands.map((strand) => [...strand]);
  return [...picks.flatMap((pick) => queues[pick % queues.length]!.splice(0, 1)), ...queues.flat()];
}

/** Ids of text and calls come again in every step, as with some providers. */
function step(index: number): fc.Arbitrary<Strand> {
  const strands = [
    text('text', '0'),
    text('text', '1'),
    text('reasoning', '0'),
    toolCall('c1', `a${index}`),
    toolCall('c2', `b${index}`),
    some(single),
  ];
  const body = fc
    .tuple(
      fc.tuple(...strands.map((strand) => fc.oneof(strand, fc.constant([])))),
      fc.array(fc.nat(5), { maxLength: 40, size: 'max' }),
    )
    .map(([chosen, picks]) => interleave(chosen, picks));
  const abandoned = fc
    .tuple(body, fc.nat(20))
    .map(([chunks, length]): Strand => [...chunks.slice(0, length), { type: 'reset-step' }]);
  return sequence(chunk('start-step'), fc.oneof(fc.constant([]), abandoned), body, chunk('finish-step'));
}

/** A whole reply in version 7's protocol, with every type of chunk that adds to a message. */
export const legalChunks: fc.Arbitrary<Strand> = sequence(
  chunk('start', { messageId: maybe(key), messageMetadata: maybe(object) }),
  step(1),
  step(2),
  step(3),
  chunk('finish', { messageMetadata: maybe(object) }),
).map((chunks) => JSON.parse(JSON.stringify(chunks)));
