import { useId, useRef, useState, type ChangeEvent, type ReactNode } from 'react';
import { compact, ownValue } from '../../../../core/src/json.js';
import { useLabels } from '../../settings.js';
import { Button, Icon } from '../controls.js';
import { humanize } from '../labels.js';
import type { Field, Option } from './describe-field.js';
import { childPath, itemsOf, membersOf, textOf, toDraft, Typed } from './draft.js';
import { formLabels } from './form-labels.js';

interface FieldProps<Kind extends Field['kind'] = Field['kind']> {
  field: Field & { kind: Kind };
  /** The root group has none. */
  label: string | undefined;
  path: string;
  draft: unknown;
  errors: Map<string, string>;
  onChange: (draft: unknown) => void;
}

/** What ties a control to its label, hint and error. */
interface Wiring {
  id: string;
  'aria-describedby': string | undefined;
  'aria-invalid': boolean;
  'aria-required': boolean | undefined;
}

const INPUT_TYPES: Record<string, string> = { date: 'date', time: 'time', email: 'email', uri: 'url' };
const LONG_TEXT = 200;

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
  const optional = !required && (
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

function TextBox({ field, draft, onChange, wiring }: FieldProps & { wiring: Wiring }): ReactNode {
  const { kind, schema } = field;
  const text = textOf(field, draft);
  // Decided once, so that the box is not replaced under the caret. An <input> would drop the line breaks.
  const [isLong] = useState(
    kind === 'json' || (kind === 'text' && (Number(schema.maxLength) > LONG_TEXT || /\n|.{60}/.test(text))),
  );
  const shared = {
    ...wiring,
    className: 'tc-field-input',
    value: text,
    onChange: (event: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) => onChange(new Typed(event.target.value)),
  };

  if (isLong) return <textarea {...shared} dir={kind === 'json' ? 'ltr' : 'auto'} rows={3} />;
  if (kind === 'datetime') return <input {...shared} type="datetime-local" />;
  if (kind !== 'number')
    return <input {...shared} dir="auto" type={ownValue(INPUT_TYPES, String(schema.format)) ?? 'text'} />;

  // Text that is no number reads as empty, and would pass for an optional field that was left out.
  const noteBadInput = ({ target }: { target: HTMLInputElement }): unknown =>
    target.validity.badInput && onChange(new Typed('NaN'));
  const range = compact({ min: schema.minimum, max: schema.maximum }) as { min?: number; max?: number };
  const step = schema.type === 'integer' ? 1 : 'any';
  return (
    <input {...shared} {...range} value={text === 'NaN' ? '' : text} type="number" step={step} onBlur={noteBadInput} />
  );
}

const isChosen = (option: Option, value: unknown): boolean => JSON.stringify(option.value) === JSON.stringify(value);

function Select({ field, draft, onChange, wiring }: FieldProps<'choice'> & { wiring: Wiring }): ReactNode {
  const labels = useLabels(formLabels);
  const valueOf = ({ value }: Option): string => (typeof value === 'string' && value ? value : JSON.stringify(value));
  const chosen = field.options.find((option) => isChosen(option, draft));
  return (
    <select
      {...wiring}
      className="tc-field-input"
      value={chosen ? valueOf(chosen) : ''}
      onChange={(event) => onChange(field.options[event.target.selectedIndex - 1]?.value)}
    >
      <option value="">{labels.chooseOption}</option>
      {field.options.map((option, index) => (
        <option key={index} value={valueOf(option)}>
          {option.label}
        </option>
      ))}
    </select>
  );
}

function Checkboxes({ field, draft, onChange }: FieldProps<'choices'>): ReactNode {
  const values = itemsOf<unknown>(draft);
  return (
    <div className="tc-checks">
      {field.options.map((option, index) => {
        const others = values.filter((value) => !isChosen(option, value));
        return (
          <label key={index} className="tc-check">
            <input
              type="checkbox"
              checked={others.length < values.length}
              onChange={(event) => onChange(event.target.checked ? [...others, option.value] : others)}
            />
            {option.label}
          </label>
        );
      })}
    </div>
  );
}

function GroupMembers({ field, path, draft, errors, onChange }: FieldProps<'group'>): ReactNode {
  const drafts = membersOf(draft);
  return (
    <div className="tc-field-members">
      {field.members.map(([name, member]) => (
        <FormField
          key={name}
          field={member}
          label={titleOf(member) ?? humanize(name)}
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
            <Icon name="cross" />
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
