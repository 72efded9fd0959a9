import { targetsOf, type Archive } from './archive.js';
import { sharedFold } from './shared-text.js';
import { readNumbering, type NextLabel } from './word-numbering.js';
import { isOn, mark, type XmlElement } from './xml.js';

type Styles = Map<string | undefined, XmlElement['marks']>;

/** In half points. Text that came from a PDF is full of smaller shifts. */
const MIN_SCRIPT_HEIGHT = 4;
const SCRIPTS = new Map<string | undefined, string>([
  ['superscript', 'sup'],
  ['subscript', 'sub'],
]);

async function readStyles(archive: Archive, path: string | undefined): Promise<Styles> {
  const styles: Styles = new Map();
  if (!path) return styles;
  await archive.foldList(path, (element) => {
    const { name, attributes, marks } = element;
    if (name === 'name' || name === 'numId' || name === 'ilvl') mark(element, 'style', { [name]: attributes.val });
    if (name === 'style') styles.set(attributes.styleId, marks);
  });
  return styles;
}

function paragraph({ content, marks }: XmlElement, styles: Styles, nextLabel: NextLabel): string {
  const { name = '', numId, ilvl = '0' } = { ...styles.get(marks.pStyle), ...marks };
  const label = marks.isDeleted ? undefined : nextLabel(numId, Number(ilvl));
  if (!content.trim()) return '';
  const text = label ? `${label} ${content.trim()}` : content.trim();
  // A style's id is translated with Word, but its name is not.
  const heading = /^title$/i.test(name) ? '1' : /^heading (\d)$/i.exec(name)?.[1];
  if (heading) return `\n${'#'.repeat(Number(heading))} ${text}\n\n`;
  return label ? `${'  '.repeat(Number(ilvl))}${text}\n` : `\n${text}\n\n`;
}

async function readStory(archive: Archive, path: string, styles: Styles, nextLabel: NextLabel): Promise<string> {
  const shared = await sharedFold(archive, await archive.relationships(path));
  return archive.fold(path, (element) => {
    const { name, attributes, content, parent } = element;
    // Tracked changes are read as if accepted, so the formatting that they replaced does not count.
    const isCurrent = !parent?.parent?.name.endsWith('Change');
    switch (name) {
      case 'p':
        return paragraph(element, styles, nextLabel);
      case 'pStyle':
      case 'numId':
      case 'ilvl':
        return isCurrent ? mark(element, 'p', { [name]: attributes.val }) : '';
      case 'vertAlign':
        return isCurrent ? mark(element, 'r', { script: SCRIPTS.get(attributes.val) }) : '';
      // LibreOffice raises or lowers a run by an amount.
      case 'position': {
        const height = Number.parseFloat(attributes.val ?? '0');
        return isCurrent && Math.abs(height) >= MIN_SCRIPT_HEIGHT
          ? mark(element, 'r', { script: height > 0 ? 'sup' : 'sub' })
          : '';
      }
      case 'strike':
      case 'dstrike':
        return isCurrent && isOn(attributes.val ?? 'on') ? mark(element, 'r', { struck: 'yes' }) : '';
      case 'del':
      case 'moveFrom':
        return parent?.name === 'rPr' ? mark(element, 'p', { isDeleted: 'yes' }) : '';
      case 'tab':
        return parent?.name === 'r' ? '\t' : '';
      case 'noBreakHyphen':
        return '-';
      case 'footnoteReference':
      case 'endnoteReference':
      case 'commentReference':
        return `[^${name.replace('Reference', '')}-${attributes.id}]`;
      case 'footnote':
      case 'endnote':
      case 'comment': {
        const author = attributes.author ? `${attributes.author}: ` : '';
        return content.trim() && `[^${name}-${attributes.id}]: ${author}${content.trim()}\n`;
      }
      case 'hdr':
      case 'ftr':
        return content.trim() && `[Page ${name === 'hdr' ? 'header' : 'footer'}] ${content.trim()}\n`;
      default:
        return shared(element);
    }
  });
}

/** A Word document as Markdown: its body, and then its notes, comments, headers and footers. */
export async function readWord(archive: Archive, path: string): Promise<string> {
  const links = await archive.relationships(path);
  const styles = await readStyles(archive, targetsOf(links, 'styles')[0]);
  const nextLabel = await readNumbering(archive, targetsOf(links, 'numbering')[0]);
  // Sections often repeat a header.
  const stories = new Set<string>();
  for (const story of [path, ...targetsOf(links, 'footnotes', 'endnotes', 'comments', 'header', 'footer')]) {
    stories.add(await readStory(archive, story, styles, nextLabel));
    archive.checkLength([...stories].reduce((sum, { length }) => sum + length, 0));
  }
  return [...stories].join('\n');
}
