// A mention is part of a message's text, as `@"Ada" (id: "u1")`. So it is stored, queued and edited with the text,
// and every backend passes it to its model.

/** Someone or something that a message refers to. */
export interface Mention {
  id: string;
  label: string;
}

const MAX_LABEL_LENGTH = 80;
const MENTION = /@("(?:[^"\\\p{Cc}]|\\["\\]|\\u[\da-f]{4})*") \(id: ("(?:[^"\\\p{Cc}]|\\["\\]|\\u[\da-f]{4})*")\)/u;

/** A JSON string that shows all that it holds, and in which no line or tag can start. */
function quote(text: string): string {
  const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const escaped = text
    .replace(/["\\]/g, '\\$&')
    .replace(/[<>\p{C}\p{Zl}\p{Zp}]/gu, (character) => character.split('').map(escape).join(''));
  return `"${escaped}"`;
}

/** A mention as message text. Somebody else may have written its label, so that is cut to one short line and quoted. */
export function writeMention({ id, label }: Mention): string {
  // The two joiners are part of Persian words and of emoji.
  const line = label.replace(/(?:(?!\p{Join_Control})[\s\p{Cc}\p{Cf}])+/gu, ' ');
  return `@${quote(Array.from(line.trim()).slice(0, MAX_LABEL_LENGTH).join('').trim())} (id: ${quote(id)})`;
}

/** A message's text as its plain pieces and its mentions. A person can type any id, so check their right to it. */
export function splitMentions(text: string): Array<string | Mention> {
  const pieces = text.split(MENTION);
  return pieces.flatMap<string | Mention>((piece, index) => {
    if (index % 3 === 0) return piece || [];
    return index % 3 === 1 ? { label: JSON.parse(piece) as string, id: JSON.parse(pieces[index + 1]!) as string } : [];
  });
}

/** A message's text with each mention as `@Ada`, for a title or a preview. */
export function withoutMentionIds(text: string): string {
  return splitMentions(text)
    .map((piece) => (typeof piece === 'string' ? piece : `@${piece.label}`))
    .join('');
}
