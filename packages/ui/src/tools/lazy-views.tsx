import type { ReactNode } from 'react';
import { lazyModule } from '../lazy-module.js';
import { useLabels } from '../settings.js';
import { Fields, fitsAsFields } from './fields.js';
import type { SchemaFormProps } from './form/schema-form.js';
import type { JsonViewProps } from './json/json-view.js';
import { toolLabels } from './labels.js';

export const jsonModule = lazyModule(() => import('./json/json-view.js'));
const formModule = lazyModule(() => import('./form/schema-form.js'));

const placeholder = <div className="tc-placeholder" aria-busy />;

/** `JsonView`, with plain fields standing in until it loads. */
export function LazyJson({ value, label, schema }: JsonViewProps): ReactNode {
  const module = jsonModule.use();
  if (module) return <module.JsonView value={value} label={label} schema={schema} />;
  return (
    <div className="tc-json">
      <div className="tc-json-bar">{label}</div>
      {module === null || fitsAsFields(value) ? <Fields value={value} /> : placeholder}
    </div>
  );
}

/** `SchemaForm`. If it cannot load, a notice and `fallback` take its place. */
export function LazyForm({ fallback, ...props }: SchemaFormProps & { fallback: ReactNode }): ReactNode {
  const module = formModule.use();
  const labels = useLabels(toolLabels);
  if (module) return <module.SchemaForm {...props} />;
  if (module === undefined) return placeholder;
  return (
    <div className="tc-tool-actions">
      <p role="alert" className="tc-tool-error">
        {labels.formFailed}
      </p>
      {fallback}
    </div>
  );
}
