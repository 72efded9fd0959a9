import { useEffect, useMemo, useRef, useState, type ReactNode, type SyntheticEvent } from 'react';
import type { JSONSchema } from '#core';
import { useCallValue } from '#react';
import { useLabels } from '../../settings.js';
import { AnswerButton } from '../controls.js';
import { toolLabels } from '../labels.js';
import { describeForm } from './describe-field.js';
import { draftFromJson, draftToJson, toDraft } from './draft.js';
import { FormField, titleOf } from './form-field.js';
import { formLabels } from './form-labels.js';
import { readForm, ROOT_PATH } from './read-form.js';

/** The props of `<SchemaForm>`. */
export interface SchemaFormProps {
  /** A plain JSON Schema, such as a call's `getToolCallInfo(part).outputSchema`. */
  schema: JSONSchema;
  /** Gets a value that fits the schema. */
  onSubmit: (value: unknown) => unknown;
  defaultValue?: unknown;
  submitLabel?: string;
  /** The call that the form answers. Inside a chat, what has been filled in then outlives a reload. */
  toolCallId?: string;
  /** Further buttons, beside the one that submits. */
  children?: ReactNode;
}

const MAX_CHOICE_BUTTONS = 8;
const NO_ERRORS = new Map<string, string>();

/** A form of labelled, validated fields, made from a JSON Schema. */
export function SchemaForm(props: SchemaFormProps): ReactNode {
  const { schema, onSubmit, defaultValue, submitLabel, toolCallId, children } = props;
  const labels = useLabels(formLabels);
  const { yes, no, optionLabel } = useLabels(toolLabels);
  const field = useMemo(() => describeForm(schema, optionLabel), [schema, optionLabel]);
  const schemaJson = useMemo(() => JSON.stringify(schema), [schema]);
  const [kept, keep] = useCallValue<{ schemaJson: string; draftJson: string }>(toolCallId, 'form');
  const [initial] = useState(() => toDraft(field, defaultValue));
  const [changed, setChanged] = useState<{ draft: unknown }>();
  const { draft } = changed ?? { draft: kept?.schemaJson === schemaJson ? draftFromJson(kept.draftJson) : initial };
  function setDraft(next: unknown): void {
    setChanged({ draft: next });
    keep({ schemaJson, draftJson: draftToJson(next) });
  }
  // Errors wait for the first try, and then follow each change.
  const [failedTries, setFailedTries] = useState(0);
  const errors = failedTries ? readForm(schema, field, draft, labels).errors : NO_ERRORS;
  const form = useRef<HTMLFormElement>(null);

  useEffect(() => {
    if (failedTries) form.current?.querySelector<HTMLElement>('[aria-invalid=true], [data-invalid]')?.focus();
  }, [failedTries]);

  const booleans = [
    { value: true, label: yes },
    { value: false, label: no },
  ];
  const choices = field.kind === 'choice' ? field.options : field.kind === 'boolean' && booleans;
  if (choices && choices.length <= MAX_CHOICE_BUTTONS) {
    return (
      <div className="tc tc-tool-actions">
        {choices.map(({ value, label }, index) => (
          <AnswerButton key={index} onAnswer={() => onSubmit(value)}>
            {label}
          </AnswerButton>
        ))}
        {children}
      </div>
    );
  }

  const submit = (event: SyntheticEvent): void => {
    event.preventDefault();
    const reading = readForm(schema, field, draft, labels);
    if (reading.errors.size > 0) setFailedTries(failedTries + 1);
    else onSubmit(reading.value);
  };

  return (
    <form ref={form} className="tc tc-form" noValidate onSubmit={submit}>
      <FormField
        field={field}
        label={field.kind === 'group' ? undefined : (titleOf(field) ?? labels.yourAnswer)}
        path={ROOT_PATH}
        draft={draft}
        errors={errors}
        onChange={setDraft}
      />
      <div className="tc-tool-actions">
        {children}
        <button
          type="submit"
          className="tc-button"
          data-variant="primary"
          onClick={(event) => event.detail > 1 && event.preventDefault()}
        >
          {submitLabel ?? labels.submitForm}
        </button>
      </div>
    </form>
  );
}
