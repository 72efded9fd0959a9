import fc from 'fast-check';
import { splitMentions, writeMention } from 'toolchat';
import { expect, test } from 'vitest';

const anyText = fc.string({
  unit: fc.oneof(
    fc.constantFrom('"', '\\', '\n', '\u2028', '\u202E', '\u{E0041}', '\uD83D', '<', '@"', '") (id: "', '")', ' '),
    fc.string({ unit: 'grapheme', maxLength: 3 }),
  ),
  size: 'medium',
});

test('whatever its label and id hold, a mention is one quoted line that reads back as one mention', () => {
  fc.assert(
    fc.property(anyText, anyText, (id, label) => {
      const written = writeMention({ id, label });
      expect(written).not.toMatch(/[<>\p{C}\p{Zl}\p{Zp}]/u);
      const [before, mention, after, ...rest] = splitMentions(`Ask ${written} now`);
      expect([before, mention, after, rest]).toEqual(['Ask ', { id, label: expect.any(String) as string }, ' now', []]);
      expect(typeof mention === 'object' && writeMention(mention)).toBe(written);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('a label is cut to 80 characters, and keeps its script', () => {
  const labelOf = (label: string): unknown => splitMentions(writeMention({ id: '1', label }))[0];
  expect(labelOf('a'.repeat(500))).toEqual({ id: '1', label: 'a'.repeat(80) });
  expect(labelOf('می\u200Cخواهم 👩‍👩‍👧')).toEqual({ id: '1', label: 'می\u200Cخواهم 👩‍👩‍👧' });
});

test.each(['@ada', '@"Ada"', '@"A\\x" (id: "1")', '@"A\nB" (id: "1")'])('%j is only text', (text) => {
  expect(splitMentions(text)).toEqual([text]);
});
