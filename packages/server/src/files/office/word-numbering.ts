import type { Archive } from './archive.js';
import { ancestor, mark, type XmlElement } from './xml.js';

const LEVELS = 9;
const ROMAN = { m: 1000, cm: 900, d: 500, cd: 400, c: 100, xc: 90, l: 50, xl: 40, x: 10, ix: 9, v: 5, iv: 4, i: 1 };

type Level = XmlElement['marks'];

/** Gives the label of the next paragraph in a list, such as `-` or `3.2`. */
export type NextLabel = (listId: string | undefined, level: number) => string | undefined;

function roman(count: number): string {
  const [numeral, value] = Object.entries(ROMAN).find(([, size]) => size <= count) ?? [];
  return value ? numeral + roman(count - value) : '';
}

function formatCount(count: number, format = ''): string {
  const style = /^(lower|upper)(Letter|Roman)$/.exec(format);
  if (!style || !(count >= 1 && count < 4000)) return String(count);
  const letter = String.fromCharCode(97 + ((count - 1) % 26));
  const label = style[2] === 'Roman' ? roman(count) : letter.repeat(Math.ceil(count / 26));
  return style[1] === 'upper' ? label.toUpperCase() : label;
}

/** Word stores no number with a paragraph, yet people ask about "clause 3.2", so the numbers are counted here. */
export async function readNumbering(archive: Archive, path: string | undefined): Promise<NextLabel> {
  const levels = new Map<string, Level>();
  /** A list names its definition, and may start some levels again. */
  const lists = new Map<string | undefined, XmlElement['marks']>();
  const counts = new Map<string | undefined, Array<number | undefined>>();

  if (path) {
    await archive.foldList(path, (element) => {
      const { name, attributes, marks, parent } = element;
      if (name === 'start' || name === 'numFmt' || name === 'lvlText') {
        mark(element, 'lvl', { [name]: attributes.val?.slice(0, 100) });
      }
      if (name === 'lvl' && parent?.name === 'abstractNum') {
        levels.set(`${parent.attributes.abstractNumId} ${attributes.ilvl}`, marks);
      }
      if (name === 'lvl' && parent?.name === 'lvlOverride') {
        levels.set(`list ${ancestor(element, 'num')?.attributes.numId} ${attributes.ilvl}`, marks);
      }
      if (name === 'abstractNumId') mark(element, 'num', { definition: attributes.val });
      if (name === 'startOverride') mark(element, 'num', { [`restart ${parent?.attributes.ilvl}`]: attributes.val });
      if (name === 'num') lists.set(attributes.numId, marks);
    });
  }

  return (listId, level) => {
    const list = lists.get(listId);
    if (!list || !(level >= 0 && level < LEVELS)) return undefined;
    const levelAt = (index: number): Level =>
      levels.get(`list ${listId} ${index}`) ?? levels.get(`${list.definition} ${index}`) ?? {};
    const startAt = (index: number): number => Number(levelAt(index).start ?? 1);

    // Lists with one definition count on from each other. Deeper levels start again.
    const current = (counts.get(list.definition) ?? []).slice(0, level + 1);
    current[level] = Number(list[`restart ${level}`] ?? (current[level] ?? startAt(level) - 1) + 1);
    list[`restart ${level}`] = undefined;
    counts.set(list.definition, current);

    const { numFmt, lvlText = '' } = levelAt(level);
    if (numFmt === 'bullet') return '-';
    return lvlText.replace(/%([1-9])/g, (_, digit: string) => {
      const index = Number(digit) - 1;
      return formatCount(current[index] ?? startAt(index), levelAt(index).numFmt);
    });
  };
}
