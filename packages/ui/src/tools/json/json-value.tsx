import { memo, useMemo, useState, type ReactNode } from 'react';
import { SafeImage } from '../../markdown/safe-image.js';
import { safeUrl } from '../../markdown/safe-url.js';
import { useLabels } from '../../settings.js';
import { ToolIcon } from '../controls.js';
import { fitsAsFields, isNested, Members, Scalar } from '../fields.js';
import { reveal } from '../revealed.js';
import { jsonLabels } from './json-labels.js';
import { JsonTable } from './json-table.js';
import { LongText } from './long-text.js';
import { usePage } from './pager.js';
import { blockTextOf, imageOf, isContent, isTable, MAX_KEY_LENGTH } from './shapes.js';

const MEMBERS_PER_PAGE = 25;
/** How many of one object's nested values start open. Any more would make a wall. */
const OPEN_SIBLINGS = 4;
const TEXT_LENGTH = 1200;
const CELL_TEXT_LENGTH = 160;
const LINK = /^https?:\/\/\S{1,500}$/;

interface JsonValueProps {
  value: unknown;
  /** How many levels start open, this one included. Below zero is a table's cell. */
  levels: number;
}

/** Any JSON value, in the shape that suits it. */
export const JsonValue = memo(function JsonValue({ value, levels }: JsonValueProps): ReactNode {
  const labels = useLabels(jsonLabels);
  const image = imageOf(value);
  if (image) return <SafeImage src={image} alt={labels.resultImage} />;

  const text = blockTextOf(value) ?? value;
  if (typeof text === 'string' && text) {
    return <Text text={text} length={levels < 0 ? CELL_TEXT_LENGTH : TEXT_LENGTH} />;
  }
  // Arithmetic leaves noise in the last digits, as in 0.30000000000000004. The raw view keeps it.
  if (typeof value === 'number' && !Number.isInteger(value)) return <Scalar value={Number(value.toPrecision(15))} />;
  if (!isNested(value)) return <Scalar value={value} />;
  if (isTagList(value)) {
    return (
      <span className="tc-tags">
        {value.map((item, index) => (
          <Scalar key={index} value={item} />
        ))}
      </span>
    );
  }
  return <Nested value={value} levels={levels} />;
});

function isTagList(value: object): value is unknown[] {
  const isShort = (item: unknown): boolean => !isNested(item) && String(item).length <= 24 && !LINK.test(String(item));
  return Array.isArray(value) && value.length > 0 && value.length <= 12 && value.every(isShort);
}

function Text({ text, length }: { text: string; length: number }): ReactNode {
  const href = LINK.test(text) && safeUrl(text);
  return (
    <bdi className="tc-value" data-type="string">
      {href ? (
        <a href={href} title={href} target="_blank" rel="noopener noreferrer">
          {reveal(text)}
        </a>
      ) : (
        <LongText read={(wanted) => text.slice(0, wanted)} initialLength={length} />
      )}
    </bdi>
  );
}

function Nested({ value, levels }: { value: object; levels: number }): ReactNode {
  const labels = useLabels(jsonLabels);
  const [open, setOpen] = useState(false);
  const keys = useMemo(() => (Array.isArray(value) ? undefined : Object.keys(value)), [value]);
  const size = (keys ?? (value as unknown[])).length;
  if (size === 0) return <Scalar value={value} />;

  const content =
    Array.isArray(value) && !isContent(value) && isTable(value) ? (
      <JsonTable rows={value} draw={(cell) => <JsonValue value={cell} levels={-1} />} />
    ) : (
      <Collection value={value} keys={keys} size={size} levels={levels} />
    );
  if (levels > 0) return content;

  return (
    <>
      <button type="button" className="tc-json-toggle" aria-expanded={open} onClick={() => setOpen(!open)}>
        {keys ? labels.fieldCount(size) : labels.itemCount(size)}
        <ToolIcon name="chevron" />
      </button>
      {open && content}
    </>
  );
}

function Collection(props: { value: object; keys: string[] | undefined; size: number; levels: number }): ReactNode {
  const { value, keys, size, levels } = props;
  const { start, end, pager } = usePage(size, MEMBERS_PER_PAGE);
  const pageKeys = keys?.slice(start, end) ?? Array.from({ length: end - start }, (_, index) => `${start + index}`);
  const entries = pageKeys.map((key): [string, unknown] => [key, (value as Record<string, unknown>)[key]]);
  const members = entries.map(([, member]) => member);
  const isCrowded = members.filter(isNested).length > OPEN_SIBLINGS && !fitsAsFields(members);
  const innerLevels = isCrowded ? 0 : Math.max(0, levels - 1);

  return (
    <div className="tc-json-members" data-content={(!keys && isContent(members)) || undefined}>
      <Members
        entries={entries}
        isList={!keys}
        maxKeyLength={MAX_KEY_LENGTH}
        draw={(member) => <JsonValue value={member} levels={innerLevels} />}
      />
      {pager}
    </div>
  );
}
