import { createElement, memo, useContext, useMemo, useState, type ReactNode } from 'react';
import { CitationMark } from './citations.js';
import { FootnoteLink } from './footnotes.js';
import { Formula } from './formula.js';
import { groupClass } from './group-class.js';
import { linkProps } from './link-props.js';
import { elementFor, OptionsContext, ReferencesContext, type Options } from './options.js';
import type { Ending, Phrase, Target } from './parse/blocks.js';
import { plainText, type Inline } from './parse/inlines.js';
import { isPlain, parseInline } from './parse/parse-inline.js';
import { PhraseSplitter, PIECE_LENGTH } from './parse/split-phrase.js';
import { SafeImage } from './safe-image.js';

/** The elements of some inline markdown. */
export function renderPhrase(text: string, ending: Ending): ReactNode {
  if (text.length > PIECE_LENGTH) return <LongPhrase text={text} ending={ending} />;
  return isPlain(text) ? text : <ShortPhrase text={text} ending={ending} />;
}

function LongPhrase({ text, ending }: Phrase): ReactNode {
  const [splitter] = useState(() => new PhraseSplitter());
  const pieces = splitter.split(text);
  return pieces.map((piece, index) => {
    const settled = index < pieces.length - 1;
    return (
      <span key={index} className={groupClass('piece', settled)}>
        <ShortPhrase text={piece} ending={settled ? 'whole' : ending} />
      </span>
    );
  });
}

const ShortPhrase = memo(function ShortPhrase({ text, ending }: Phrase): ReactNode {
  const options = useContext(OptionsContext);
  const labels = new Set<string>();
  const nodes = parseInline(text, { ending, find: (label) => void labels.add(label) });
  if (!labels.size) return renderInlines(nodes, options);
  return <ReferringPhrase text={text} ending={ending} labels={[...labels]} />;
});

const AWAITED_FOOTNOTE: Target = { url: '' };

/** A phrase with references. It is parsed again only when one of its own definitions arrives. */
function ReferringPhrase({ text, ending, labels }: Phrase & { labels: string[] }): ReactNode {
  const options = useContext(OptionsContext);
  const { find, streaming } = useContext(ReferencesContext);
  // Footnotes are defined last, and their references should not show as brackets until then.
  const lookUp = (label: string): Target | undefined =>
    find(label) ?? (streaming && label.startsWith('^') ? AWAITED_FOOTNOTE : undefined);
  const found = JSON.stringify(labels.map((label) => [label, lookUp(label)]));

  return useMemo(() => {
    const targets = new Map(JSON.parse(found) as [string, Target | null][]);
    return renderInlines(parseInline(text, { ending, find: (label) => targets.get(label) ?? undefined }), options);
  }, [text, ending, found, options]);
}

function renderInlines(nodes: Inline[], options: Options, isInLink = false): ReactNode {
  const children: ReactNode[] = [];
  for (const node of nodes) {
    const child = renderInline(node, children.length, options, isInLink);
    const previous = children.at(-1);
    if (typeof child === 'string' && typeof previous === 'string') children[children.length - 1] = previous + child;
    else children.push(child);
  }
  return children.length === 1 ? children[0] : children;
}

function renderInline(node: Inline, key: number, options: Options, isInLink: boolean): ReactNode {
  switch (node.type) {
    case 'text':
    case 'delimiter':
      return node.text;
    case 'break':
      return <br key={key} />;
    case 'code':
      return createElement(elementFor('code', options), { key, dir: 'ltr' }, node.text);
    case 'math':
      return <Formula key={key} text={node.text} />;
    case 'citation':
      return <CitationMark key={key} index={node.index} />;
    case 'footnote':
      return isInLink ? (
        <sup key={key}>{node.label}</sup>
      ) : (
        <FootnoteLink key={key} scope={options.id} label={node.label} />
      );
    case 'image':
      return (
        <SafeImage
          key={key}
          src={node.target.url}
          alt={plainText(node.children)}
          title={node.target.title}
          isInLink={isInLink}
        />
      );
    case 'link': {
      const props = isInLink ? undefined : linkProps(node.target);
      const children = renderInlines(node.children, options, true);
      return props ? (
        createElement(elementFor('a', options), { key, ...props }, children)
      ) : (
        <span key={key}>{children}</span>
      );
    }
    default:
      return createElement(elementFor(node.type, options), { key }, renderInlines(node.children, options, isInLink));
  }
}
