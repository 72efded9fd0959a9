/** Text in a form that compares equal in any letter case. Lower case alone fails on the Greek final sigma. */
export function foldCase(text: string): string {
  return text.toLowerCase().toUpperCase();
}
