import { useMemo, useState, type ReactNode } from 'react';
import type { JSONSchema } from '#core';
import { CopyButton } from '../../markdown/copy-button.js';
import { useLabels } from '../../settings.js';
import { Button } from '../controls.js';
import { FieldTitlesContext, fieldTitlesOf } from '../field-titles.js';
import { toolLabels } from '../labels.js';
import { jsonLabels } from './json-labels.js';
import { jsonPrefix } from './json-prefix.js';
import { JsonValue } from './json-value.js';
import { LongText } from './long-text.js';
import { withOptionLabels } from './option-titles.js';

const OPEN_LEVELS = 3;
const RAW_LENGTH = 4000;

/** The props of `<JsonView>`. */
export interface JsonViewProps {
  value: unknown;
  /** A caption. */
  label?: string;
  /** Gives fields and options their titles. */
  schema?: JSONSchema;
}

/** Draws JSON for people: fields, sortable tables, images and links. The raw text is one click away. */
export function JsonView({ value, label, schema }: JsonViewProps): ReactNode {
  const labels = useLabels(jsonLabels);
  const [raw, setRaw] = useState(false);
  const { optionLabel } = useLabels(toolLabels);
  const titles = useMemo(() => fieldTitlesOf(schema), [schema]);
  const shown = useMemo(
    () => (schema ? withOptionLabels(value, schema, optionLabel) : value),
    [value, schema, optionLabel],
  );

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
        <FieldTitlesContext.Provider value={titles}>
          <JsonValue value={shown} levels={OPEN_LEVELS} />
        </FieldTitlesContext.Provider>
      )}
    </div>
  );
}
