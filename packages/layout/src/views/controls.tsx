import { useId, useState, type FormEvent, type ReactNode } from 'react';
import { AnswerButton, layoutLabels, useLabels, type LayoutLabels } from '#ui';
import { useLayout } from '../react/context.js';
import type { PropsOf } from './props.js';

export function Button({ label, message, primary, tool, input = {} }: PropsOf<'Button'>): ReactNode {
  const { propose, isStreaming } = useLayout();
  const text = String(label);
  const action = tool ? { tool, input } : { message: message ?? text };
  return (
    <AnswerButton
      variant={primary ? 'primary' : undefined}
      disabled={isStreaming}
      onAnswer={() => propose(action, text)}
    >
      {text}
    </AnswerButton>
  );
}

/** A line for each field that has a value. */
function describeValues(form: HTMLFormElement, labels: LayoutLabels): string[] {
  return [...form.querySelectorAll<HTMLInputElement>('[name]')].flatMap(({ name, type, checked, value }) => {
    const shown = type === 'checkbox' ? labels[checked ? 'layoutYes' : 'layoutNo'] : value;
    return shown ? `${name}: ${shown}` : [];
  });
}

/** The fields that have a value, by name, each of the type that its control holds. */
function readValues(form: HTMLFormElement): Record<string, unknown> {
  const fields = [...form.querySelectorAll<HTMLInputElement>('[data-name]')];
  const entries = fields.flatMap(({ dataset, type, checked, value }): Array<[string, unknown]> => {
    const name = dataset.name!;
    if (type === 'checkbox') return [[name, checked]];
    return value === '' ? [] : [[name, type === 'number' || dataset.numeric ? Number(value) : value]];
  });
  return Object.fromEntries(entries);
}

export function Form({ submit, tool, input, children }: PropsOf<'Form'>): ReactNode {
  const { propose, isStreaming } = useLayout();
  const labels = useLabels(layoutLabels);
  const label = submit ?? labels.layoutSubmit;

  function send(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    // A submit event bubbles to a form around this one.
    event.stopPropagation();
    if (tool) propose({ tool, input: { ...input, ...readValues(event.currentTarget) } });
    else propose({ message: [label, ...describeValues(event.currentTarget, labels)].join('\n') });
  }

  return (
    <form className="tc-layout-stack" onSubmit={send}>
      {children}
      <button className="tc-button" data-variant="primary" disabled={isStreaming}>
        {label}
      </button>
    </form>
  );
}

type FieldProps = Pick<PropsOf<'Input'>, 'label' | 'name' | 'hint' | 'required'>;
type ControlAttributes = {
  id: string;
  name: string;
  'data-name': string;
  required?: boolean;
  'aria-describedby': string;
};

function Field(props: FieldProps & { className?: string; control: (attributes: ControlAttributes) => ReactNode }) {
  const { label, name = label, hint, required, className = 'tc-layout-field', control } = props;
  const id = useId();
  return (
    <div className={className}>
      <label className="tc-layout-label" htmlFor={id}>
        {label}
        {required && <span aria-hidden> *</span>}
      </label>
      {control({ id, name: label, 'data-name': name, required, 'aria-describedby': `${id}hint` })}
      <p className="tc-layout-note" id={`${id}hint`}>
        {hint}
      </p>
    </div>
  );
}

// The model's value may arrive after the field is drawn. It applies only until the person has given their own.

export function Input({ label, name, hint, required, kind, value = '', ...rest }: PropsOf<'Input'>): ReactNode {
  const [typed, setTyped] = useState<string>();
  const shared = {
    ...rest,
    className: 'tc-layout-input',
    dir: 'auto',
    // The model chooses the names, and must not be able to draw saved addresses or cards out of the browser.
    autoComplete: 'off',
    value: typed ?? value,
    onChange: (event: { target: { value: string } }) => setTyped(event.target.value),
  };
  const control = (attributes: ControlAttributes): ReactNode =>
    kind === 'multiline' ? (
      <textarea {...attributes} {...shared} rows={4} />
    ) : (
      <input {...attributes} {...shared} type={kind} step={kind === 'number' ? 'any' : undefined} />
    );
  return <Field {...{ label, name, hint, required, control }} />;
}

export function Select({ options, value = '', ...field }: PropsOf<'Select'>): ReactNode {
  const labels = useLabels(layoutLabels);
  const [chosen, setChosen] = useState<string>();
  const control = (attributes: ControlAttributes): ReactNode => (
    <select
      {...attributes}
      className="tc-layout-input"
      data-numeric={options.every((option) => typeof option === 'number') || undefined}
      value={chosen ?? value}
      onChange={(event) => setChosen(event.target.value)}
    >
      <option value="">{labels.layoutChoose}</option>
      {options.map((option, index) => (
        <option key={index} value={option}>
          {option}
        </option>
      ))}
    </select>
  );
  return <Field {...field} control={control} />;
}

export function Checkbox({ checked = false, ...field }: PropsOf<'Checkbox'>): ReactNode {
  const [ticked, setTicked] = useState<boolean>();
  const control = (attributes: ControlAttributes): ReactNode => (
    <input
      {...attributes}
      type="checkbox"
      className="tc-layout-box"
      checked={ticked ?? checked}
      onChange={(event) => setTicked(event.target.checked)}
    />
  );
  return <Field {...field} className="tc-layout-check" control={control} />;
}
