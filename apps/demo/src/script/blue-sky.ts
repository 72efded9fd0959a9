import type { Citation } from 'toolchat';
import type { ScriptedStep } from 'toolchat/testing';

const REASONING =
  'This is Rayleigh scattering, which grows with the inverse fourth power of the wavelength. ' +
  'For 450 nm against 700 nm, that is a factor of nearly six. ' +
  'Violet scatters even more, so I should say why the sky is not violet.';

const TEXT =
  'Air scatters short waves of light far more than long ones. Blue light is scattered **nearly six times** as much ' +
  'as red, so it reaches you from every part of the sky.\n\n' +
  'Violet scatters more still, but sunlight holds less of it, and our eyes are less sensitive to it.';

function citeWikipedia(title: string, after: string): Citation {
  const url = `https://en.wikipedia.org/wiki/${title.replaceAll(' ', '_')}`;
  return {
    source: { type: 'source', sourceType: 'url', id: url, url, title },
    endIndex: TEXT.indexOf(after) + after.length,
  };
}

const citations = [
  citeWikipedia('Rayleigh scattering', 'long ones.'),
  citeWikipedia('Diffuse sky radiation', 'the sky.'),
];

function block(kind: 'reasoning' | 'text', text: string, ending: object = {}) {
  return [
    { type: `${kind}-start` as const, id: kind },
    ...text.split(/(?<= )/).map((delta) => ({ type: `${kind}-delta` as const, id: kind, delta })),
    { type: `${kind}-end` as const, id: kind, ...ending },
  ];
}

/** The raw parts of a model's stream, because a citation belongs to the end of its text. */
export const blueSky: ScriptedStep = {
  parts: [
    ...block('reasoning', REASONING),
    ...block('text', TEXT, { citations }),
    ...citations.map(({ source }) => source),
    {
      type: 'finish',
      finishReason: { unified: 'stop', raw: undefined },
      usage: {
        inputTokens: { total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0 },
        outputTokens: { total: 0, text: 0, reasoning: 0 },
      },
    },
  ],
};
