import { readFileSync } from 'node:fs';

export const guide = readFileSync(new URL('guide.md', import.meta.url), 'utf8');
export const quadratic = readFileSync(new URL('quadratic.md', import.meta.url), 'utf8');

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
