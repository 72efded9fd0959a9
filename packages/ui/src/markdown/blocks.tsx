import { createElement, memo, useContext, type ReactNode } from 'react';
import { useLabels } from '../settings.js';
import { CodeBlock } from './code-block.js';
import { directionOf } from './direction.js';
import { Footnote } from './footnotes.js';
import { Formula } from './formula.js';
import { groupClass } from './group-class.js';
import { markdownLabels } from './labels.js';
import { elementFor, OptionsContext } from './options.js';
import type { AlertKind, Block, ListItem } from './parse/blocks.js';
import { groupsOf, LINES_PER_GROUP, type Sequence } from './parse/sequence.js';
import { renderPhrase } from './phrase.js';
import { TableView } from './table.js';

/** In a `tight` list's item, a paragraph has no element of its own. */
type Place = 'top' | 'nested' | 'tight';

/** The first groups have no wrapper, so a message of usual length is just its blocks. */
const BARE_GROUPS = 4;

export function renderBlocks(blocks: Sequence<Block>, place: Place): ReactNode {
  const groups = groupsOf(blocks);
  // Most items and quotes hold one block, which is not worth a component round it.
  return groups.flatMap((group, index) =>
    index === 0 && place !== 'top' ? (
      renderGroup(group, place)
    ) : (
      <BlockGroup
        key={`group ${index}`}
        blocks={group}
        place={place}
        className={index < BARE_GROUPS ? undefined : groupClass('blocks', group !== blocks.last)}
      />
    ),
  );
}

function renderGroup(blocks: readonly Block[], place: Place): ReactNode[] {
  return blocks.map((block, key) => <BlockView key={key} block={block} place={place} />);
}

interface BlockGroupProps {
  blocks: readonly Block[];
  place: Place;
  /** Absent on a group that has no wrapper. */
  className: string | undefined;
}

const BlockGroup = memo(function BlockGroup({ blocks, place, className }: BlockGroupProps): ReactNode {
  const children = renderGroup(blocks, place);
  return className ? <div className={className}>{children}</div> : children;
});

const BlockView = memo(function BlockView({ block, place }: { block: Block; place: Place }): ReactNode {
  const options = useContext(OptionsContext);
  // `auto` looks only at text that has no `dir` of its own, so the blocks inside go without.
  const dir = directionOf(block) ?? (place === 'top' ? 'auto' : undefined);
  switch (block.type) {
    case 'paragraph': {
      const phrase = renderPhrase(block.text, block.ending);
      if (place === 'tight') return dir ? <div dir={dir}>{phrase}</div> : phrase;
      return createElement(elementFor('p', options), { dir }, phrase);
    }
    case 'heading':
      return createElement(elementFor(`h${block.level}`, options), { dir }, renderPhrase(block.text, block.ending));
    case 'rule':
      return createElement(elementFor('hr', options));
    case 'quote':
      return createElement(
        elementFor('blockquote', options),
        block.alert ? { dir, className: 'tc-alert', 'data-alert': block.alert } : { dir },
        block.alert && <AlertTitle kind={block.alert} />,
        renderBlocks(block.blocks, 'nested'),
      );
    case 'details':
      return (
        <details dir={dir}>
          {block.summary.text && <summary>{renderPhrase(block.summary.text, block.summary.ending)}</summary>}
          {renderBlocks(block.blocks, 'nested')}
        </details>
      );
    case 'list':
      return groupsOf(block.items).map((items, index) => (
        <ListGroup
          key={index}
          items={items}
          start={block.start === undefined ? undefined : block.start + index * LINES_PER_GROUP}
          tight={block.tight}
          className={index > 0 ? groupClass('items', items !== block.items.last) : undefined}
          dir={dir}
        />
      ));
    case 'table':
      return <TableView table={block} dir={dir ?? 'auto'} />;
    case 'code':
      return <CodeBlock block={block} />;
    case 'math':
      return <Formula text={block.text} />;
    case 'footnote':
      return (
        <Footnote scope={options.id} label={block.label} dir={dir ?? 'auto'}>
          {renderBlocks(block.blocks, 'nested')}
        </Footnote>
      );
  }
});

interface ListGroupProps {
  items: readonly ListItem[];
  start: number | undefined;
  tight: boolean;
  className: string | undefined;
  dir: string | undefined;
}

/** HTML has no element that groups items, so a long list goes on in another list. */
const ListGroup = memo(function ListGroup({ items, start, tight, className, dir }: ListGroupProps): ReactNode {
  const options = useContext(OptionsContext);
  return createElement(
    elementFor(start === undefined ? 'ul' : 'ol', options),
    { dir, start: start === 1 ? undefined : start, className },
    items.map((item, key) => <ItemView key={key} item={item} tight={tight} />),
  );
});

const ItemView = memo(function ItemView({ item, tight }: { item: ListItem; tight: boolean }): ReactNode {
  const element = elementFor('li', useContext(OptionsContext));
  const blocks = renderBlocks(item.blocks, tight ? 'tight' : 'nested');
  const { value, checked } = item;
  if (checked === undefined) return createElement(element, { value }, blocks);
  return createElement(element, { value, className: 'tc-task' }, <TaskBox checked={checked} />, blocks);
});

function AlertTitle({ kind }: { kind: AlertKind }): ReactNode {
  return <p className="tc-alert-title">{useLabels(markdownLabels).alertTitle(kind)}</p>;
}

function TaskBox({ checked }: { checked: boolean }): ReactNode {
  const labels = useLabels(markdownLabels);
  return <input type="checkbox" checked={checked} disabled aria-label={checked ? labels.taskDone : labels.taskOpen} />;
}
