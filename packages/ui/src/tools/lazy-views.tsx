import { useSyncExternalStore, type ReactNode } from 'react';
import { useLabels } from '../settings.js';
import { Fields, fitsAsFields } from './fields.js';
import type { SchemaFormProps } from './form/schema-form.js';
import { toolLabels } from './labels.js';

/**
 * A hook that gives a module once it has loaded, or null if it could not be. `React.lazy` would hold its
 * fallback for 300 ms, and would report an error when it hydrates the output of `renderToString`.
 */
function moduleHook<Module>(load: () => Promise<Module>): () => Module | null | undefined {
  let loaded: Module | null | undefined;
  const subscribe = (notify: () => void): (() => void) => {
    if (!loaded) {
      void load()
        .catch(() => null)
        .then((module) => {
          loaded = module;
          notify();
        });
    }
    return () => {};
  };
  return function useModule() {
    return useSyncExternalStore(
      subscribe,
      () => loaded,
      () => undefined,
    );
  };
}

export const useJsonModule = moduleHook(() => import('./json/json-view.js'));
const useFormModule = moduleHook(() => import('./form/schema-form.js'));

const placeholder = <div className="tc-placeholder" aria-busy />;

/** `JsonView`, with plain fields standing in until it loads. */
export function LazyJson({ value, label }: { value: unknown; label: string }): ReactNode {
  const module = useJsonModule();
  if (module) return <module.JsonView value={value} label={label} />;
  return (
    <div className="tc-json">
      <div className="tc-json-bar">{label}</div>
      {module === null || fitsAsFields(value) ? <Fields value={value} /> : placeholder}
    </div>
  );
}

/** `SchemaForm`. If it cannot load, a notice and `fallback` take its place. */
export function LazyForm({ fallback, ...props }: SchemaFormProps & { fallback: ReactNode }): ReactNode {
  const module = useFormModule();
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
