// An escape, a whole character class, the start of a named group, a count, or one character.
const TOKEN =
  /\\[pPu]\{[^}]*\}|\\u[\da-fA-F]{4}|\\x[\da-fA-F]{2}|\\k<\w+>|\\.|\[(?:\\.|[^\]\\])*\]|\(\?P?<\w+>|\{\d+,?\d*\}|./gsu;
const ANCHORS: Record<string, string> = { '\\A': '^', '\\Z': '$', '\\z': '$' };
const SETS = /^\\[dDwWsSpP]/;

const otherCase = (text: string): string => (text === text.toLowerCase() ? text.toUpperCase() : text.toLowerCase());
const isLetter = (token = ''): boolean => /^\p{L}$/u.test(token) && otherCase(token).length === token.length;

/** Unicode mode refuses an escape that is not needed, such as `\-` or `\_`. */
function literal(token: string): string {
  return /^\\[^a-zA-Z\d]$/u.test(token) ? `\\u{${token.codePointAt(1)?.toString(16)}}` : token;
}

function rewriteClass(token: string, ignoresCase: boolean): string {
  const members = token.slice(1, -1).match(/\\[pPu]\{[^}]*\}|\\u[\da-fA-F]{4}|\\x[\da-fA-F]{2}|\\?./gsu) ?? [];
  const start = members[0] === '^' ? `[${members.shift()}` : '[';
  let written = '';
  for (let index = 0; index < members.length; index++) {
    const [from = '', dash, to] = members.slice(index, index + 3);
    const isRange = dash === '-' && to !== undefined && !SETS.test(from) && !SETS.test(to);
    const ends = isRange ? [from, to] : [from];
    written += ends.map((end) => (end === '-' ? '\\-' : literal(end))).join('-');
    if (ignoresCase && ends.every(isLetter)) written += ends.map(otherCase).join('-');
    if (isRange) index += 2;
  }
  return `${start}${written}]`;
}

/**
 * Says in JavaScript's Unicode mode, which the validator uses, what a pattern written for Python, Go or Java means.
 * Schemas from MCP servers and OpenAPI documents are full of those.
 */
export function toUnicodePattern(pattern: string): string {
  const ignoresCase = /^\^?\(\?i\)/.test(pattern);
  return (ignoresCase ? pattern.replace('(?i)', '') : pattern).replace(TOKEN, (token) => {
    if (token.length > 1 && token.startsWith('[')) return rewriteClass(token, ignoresCase);
    if (token.startsWith('(?P<')) return token.replace('P', '');
    if (/^[{}\]]$/.test(token)) return `\\${token}`;
    return ignoresCase && isLetter(token) ? `[${token}${otherCase(token)}]` : (ANCHORS[token] ?? literal(token));
  });
}
