/** Compares two ids so that the greater comes first. */
export const falling = (a: string, b: string): number => Number(a < b) - Number(a > b);
