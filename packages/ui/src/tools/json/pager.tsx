import { useState, type ReactNode } from 'react';
import { useLabels } from '../../settings.js';
import { Button, Icon } from '../controls.js';
import { jsonLabels } from './json-labels.js';

interface Page {
  start: number;
  end: number;
  /** The controls, when there is more than one page. */
  pager: ReactNode;
  rewind: () => void;
}

/** One page of a long collection, so that what is drawn does not grow with it. */
export function usePage(total: number, size: number): Page {
  const labels = useLabels(jsonLabels);
  const [wanted, setWanted] = useState(0);
  const last = Math.max(0, Math.ceil(total / size) - 1);
  const page = Math.min(wanted, last);
  const start = page * size;
  const end = Math.min(total, start + size);

  // A button that is `disabled` would drop the keyboard's focus on the last page.
  const turnButton = (label: string, target: number): ReactNode => {
    const exists = target >= 0 && target <= last;
    return (
      <Button variant="quiet" aria-label={label} aria-disabled={!exists} onClick={() => exists && setWanted(target)}>
        <Icon name="chevron" />
      </Button>
    );
  };

  const pager = last > 0 && (
    <div className="tc-pager">
      <bdi aria-live={wanted > 0 ? 'polite' : undefined}>{labels.pageRange(start + 1, end, total)}</bdi>
      {turnButton(labels.previousPage, page - 1)}
      {turnButton(labels.nextPage, page + 1)}
    </div>
  );
  return { start, end, pager, rewind: () => setWanted(0) };
}
