import { useId, useState, type CSSProperties, type KeyboardEvent, type ReactNode } from 'react';
import type { PropsOf } from './props.js';

export function Stack({ row, children }: PropsOf<'Stack'>): ReactNode {
  return <div className={row ? 'tc-layout-row' : 'tc-layout-stack'}>{children}</div>;
}

export function Grid({ columns = 2, children }: PropsOf<'Grid'>): ReactNode {
  return (
    <div className="tc-layout-grid" style={{ '--_columns': columns } as CSSProperties}>
      {children}
    </div>
  );
}

export function Card({ title, subtitle, children }: PropsOf<'Card'>): ReactNode {
  return (
    <div className="tc-layout-card">
      {(title ?? subtitle) !== undefined && (
        <div dir="auto">
          <p className="tc-layout-title">{title}</p>
          <p className="tc-layout-note">{subtitle}</p>
        </div>
      )}
      {children}
    </div>
  );
}

export function Details({ title, children }: PropsOf<'Details'>): ReactNode {
  return (
    <details className="tc-layout-details">
      <summary className="tc-layout-summary">{title}</summary>
      <div className="tc-layout-stack">{children}</div>
    </details>
  );
}

/** Every panel stays mounted, so that it keeps what was typed in it. */
export function Tabs({ labels, children }: PropsOf<'Tabs'>): ReactNode {
  const id = useId();
  const [selected, setSelected] = useState(0);

  function move(event: KeyboardEvent<HTMLElement>): void {
    const forward = getComputedStyle(event.currentTarget).direction === 'rtl' ? -1 : 1;
    const targets: Record<string, number> = {
      ArrowRight: selected + forward,
      ArrowLeft: selected - forward,
      Home: 0,
      End: -1,
    };
    const target = targets[event.key];
    if (target === undefined) return;
    event.preventDefault();
    const index = (target + labels.length) % labels.length;
    setSelected(index);
    (event.currentTarget.children[index] as HTMLElement).focus();
  }

  return (
    <div className="tc-layout-stack">
      <div role="tablist" className="tc-layout-tabs" onKeyDown={move}>
        {labels.map((label, index) => (
          <button
            key={index}
            type="button"
            role="tab"
            className="tc-layout-tab"
            id={`${id}tab${index}`}
            aria-controls={`${id}panel${index}`}
            aria-selected={index === selected}
            tabIndex={index === selected ? 0 : -1}
            onClick={() => setSelected(index)}
          >
            {label}
          </button>
        ))}
      </div>
      {labels.map((_label, index) => (
        <div
          key={index}
          role="tabpanel"
          className="tc-layout-stack"
          id={`${id}panel${index}`}
          aria-labelledby={`${id}tab${index}`}
          hidden={index !== selected}
        >
          {children[index]}
        </div>
      ))}
      {children.slice(labels.length)}
    </div>
  );
}
