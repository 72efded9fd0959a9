import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { filesApp, inline } from './test-support/files-app.js';
import { docx, officeFile, paragraph, xlsx } from './test-support/office-files.js';

const compound = (stream: string): Buffer<ArrayBuffer> =>
  Buffer.concat([Buffer.from('d0cf11e0a1b11ae1', 'hex'), Buffer.from(`${stream}\0`, 'utf16le')]);
const letter = docx(paragraph('Dear Zoë'));
const padded = docx(' '.repeat(51 * 1024 * 1024));
const cells = (cell: (index: number) => string): string =>
  Array.from({ length: 5000 }, (_, index) => cell(index)).join('');

/** The zip's directory says that the last part is small. */
function understated(bytes: Buffer): Buffer<ArrayBuffer> {
  const copy = Buffer.from(bytes);
  copy.writeUInt32LE(100, copy.lastIndexOf('PK\x01\x02') + 24);
  return copy;
}

describe.each(['an upload', 'a data URL'])('an Office file, as %s,', (way) => {
  async function attach(bytes: Buffer<ArrayBuffer>, name: string) {
    const app = await filesApp();
    const part = way === 'an upload' ? await app.upload(bytes, name) : inline(bytes, name);
    const { status, body } = await app.send([part]);
    if (status !== 200) throw new Error(body);
    return app.texts();
  }

  test.each(['a.docx', 'A.DOCM', 'misnamed.xls'])('reaches the model as text when it is called %s', async (name) => {
    expect(await attach(letter, name)).toEqual([`[The file "${name}" (text/markdown):]\nDear Zoë`]);
  });

  test.each([
    ['a.xlsx', 'locked with a password', compound('EncryptedPackage')],
    ['a.doc', 'an old Word document (.doc). Save it as .docx', compound('WordDocument')],
    ['renamed.xlsx', 'an old Excel workbook (.xls). Save it as .xlsx', compound('Workbook')],
    ['a.ppt', 'an old PowerPoint presentation (.ppt)', compound('PowerPoint Document')],
    ['a.xlsb', 'a binary workbook (.xlsb)', officeFile('xl/workbook.bin', {})],
    ['cut.docx', 'is damaged', letter.subarray(0, -30)],
    ['partless.docx', 'is damaged', officeFile('word/document.xml', {})],
    ['unclosed.docx', 'is damaged', officeFile('word/document.xml', { 'word/document.xml': '<w:document><w:p>' })],
    ['deep.docx', 'is damaged', docx('<w:p>'.repeat(100_000))],
    ['wide.docx', 'is damaged', docx(`${paragraph('a')}<w:p a="${'&lt;'.repeat(600_000)}"/>`)],
    ['blank.docx', 'has no text in it', docx('<w:p/>')],
    ['padded.docx', 'unpacks to over 50 MB', padded],
    ['understated.docx', 'is damaged', understated(padded)],
    ['long.docx', 'more text than the limit of 200,000', docx(paragraph('word '.repeat(50_000)))],
    [
      'repeated.xlsx',
      'more text than the limit',
      xlsx({
        strings: [`<t>${'x'.repeat(30_000)}</t>`],
        sheets: { 'name="a"': cells(() => '<row><c t="s"><v>0</v></c></row>') },
      }),
    ],
  ])('is refused when it is %s: %s', async (name, cause, bytes) => {
    await expect(attach(bytes, name)).rejects.toThrow(cause);
  });
});

test('reading is given up after ten seconds', async () => {
  const app = await filesApp();
  let now = Date.now();
  const clock = vi.spyOn(Date, 'now').mockImplementation(() => (now += 1000));
  onTestFinished(() => clock.mockRestore());
  await expect(app.upload(docx('<w:p/>'.repeat(200_000)), 'a.docx')).rejects.toThrow('takes over 10 seconds to read');
});

test('a file is unpacked once however many turns follow, and downloads as it came', async () => {
  const app = await filesApp();
  const bytes = docx(paragraph('Only once'));
  const part = await app.upload(bytes, 'a.docx');
  const unpack = vi.spyOn(globalThis, 'DecompressionStream');
  onTestFinished(() => unpack.mockRestore());
  await app.send([part]);
  await app.send([{ type: 'text', text: 'Again.' }]);
  expect([app.texts()[0], unpack.mock.calls]).toEqual([expect.stringContaining('Only once'), []]);
  expect(Buffer.from(await (await app.http(part.url)).arrayBuffer())).toEqual(bytes);
});

test('an old file that was stored earlier becomes a note, and its thread goes on', async () => {
  const app = await filesApp();
  await app.send([await app.upload(letter, 'a.doc')]);
  vi.spyOn(app.store, 'getFile').mockResolvedValue({
    id: 'a',
    filename: 'a.doc',
    mediaType: '',
    bytes: compound('WordDocument'),
  });
  expect((await app.send([{ type: 'text', text: 'Again.' }])).body).toContain('"finish"');
  expect(app.texts()[0]).toContain('is an old Word document');
});

test('a file with any byte changed is read or refused, and never fails the server', async () => {
  const onError = vi.fn<() => void>();
  const app = await filesApp({ onError });
  const property = fc.asyncProperty(fc.nat(letter.length - 1), fc.nat(255), async (index, byte) => {
    const response = await app.post(letter.with(index, byte), 'a.docx');
    expect([201, 400, 413, 415], await response.text()).toContain(response.status);
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
  expect(onError).not.toHaveBeenCalled();
});
