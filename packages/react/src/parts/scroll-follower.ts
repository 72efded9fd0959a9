/** A stream moves the end away while the person scrolls towards it, so near is enough. */
const NEAR_END_PX = 32;

export interface ScrollFollower {
  /** Goes to the end, and stays there as the content grows. */
  follow: () => void;
  /** Stays where it is, whatever the content does next. */
  hold: () => void;
  /** Call it when the content may have grown. It spares the browser a frame. */
  expectGrowth: () => void;
  /** Whether less than a screen of content lies above what is in view. */
  isNearStart: () => boolean;
  disconnect: () => void;
}

/**
 * Keeps a scroller at its end until the person moves up, selects text, opens something to read or is
 * sent to a field that is wrong.
 * `onChange` is called after each scroll or resize.
 */
export function followScroll(viewport: HTMLElement, onChange: (isAway: boolean) => void): ScrollFollower {
  let isFollowing = true;
  let lastTop = 0;
  let lastHeight = 0;
  let growth: { timer: ReturnType<typeof setTimeout>; frame: number } | undefined;

  const distanceToEnd = (): number => viewport.scrollHeight - viewport.clientHeight - viewport.scrollTop;

  function setFollowing(value: boolean): void {
    isFollowing = value;
    // The browser's own anchoring moves the scroll position, which would pass for the person's doing.
    viewport.style.overflowAnchor = value ? 'none' : '';
  }

  function report(): void {
    lastTop = viewport.scrollTop;
    onChange(!isFollowing && distanceToEnd() > NEAR_END_PX);
  }

  function follow(): void {
    setFollowing(true);
    viewport.scrollTop = viewport.scrollHeight;
    report();
  }

  function handleScroll(): void {
    const moved = viewport.scrollTop - lastTop;
    // Content that shrinks also moves the position up, but leaves it at the end.
    if (moved < 0 && distanceToEnd() > 1) setFollowing(false);
    if (moved > 0 && distanceToEnd() <= NEAR_END_PX) setFollowing(true);
    report();
  }

  // A form grows by its error messages, which would push the first of them out of view.
  function isInWrongField(): boolean {
    const focused = document.activeElement;
    return viewport.contains(focused) && focused!.matches('[aria-invalid="true"], [data-invalid]');
  }

  function handleResize(): void {
    const height = viewport.scrollHeight;
    const shrankToEnd = height <= lastHeight && distanceToEnd() <= 1;
    lastHeight = height;
    if (isInWrongField()) setFollowing(false);
    if (isFollowing || shrankToEnd) follow();
    else report();
  }

  // The observer scrolls inside a frame, and the scroll event then takes another. A scroll before the frame takes none.
  // After a long render the frame comes before any timer, and would lay out text that is about to be scrolled past.
  function expectGrowth(): void {
    growth ??= { timer: setTimeout(keepUp), frame: requestAnimationFrame(keepUp) };
  }

  function forgetGrowth(): void {
    if (!growth) return;
    clearTimeout(growth.timer);
    cancelAnimationFrame(growth.frame);
    growth = undefined;
  }

  function keepUp(): void {
    forgetGrowth();
    // A move that is not reported yet may be the person's.
    if (isFollowing && viewport.scrollTop === lastTop && !isInWrongField()) follow();
  }

  // A wheel scrolls smoothly, and the next delta would cancel it before the first scroll event.
  function handleWheel({ deltaX, deltaY, ctrlKey }: WheelEvent): void {
    if (ctrlKey || Math.abs(deltaY) <= Math.abs(deltaX)) return;
    if (deltaY < 0 && viewport.scrollTop > 0) setFollowing(false);
    if (deltaY > 0 && distanceToEnd() <= 1) setFollowing(true);
  }

  function handleMouseMove({ buttons }: MouseEvent): void {
    if (buttons === 1 && getSelection()?.isCollapsed === false) setFollowing(false);
  }

  function handleClick({ target }: MouseEvent): void {
    if ((target as Element).closest('details:not([open]) > summary, [aria-expanded="false"]')) setFollowing(false);
  }

  // The browser glides to where the end was when the key went down, and a stream has moved it on by then.
  function handleKeyDown(event: KeyboardEvent): void {
    const isToEnd = event.key === 'End' || (event.key === 'ArrowDown' && event.metaKey);
    const isTyping = (event.target as Element).closest('input, textarea, select, [contenteditable], [role=slider]');
    if (!isToEnd || isTyping || event.shiftKey) return;
    event.preventDefault();
    follow();
  }

  viewport.addEventListener('keydown', handleKeyDown);
  viewport.addEventListener('scroll', handleScroll);
  viewport.addEventListener('wheel', handleWheel, { passive: true });
  viewport.addEventListener('mousemove', handleMouseMove);
  viewport.addEventListener('click', handleClick);

  // jsdom, where apps test, has no layout to observe.
  const observer = typeof ResizeObserver === 'undefined' ? undefined : new ResizeObserver(handleResize);
  for (const element of [viewport, ...viewport.children]) observer?.observe(element);

  return {
    follow,
    hold: () => setFollowing(false),
    expectGrowth,
    isNearStart: () => viewport.scrollTop < viewport.clientHeight,
    disconnect() {
      forgetGrowth();
      observer?.disconnect();
      viewport.removeEventListener('keydown', handleKeyDown);
      viewport.removeEventListener('scroll', handleScroll);
      viewport.removeEventListener('wheel', handleWheel);
      viewport.removeEventListener('mousemove', handleMouseMove);
      viewport.removeEventListener('click', handleClick);
    },
  };
}
