import type { ReactNode } from 'react';
import { usePaging } from '../../paging.js';
import { useLabels } from '../../settings.js';
import { Button, ToolIcon } from '../controls.js';
import { jsonLabels } from './json-labels.js';

interface Page {
  start: number;
  end: number;
  /** The controls, when there is more than one page. */
  pager: ReactNode;
  rewind: () => void;
}

export function usePage(total: number, size: number): Page {
  const labels = useLabels(jsonLabels);
  const { start, end, hasPages, isOnFirstPage, previous, next, rewind } = usePaging(total, size);
  const pager = hasPages && (
    <div className="tc-pager">
      <bdi aria-live={isOnFirstPage ? undefined : 'polite'}>{labels.pageRange(start + 1, end, total)}</bdi>
      <Button variant="quiet" aria-label={labels.previousPage} {...previous}>
        <ToolIcon name="chevron" />
      </Button>
      <Button variant="quiet" aria-label={labels.nextPage} {...next}>
        <ToolIcon name="chevron" />
      </Button>
    </div>
  );
  return { start, end, pager, rewind };
}
