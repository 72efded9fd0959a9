import fc from 'fast-check';
import { generateText } from 'toolchat/server';
import { scriptedModel } from 'toolchat/testing';
import { expect, test } from 'vitest';
import { sentParts } from '../loop/test-support/fixtures.js';
import { bytesOf, parseDataUrl } from './data-url.js';
import { filesApp } from './test-support/files-app.js';

test.each([
  ['a stray percent sign', 'data:text/csv,rate%0A50%', 'rate\n50%'],
  ['raw and escaped letters', 'data:text/csv;charset=utf-8,K%C3%B6ln,Zoë', 'Köln,Zoë'],
  ['capitals', 'DATA:Text/CSV;BASE64,YSxi', 'a,b'],
  ['escaped base64', 'data:text/csv;base64,YSxiPg%3D%3D', 'a,b>'],
])('the handler and generateText read a data URL with %s alike', async (_, url, text) => {
  const file = { type: 'file', mediaType: 'text/csv', filename: 'a.csv' } as const;
  const app = await filesApp();
  await app.send([{ ...file, url }]);
  const model = scriptedModel(['Seen.']);
  await generateText({ model, messages: [{ role: 'user', content: [{ ...file, data: url }] }] });

  const expected = [`[The file "a.csv" (text/csv):]\n${text}`];
  expect(app.texts()).toEqual(expected);
  expect(sentParts(model, 'text').map((part) => part.text)).toEqual(expected);
});

test('a data URL gives the bytes that fetch gives', async () => {
  const piece = fc.constantFrom('%', '%4', '%41', '%fF', '%00', '%g1', '4', 'a', ',', ';', 'é', '😀');
  const property = fc.asyncProperty(fc.array(piece), async (pieces) => {
    const url = `data:text/plain,${pieces.join('')}`;
    expect(bytesOf(parseDataUrl(url).data)).toEqual(new Uint8Array(await (await fetch(url)).arrayBuffer()));
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});
