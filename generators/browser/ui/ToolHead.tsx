import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { nextStep } from "../store/history";
import { useStorage } from "../store/records";
import { notify } from "../store/storage";
import { Button } from "./Button";
import { Icon } from "./Icon";
import { ToolMenu } from "./ToolMenu";
import { keysIn, Undo, type UndoScope } from "./Undo";

interface Props extends UndoScope {
  title: string;
  /** With it the tool fills the screen, and this leads out: "All characters". */
  back?: { label: string; onClick: () => void };
  /** What was last done, if there are better words for it than Undo's. */
  latest?: string;
  /** Changes when there is news from elsewhere, which then takes the place of "Undone". */
  beat?: string;
  menu?: ComponentChildren;
  /** A live table's parts: in the title's place, beside Undo, and beneath the head. */
  live?: Partial<Record<"glance" | "tool" | "news", ComponentChildren>>;
  /** Pinned with it: a second row on a phone, and the same row on a laptop. */
  children?: ComponentChildren;
}

/** The row that stays at the top of a tool: where you are, what you last did, Undo and the menu. */
export function ToolHead({ title, back, latest, beat, menu, live, children, ...scope }: Props) {
  const storage = useStorage();
  const [done, redo] = [nextStep("undo", keysIn(scope)), nextStep("redo", keysIn(scope))];
  const undone = useMemo(() => beat, [redo]) === beat ? redo : undefined;
  // The page could only guess from its address.
  useLayoutEffect(
    () => document.querySelector(".tool[data-fills]")?.removeAttribute("data-fills"),
    [],
  );
  const dismiss = () => {
    storage.refusal = "";
    notify();
  };
  return (
    <div class="tool-head" data-fills={back ? "" : undefined}>
      <div class="tool-head__row">
        {back && (
          <button type="button" class="tool-button" aria-label={back.label} onClick={back.onClick}>
            <Icon path="M15 4l-8 8 8 8" />
          </button>
        )}
        <div class="tool-head__title">
          <h2 tabIndex={-1}>{title}</h2>
          {live?.glance}
          <p class="muted" aria-live="polite">
            {/* The same words again, such as a roll that fell as the last did, are still news. */}
            <span key={undone ?? done}>
              {undone ? `Undone: ${undone.label}` : (latest ?? done?.label)}
            </span>
          </p>
        </div>
        {live?.tool}
        <Undo {...scope} />
        {menu && <ToolMenu>{menu}</ToolMenu>}
      </div>
      {children && <div class="tool-head__bar">{children}</div>}
      {live?.news}
      {storage.refusal && (
        <div class="problem tool-head__refusal">
          <p role="alert">{storage.refusal}</p>
          <Button onClick={dismiss}>OK</Button>
        </div>
      )}
    </div>
  );
}
