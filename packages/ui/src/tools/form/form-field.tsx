import { useId, useRef, type ReactNode } from 'react';
import { ownValue } from '#core';
import { useLabels } from '../../settings.js';
import { Button, ToolIcon } from '../controls.js';
import { toolLabels } from '../labels.js';
import type { Field } from './describe-field.js';
import { childPath, itemsOf, membersOf, toDraft } from './draft.js';
import { formLabels } from './form-labels.js';
import { Checkboxes, Select, TextBox, type FieldProps } from './inputs.js';

/** One value of a form, with its label, hint and error. */
export function FormField(props: FieldProps): ReactNode {
  const { field, label, path, draft, errors, onChange } = props;
  const labels = useLabels(formLabels);
  const id = useId();
  if (field.kind === 'constant') return null;

  const error = errors.get(path);
  const { description } = field.schema;
  const hint = typeof description === 'string' && label !== undefined ? description : undefined;
  const required = field.whenEmpty === 'error';
  const describedBy = [hint && `${id}hint`, error && `${id}error`].filter(Boolean).join(' ') || undefined;
  const wiring = {
    id,
    'aria-describedby': describedBy,
    'aria-invalid': !!error,
    'aria-required': required || undefined,
  };

  // `aria-required` tells a screen reader the same, so the label stays the field's name alone.
  const optional = !required && field.schema.default == null && (
    <span className="tc-field-optional" aria-hidden>
      {labels.optionalField}
    </span>
  );
  const notes = (
    <>
      {hint && (
        <p id={`${id}hint`} className="tc-field-hint">
          {hint}
        </p>
      )}
      {error && (
        <p id={`${id}error`} className="tc-tool-error">
          {error}
        </p>
      )}
    </>
  );

  if (field.kind === 'group' || field.kind === 'list' || field.kind === 'choices') {
    return (
      <fieldset
        className="tc-field"
        data-kind={field.kind}
        data-invalid={error && ''}
        aria-describedby={describedBy}
        tabIndex={-1}
      >
        {label !== undefined && (
          <legend className="tc-field-label">
            {label} {optional}
          </legend>
        )}
        {field.kind === 'group' && <GroupMembers {...props} field={field} />}
        {field.kind === 'list' && <ListItems {...props} field={field} />}
        {field.kind === 'choices' && <Checkboxes {...props} field={field} />}
        {notes}
      </fieldset>
    );
  }

  if (field.kind === 'boolean') {
    return (
      <div className="tc-field" data-kind="boolean">
        <label className="tc-check">
          <input
            {...wiring}
            aria-required={field.schema.const === true}
            type="checkbox"
            checked={draft === true}
            onChange={(event) => onChange(event.target.checked)}
          />
          {label}
        </label>
        {notes}
      </div>
    );
  }

  return (
    <div className="tc-field" data-kind={field.kind}>
      <div className="tc-field-label">
        <label htmlFor={id}>{label}</label> {optional}
      </div>
      {field.kind === 'choice' ? (
        <Select {...props} field={field} wiring={wiring} />
      ) : (
        <TextBox {...props} wiring={wiring} />
      )}
      {notes}
    </div>
  );
}

function GroupMembers({ field, path, draft, errors, onChange }: FieldProps<'group'>): ReactNode {
  const { fieldLabel } = useLabels(toolLabels);
  const drafts = membersOf(draft);
  return (
    <div className="tc-field-members">
      {field.members.map(([name, member]) => (
        <FormField
          key={name}
          field={member}
          label={titleOf(member) ?? fieldLabel(name)}
          path={childPath(path, name)}
          draft={ownValue(drafts, name)}
          errors={errors}
          onChange={(next) => onChange({ ...drafts, [name]: next })}
        />
      ))}
    </div>
  );
}

function ListItems({ field, label = '', path, draft, errors, onChange }: FieldProps<'list'>): ReactNode {
  const labels = useLabels(formLabels);
  const list = useRef<HTMLDivElement>(null);
  const items = itemsOf(draft);

  const add = (): void => {
    onChange([...items, { id: (items.at(-1)?.id ?? 0) + 1, draft: toDraft(field.item, undefined) }]);
    // React has drawn a click's update by the time a microtask queued after it runs.
    queueMicrotask(() =>
      list.current?.children[items.length]?.querySelector<HTMLElement>('input, select, textarea')?.focus(),
    );
  };
  const remove = (id: number): void => {
    onChange(items.filter((item) => item.id !== id));
    list.current?.querySelector<HTMLElement>(':scope > button')?.focus();
  };

  return (
    <div ref={list} className="tc-field-items">
      {items.map((item, index) => (
        <div key={item.id} className="tc-field-item">
          <FormField
            field={field.item}
            label={`${label} ${index + 1}`}
            path={childPath(path, index)}
            draft={item.draft}
            errors={errors}
            onChange={(next) => onChange(items.with(index, { ...item, draft: next }))}
          />
          <Button
            variant="quiet"
            aria-label={labels.removeItem(`${label} ${index + 1}`)}
            onClick={() => remove(item.id)}
          >
            <ToolIcon name="cross" />
          </Button>
        </div>
      ))}
      <Button aria-label={labels.addItemTo(label)} onClick={add}>
        {labels.addItem}
      </Button>
    </div>
  );
}

export function titleOf({ schema }: Field): string | undefined {
  return typeof schema.title === 'string' ? schema.title : undefined;
}
