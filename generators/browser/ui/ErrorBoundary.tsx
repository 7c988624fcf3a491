import { Component, type ComponentChildren } from "preact";
import { messageOf } from "../rules/json";

/** Keeps Undo and Export in reach when saved data trips up whatever draws it. */
export class ErrorBoundary extends Component<{ children: ComponentChildren }, { cause?: string }> {
  componentDidCatch(error: unknown) {
    console.error(error);
    this.setState({ cause: messageOf(error) });
  }

  // Whatever changed may have mended it.
  componentWillReceiveProps() {
    this.setState({ cause: undefined });
  }

  render() {
    if (this.state.cause === undefined) return this.props.children;
    return (
      <p class="problem" role="alert">
        This could not be shown, but it is still saved. Undo the last change, or export it. (
        {this.state.cause})
      </p>
    );
  }
}
