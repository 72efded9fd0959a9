import { createHash } from 'node:crypto';

const SKIES = ['Sunny', 'Partly cloudy', 'Cloudy', 'Rain'] as const;
const MONTHS = Array.from({ length: 12 }, (_, index) => new Date(2000, index).toLocaleString('en', { month: 'long' }));

export type Sky = (typeof SKIES)[number];

interface Conditions {
  celsius: number;
  sky: Sky;
}

interface Weather extends Conditions {
  city: string;
  forecast: Array<Conditions & { day: string }>;
}

interface Rainfall {
  city: string;
  months: Array<{ month: string; millimetres: number }>;
}

/** A made-up number from 0 to `count - 1`, which is the same whenever the seed is. */
export function pick(count: number, ...seed: Array<string | number>): number {
  return createHash('sha256').update(seed.join().toLowerCase()).digest().readUInt16BE() % count;
}

export function sampleWeather(city: string): Weather {
  const conditionsOn = (day: number): Conditions => ({
    celsius: 8 + pick(18, city) + pick(6, city, day),
    sky: SKIES[pick(SKIES.length, city, 'sky', day)]!,
  });
  const forecast = [1, 2, 3, 4, 5].map((day) => {
    const date = new Date(Date.now() + day * 24 * 60 * 60 * 1000);
    return { day: date.toLocaleDateString('en-US', { weekday: 'short' }), ...conditionsOn(day) };
  });
  return { city, ...conditionsOn(0), forecast };
}

export function sampleRainfall(city: string): Rainfall {
  const months = MONTHS.map((month, index) => {
    const season = 1 + Math.cos(((index - pick(12, city)) * Math.PI) / 6);
    return { month, millimetres: Math.round(12 + season * (25 + pick(30, city)) + pick(18, city, month)) };
  });
  return { city, months };
}
