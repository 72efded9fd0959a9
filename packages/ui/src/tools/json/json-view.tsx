import { useState, type ReactNode } from 'react';
import { CopyButton } from '../../markdown/copy-button.js';
import { useLabels } from '../../settings.js';
import { Button } from '../controls.js';
import { jsonLabels } from './json-labels.js';
import { jsonPrefix } from './json-prefix.js';
import { JsonValue } from './json-value.js';
import { LongText } from './long-text.js';

const OPEN_LEVELS = 3;
const RAW_LENGTH = 4000;

/** The props of `<JsonView>`. */
export interface JsonViewProps {
  value: unknown;
  /** A caption. */
  label?: string;
}

/** Draws JSON for people: fields, sortable tables, images and links. The raw text is one click away. */
export function JsonView({ value, label }: JsonViewProps): ReactNode {
  const labels = useLabels(jsonLabels);
  const [raw, setRaw] = useState(false);

  return (
    <div className="tc tc-json" role="group" aria-label={label}>
      <div className="tc-json-bar">
        <span>{label}</span>
        {raw && <CopyButton getText={() => JSON.stringify(value ?? null, null, 2)} />}
        <Button variant="quiet" aria-pressed={raw} onClick={() => setRaw(!raw)}>
          {labels.rawJson}
        </Button>
      </div>
      {raw ? (
        <pre className="tc-json-raw">
          <LongText read={(length) => jsonPrefix(value, length)} initialLength={RAW_LENGTH} />
        </pre>
      ) : (
        <JsonValue value={value} levels={OPEN_LEVELS} />
      )}
    </div>
  );
}
