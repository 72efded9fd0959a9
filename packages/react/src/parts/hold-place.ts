import { Component, type ReactNode, type RefObject } from 'react';

interface HoldPlaceProps {
  /** The id of the first message drawn. */
  firstId: string | undefined;
  viewport: RefObject<HTMLElement | null>;
  children: ReactNode;
}

type Place = { element: Element; top: number } | null;

/**
 * Keeps what the person is reading still while messages are added above it. Browsers do not anchor
 * at the very top of a scroller, and only a class can measure just before React changes the page.
 */
export class HoldPlace extends Component<HoldPlaceProps> {
  override getSnapshotBeforeUpdate(previous: HoldPlaceProps): Place {
    if (previous.firstId === this.props.firstId) return null;
    const element = this.props.viewport.current?.querySelector('[data-messages]')?.firstElementChild;
    return element ? { element, top: element.getBoundingClientRect().top } : null;
  }

  override componentDidUpdate(_props: HoldPlaceProps, _state: unknown, place: Place): void {
    const viewport = this.props.viewport.current;
    if (!viewport || !place?.element.isConnected) return;
    const moved = place.element.getBoundingClientRect().top - place.top;
    if (moved !== 0) viewport.scrollTop += moved;
  }

  override render(): ReactNode {
    return this.props.children;
  }
}
