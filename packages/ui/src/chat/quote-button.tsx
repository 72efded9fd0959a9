import { useEffect, useRef, useState, type MouseEvent, type ReactNode } from 'react';
import { useDraftStore } from '#react';
import { useLabels } from '../settings.js';
import { Icon, QUOTE } from './icon.js';
import { threadLabels } from './labels.js';

const GAP_PX = 8;
/** Room for the button at the edge of the thread. */
const EDGE_PX = 56;

interface Place {
  top: number;
  left: number;
}

const replyOf = (node: Node | undefined): Element | null | undefined =>
  (node instanceof Element ? node : node?.parentElement)?.closest('.tc-message[data-role=assistant]');

/** A triple click ends its range at the start of whatever comes next. This one ends with the last selected word. */
function endingAtText(selected: Range): Range | undefined {
  const walker = document.createTreeWalker(selected.commonAncestorContainer, NodeFilter.SHOW_TEXT);
  let range: Range | undefined;
  for (let node: Node | null = walker.currentNode; node; node = walker.nextNode()) {
    if (!(node instanceof Text) || !selected.intersectsNode(node)) continue;
    const end = node === selected.endContainer ? selected.endOffset : node.length;
    if (!node.data.slice(0, end).trim()) continue;
    range ??= selected.cloneRange();
    range.setEnd(node, end);
  }
  return range;
}

/** Where the button goes, relative to `anchor`: under the end of a selection that lies in one reply of this thread. */
function placeUnderSelection(anchor: HTMLElement): Place | undefined {
  const selection = getSelection();
  const selected = selection?.isCollapsed === false ? selection.getRangeAt(0) : undefined;
  const reply = replyOf(selected?.startContainer);
  if (!selected || !reply || !anchor.parentElement!.contains(reply)) return undefined;
  const range = endingAtText(selected);
  if (!range || !reply.contains(range.endContainer)) return undefined;

  const box = anchor.getBoundingClientRect();
  // jsdom, where apps test, has no layout.
  const end = [...(range.getClientRects?.() ?? [])].at(-1) ?? box;
  const left = Math.max(EDGE_PX, Math.min(end.right - box.left, box.width - EDGE_PX));
  return { top: end.bottom - box.top + GAP_PX, left };
}

/** Offers to put the text that is selected in a reply into the draft, as a quotation. */
export function QuoteButton(): ReactNode {
  const labels = useLabels(threadLabels);
  const draft = useDraftStore();
  const anchor = useRef<HTMLDivElement>(null);
  const [place, setPlace] = useState<Place>();

  useEffect(() => {
    let isDragging = false;
    let isShown = false;
    function update({ type }: Event): void {
      if (type === 'selectionchange' && isDragging && !isShown) return;
      if (type !== 'selectionchange') isDragging = type === 'mousedown';
      if (type === 'mousedown') return;
      const next = isDragging ? undefined : placeUnderSelection(anchor.current!);
      // The caret's every move in the composer comes here too.
      if (next || isShown) setPlace(next);
      isShown = next !== undefined;
    }
    const types = ['selectionchange', 'mousedown', 'mouseup'];
    for (const type of types) document.addEventListener(type, update);
    return () => types.forEach((type) => document.removeEventListener(type, update));
  }, []);

  function quote({ currentTarget }: MouseEvent): void {
    const selection = getSelection()!;
    const quotation = selection.toString().trim().replace(/^/gm, '> ');
    draft.update({ text: `${[draft.get().text.trimEnd(), quotation].filter(Boolean).join('\n\n')}\n\n` });
    selection.removeAllRanges();
    setPlace(undefined);
    // Also on a touch screen: the person is about to write.
    currentTarget.closest('.tc-chat')?.querySelector<HTMLElement>('.tc-footer textarea')?.focus();
  }

  return (
    <div ref={anchor} className="tc-quote">
      {place && (
        <button
          type="button"
          className="tc-button"
          style={place}
          onMouseDown={(event) => event.preventDefault()}
          onClick={quote}
        >
          <Icon path={QUOTE} />
          {labels.quote}
        </button>
      )}
    </div>
  );
}
