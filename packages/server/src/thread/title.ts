import { messageText, withoutMentionIds, type UIMessage } from '#core';

export const MAX_TITLE_LENGTH = 200;
const DEFAULT_TITLE_LENGTH = 60;

const graphemes = new Intl.Segmenter();

/** One line, cut between whole characters if it is longer than `length`. */
export function cleanTitle(text: string, length = MAX_TITLE_LENGTH): string {
  const line = text
    .trimStart()
    .slice(0, length * 4)
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  if (line.length <= length) return line;
  const end = graphemes.segment(line).containing(length - 1)?.index;
  return `${line.slice(0, end).trimEnd()}…`;
}

export function titleFrom(message: UIMessage): string {
  const file = message.parts.find((part) => part.type === 'file');
  return cleanTitle(withoutMentionIds(messageText(message)).trim() || (file?.filename ?? ''), DEFAULT_TITLE_LENGTH);
}
