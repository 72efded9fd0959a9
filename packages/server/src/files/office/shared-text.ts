import type { Archive, Relationship } from './archive.js';
import { cellText, table, tableRow } from './table.js';
import { ancestor, mark, type Fold, type XmlElement } from './xml.js';

const MAX_COLUMNS = 64;

/** A chart as the values that it was last drawn from, one series after another. */
async function readChart(archive: Archive, path: string): Promise<string> {
  const text = await archive.foldList(path, (element) => {
    const { name, content, attributes, marks } = element;
    if (name === 't' || name === 'v') return element.text;
    if (name === 'title') return `${content}\n`;
    if (name === 'tx' && element.parent?.name === 'ser') return mark(element, 'ser', { title: content });
    if (name === 'pt') {
      const side = ancestor(element, 'cat', 'xVal') ? 'label' : ancestor(element, 'val', 'yVal') && 'value';
      return side ? mark(element, 'ser', { [`${side} ${attributes.idx}`]: content }) : content;
    }
    if (name !== 'ser') return content;
    const points = Object.keys(marks).filter((key) => key.startsWith('value '));
    const rows = points.map((key) => tableRow([marks[key.replace('value', 'label')] ?? '', marks[key]!]));
    return table(tableRow(['', marks.title ?? '']) + rows.join(''));
  });
  return `\n[Chart]\n${text}\n`;
}

/** The words of a SmartArt diagram, without its shape. */
async function readDiagram(archive: Archive, path: string): Promise<string> {
  const text = await archive.fold(path, ({ name, text: own, content }) => {
    if (name === 'p') return content && `- ${content}\n`;
    return name === 't' && !content ? own.trim() && own : content;
  });
  return `\n[Diagram]\n${text}\n`;
}

function link(text: string, url: string | undefined): string {
  return url && text.trim() && url !== text ? `[${text}](${url})` : text;
}

/** Formatting is dropped, unless the words mean something else without it: 10⁶, or a price that is struck out. */
function runText({ content, marks }: XmlElement, links: Map<string, Relationship>): string {
  if (!content.trim()) return content;
  // A footnote's number is raised too.
  const script = content.startsWith('[^') ? undefined : marks.script;
  const raised = script ? `<${script}>${content}</${script}>` : content;
  return link(marks.struck ? `~~${raised}~~` : raised, links.get(marks.link ?? '')?.target);
}

/** The fold for what documents and slides have in common: runs, tables, links, equations, pictures and charts. */
export async function sharedFold(archive: Archive, links: Map<string, Relationship>): Promise<Fold> {
  const drawings = new Map<string | undefined, string>();
  for (const [id, { type, target }] of links) {
    if (type === 'chart') drawings.set(id, await readChart(archive, target));
    if (type === 'diagramData') drawings.set(id, await readDiagram(archive, target));
  }

  return (element) => {
    const { name, attributes, content, marks } = element;
    switch (name) {
      case 't':
        return element.text;
      case 'r':
        return runText(element, links);
      case 'br':
      case 'cr':
        return '\n';
      case 'hyperlink':
        return link(content, links.get(attributes.id ?? '')?.target);
      case 'hlinkClick':
        return mark(element, 'r', { link: attributes.id });

      case 'gridSpan':
        return mark(element, 'tc', { span: attributes.val });
      case 'gridBefore':
        return '|'.repeat(Math.min(Number(attributes.val), MAX_COLUMNS));
      case 'tc':
        return cellText(content) + '|'.repeat(Math.min(Number(marks.span) || 1, MAX_COLUMNS));
      case 'tr':
        return content && `|${content}\n`;
      case 'tbl':
        return table(content);

      case 'num':
        return `(${content})`;
      case 'den':
        return `/(${content})`;
      case 'sup':
        return content && `^(${content})`;
      case 'sub':
        return content && `_(${content})`;
      case 'rad':
        return `√(${content})`;
      case 'd':
        return `(${content})`;

      case 'docPr':
        return mark(element, 'drawing', { description: attributes.descr });
      case 'cNvPr':
        return mark(element, 'pic', { description: attributes.descr });
      case 'pic':
      case 'imagedata': {
        const description = marks.description || ancestor(element, 'drawing')?.marks.description;
        return `[A picture was left out${description ? `: ${description}` : ''}]\n`;
      }
      case 'chart':
      case 'relIds':
        return drawings.get(attributes.id ?? attributes.dm);
      // The same content again, for older programs.
      case 'Fallback':
        return element.parent?.content ? '' : content;
      default:
        return content;
    }
  };
}
