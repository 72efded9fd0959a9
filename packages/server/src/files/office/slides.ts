import { targetsOf, type Archive, type Relationship } from './archive.js';
import { sharedFold } from './shared-text.js';
import { isOn, mark } from './xml.js';

/** Placeholders that every slide repeats. */
const FURNITURE = new Set<string | undefined>(['sldNum', 'sldImg', 'dt', 'hdr', 'ftr']);
const MAX_INDENT = 8;

async function readSlide(archive: Archive, path: string, links: Map<string, Relationship>): Promise<string> {
  const shared = await sharedFold(archive, links);
  return archive.fold(path, (element) => {
    const { name, attributes, content, marks } = element;
    switch (name) {
      case 'pPr':
        return mark(element, 'p', { level: attributes.lvl });
      case 'p':
        return content.trim() && `${'  '.repeat(Math.min(Number(marks.level ?? 0), MAX_INDENT))}${content}\n`;
      case 'rPr': {
        const baseline = Number.parseInt(attributes.baseline ?? '0');
        const script = baseline > 0 ? 'sup' : baseline < 0 ? 'sub' : undefined;
        return mark(element, 'r', { script, struck: /^(sng|dbl)Strike$/.exec(attributes.strike ?? '')?.[0] });
      }
      case 'ph':
        return mark(element, 'sp', { placeholder: attributes.type });
      case 'sp':
        if (!content || FURNITURE.has(marks.placeholder)) return '';
        return /^(title|ctrTitle)$/.test(marks.placeholder ?? '') ? `## ${content}\n` : `${content}\n`;
      case 'sld':
        return `${isOn(attributes.show ?? 'on') ? '' : ' (hidden)'}\n\n${content}`;
      case 'notes':
        return content && `\n[Speaker notes] ${content}`;
      default:
        return shared(element);
    }
  });
}

/** A presentation as Markdown: each slide in the order shown, with its speaker's notes. */
export async function readSlides(archive: Archive, path: string): Promise<string> {
  const slides = await archive.relationships(path);
  const paths: string[] = [];
  await archive.fold(path, ({ name, attributes, parent }) => {
    // Sections list the slides a second time, deeper down.
    if (name === 'sldId' && parent?.parent?.name === 'presentation') paths.push(slides.get(attributes.id!)!.target);
  });

  let text = '';
  for (const [index, slide] of paths.entries()) {
    const links = await archive.relationships(slide);
    text += `\n# Slide ${index + 1}${await readSlide(archive, slide, links)}`;
    const [notes] = targetsOf(links, 'notesSlide');
    if (notes) text += await readSlide(archive, notes, await archive.relationships(notes));
    archive.checkLength(text.length);
  }
  return text;
}
