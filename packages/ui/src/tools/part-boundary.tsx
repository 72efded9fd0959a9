import { Component, type ReactNode } from 'react';
import { useLabels } from '../settings.js';

export const boundaryLabels = { partFailed: 'This could not be displayed.' };

interface PartBoundaryProps {
  children?: ReactNode;
  /** Drawn under the notice, in place of children that threw. */
  fallback?: ReactNode;
  /** The children get another try when this changes. By default, that is on each render. */
  resetKey?: unknown;
}

interface PartBoundaryState {
  failed: boolean;
  resetKey?: unknown;
}

/** Keeps a part that throws from taking the rest of the chat with it. */
export class PartBoundary extends Component<PartBoundaryProps, PartBoundaryState> {
  override state: PartBoundaryState = { failed: false };

  static getDerivedStateFromError(): PartBoundaryState {
    return { failed: true };
  }

  static getDerivedStateFromProps(props: PartBoundaryProps, state: PartBoundaryState): PartBoundaryState | null {
    const resetKey = props.resetKey ?? props.children;
    return resetKey === state.resetKey ? null : { failed: false, resetKey };
  }

  override render(): ReactNode {
    return this.state.failed ? <Failure>{this.props.fallback}</Failure> : this.props.children;
  }
}

function Failure({ children }: { children: ReactNode }): ReactNode {
  return (
    <>
      <p className="tc-part-failure">{useLabels(boundaryLabels).partFailed}</p>
      {children}
    </>
  );
}
