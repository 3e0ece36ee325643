import { Component, type ReactNode, Suspense } from "react";
import { Button } from "./forms/button.tsx";
import { EmptyState, Loading } from "./panels/notice.tsx";

interface ErrorBoundaryProps {
  /** Wraps the apology, for a part that has no place of its own on the page. */
  readonly frame?: (apology: ReactNode) => ReactNode;
  readonly children: ReactNode;
}

/** Keeps a fault, or a slow load, in one part of the screen from taking the rest with it. */
export class ErrorBoundary extends Component<ErrorBoundaryProps, { fault?: string }> {
  override state: { fault?: string } = {};

  static getDerivedStateFromError(error: unknown): { fault: string } {
    return { fault: error instanceof Error ? error.message : String(error) };
  }

  override render(): ReactNode {
    if (this.state.fault === undefined) return <Suspense fallback={<Loading />}>{this.props.children}</Suspense>;
    const apology = (
      <div role="alert">
        <EmptyState
          icon="warning"
          title="This could not be shown"
          action={<Button onClick={() => location.reload()}>Reload</Button>}
        >
          <p>Everything that was saved is safe on disk. Reloading returns to the same moment.</p>
          <p className="small">{this.state.fault}</p>
        </EmptyState>
      </div>
    );
    return this.props.frame?.(apology) ?? apology;
  }
}
