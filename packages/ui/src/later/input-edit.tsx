import type { ReactNode } from 'react';
import { isRecord, ownValue, type JSONSchema } from '#core';
import { useLabels } from '../settings.js';
import { FieldTitlesContext, fieldTitlesOf } from '../tools/field-titles.js';
import { Fields, Members } from '../tools/fields.js';
import { laterLabels } from './labels.js';

interface Change {
  before: unknown;
  after: unknown;
}

function changedFields(before: Record<string, unknown>, after: Record<string, unknown>): Array<[string, Change]> {
  return Object.keys({ ...before, ...after })
    .map((key): [string, Change] => [key, { before: ownValue(before, key), after: ownValue(after, key) }])
    .filter(([, change]) => JSON.stringify(change.before) !== JSON.stringify(change.after));
}

/** What an approver has changed in a call's input, field by field. */
export function InputEdit({ before, after, schema }: Change & { schema?: JSONSchema }): ReactNode {
  const labels = useLabels(laterLabels);
  const entries = isRecord(before) && isRecord(after) ? changedFields(before, after) : undefined;
  if (entries?.length === 0) return null;

  const draw = (change: unknown): ReactNode => (
    <div className="tc-change">
      <span className="tc-unseen">{labels.editedFrom} </span>
      <del className="tc-change-before">
        <Fields value={(change as Change).before} />
      </del>
      <span className="tc-unseen"> {labels.editedTo} </span>
      <ins className="tc-change-after">
        <Fields value={(change as Change).after} />
      </ins>
    </div>
  );

  return (
    <div className="tc-input-edit">
      <p className="tc-input-edit-title">{labels.inputEdited}</p>
      <FieldTitlesContext.Provider value={fieldTitlesOf(schema)}>
        {entries ? <Members entries={entries} isList={false} draw={draw} /> : draw({ before, after })}
      </FieldTitlesContext.Provider>
    </div>
  );
}
