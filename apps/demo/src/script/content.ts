import { readFileSync } from 'node:fs';
import type { ScriptedReply } from 'toolchat/testing';

export const guide = readFileSync(new URL('guide.md', import.meta.url), 'utf8');

export const blueSky: ScriptedReply = {
  reasoning:
    'This is Rayleigh scattering, which grows with the inverse fourth power of the wavelength. ' +
    'For 450 nm against 700 nm, that is a factor of nearly six. ' +
    'Violet scatters even more, so I should say why the sky is not violet.',
  text:
    'Air scatters short waves of light far more than long ones. Blue light is scattered **nearly six times** as much ' +
    'as red, so it reaches you from every part of the sky.\n\n' +
    'Violet scatters more still, but sunlight holds less of it, and our eyes are less sensitive to it.',
  sources: [
    { title: 'Rayleigh scattering', url: 'https://en.wikipedia.org/wiki/Rayleigh_scattering' },
    { title: 'Diffuse sky radiation', url: 'https://en.wikipedia.org/wiki/Diffuse_sky_radiation' },
  ],
};

const DAYS = [
  ['Walk the old town', 'Dinner near the hotel'],
  ['Visit the main museum', 'Sunset from a viewpoint'],
  ['Browse a food market', 'Take a cooking class'],
  ['Take a train out of town', 'Have an early night'],
  ['Hire a bike in the park', 'Find some live music'],
  ['Tour the galleries', 'See a show'],
  ['Sleep in, then brunch', 'Try the street food'],
];
const MAX_DAYS = 31;

/** The input of `showTable`, for a trip to anywhere. */
export function itinerary(place: string, wantedDays: number): { title: string; columns: string[]; rows: string[][] } {
  const days = Math.min(Math.max(wantedDays, 1), MAX_DAYS);
  return {
    title: `${days === 1 ? 'A day' : `${days} days`} in ${place}`,
    columns: ['Day', 'Morning', 'Evening'],
    rows: Array.from({ length: days }, (_, index) => [String(index + 1), ...DAYS[index % DAYS.length]!]),
  };
}
