const FILLER =
  /\b(please|thanks|(for )?(today|tonight|tomorrow)|right now|now|currently|at the moment|this (week|year)|by month|each month|like)\b/gi;
const QUESTION_WORDS =
  /\b(what|how|is|it|the|a|an|me|my|show|tell|get|give|check|can|could|you|about|current|here|outside|weather|forecast|temperature|chart|graph|plot|of|rain(fall|ing)?|plan|trip|table|itinerary|book|make|reserve|reservation|booking|days?)\b|['’]s\b|\d+-?|[?!.,]/gi;

const AMOUNT = String.raw`(?<![\w.,]|\d )\$?(?<amount>-?(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?)(?: ?(?:\$|dollars?|bucks|usd))?`;
const NAME = String.raw`(?<to>(?:(?:Dr|Mrs?|Ms)\. )?\p{L}(?:[\p{L}\p{M}\d'’-]| (?=\p{L}))*?)`;
const END = String.raw`(?= (?:and|for|then)\b|[,.?!;](?!\d)|$)`;
const TRANSFERS = new RegExp(`${AMOUNT} (?:over )?(?:to|for) ${NAME}${END}`, 'giu');
const TRANSFERS_BY_NAME = new RegExp(`(?:send|pay|give|wire|transfer) (?:to )?${NAME} ${AMOUNT}${END}`, 'giu');

function withoutFiller(text: string): string {
  return text
    .replace(FILLER, '')
    .replace(/ +/g, ' ')
    .replace(/ (?=[,.?!]|$)/g, '');
}

/** Capitalises a name that was typed in lower case. */
function asName(text: string): string {
  const name = text.trim();
  return name === name.toLowerCase() ? name.replace(/(?<=^|[ -])\p{L}/gu, (first) => first.toUpperCase()) : name;
}

/** The place in "the weather in Tokyo?" or in "Tokyo weather". It is empty when there is none. */
export function readPlace(text: string): string {
  const request = withoutFiller(text);
  const named = /.*\b(?:in|for|at|to) (?!\d)(.+?)(?: (?:for|on|with) .*|[?!].*|[.,]*)$/i.exec(request)?.[1];
  return asName(named ?? request.replace(QUESTION_WORDS, '').replace(/\b(for|in)\b/gi, ''));
}

/** Each transfer in "send 250 to Sam and $40 to Ana" or in "pay Sam 250". */
export function readTransfers(text: string): Array<{ to: string; amount: number }> {
  const request = withoutFiller(text);
  const byName = [...request.matchAll(TRANSFERS_BY_NAME)];
  return (byName.length > 0 ? byName : [...request.matchAll(TRANSFERS)]).map(({ groups }) => ({
    to: asName(groups!.to!),
    amount: Number(groups!.amount!.replaceAll(',', '')),
  }));
}

/** The task in "add buy milk to my list" or in "mark buy milk as done". */
export function readTask(text: string): string {
  const title = text
    .replace(/^.*?\b(add( a)?( task)?( to)?|remind me to|mark|complete|finish(ed)?|(tick|check) off):? /i, '')
    .replace(/( to (my|the) (list|tasks)| (as )?(done|completed?))?(,? please)?[.?!]*$/i, '')
    .replace(/["“”]/g, '');
  return title.charAt(0).toUpperCase() + title.slice(1);
}
