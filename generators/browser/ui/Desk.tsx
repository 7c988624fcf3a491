import type { ComponentChildren } from "preact";
import { CURRENT_DESK, type DeskHandle, type SavedDesk } from "../store/desk";
import type { Saved } from "../store/records";
import { Backup } from "./Backup";
import { ErrorBoundary } from "./ErrorBoundary";
import { RollLog } from "./RollLog";
import { StorageWarnings } from "./StorageWarnings";
import { ToolHead } from "./ToolHead";
import { whenWas } from "./when";

/** The frame of a GM's desk: warnings above the game's own panels; log, backup and undo below. */
export function Desk<S extends object>(props: {
  desk: DeskHandle<S>;
  children: ComponentChildren;
}) {
  const { desk, children } = props;
  const { records } = desk;
  if (!records.ready) return <div class="desk" aria-busy="true" />;
  return (
    <div class="desk stack">
      <ToolHead kind={records.kind} title="Desk" />
      <StorageWarnings records={records} />
      {desk.refusal && (
        <p class="problem desk__refusal" role="alert">
          {desk.refusal}
        </p>
      )}
      {records.all
        .filter(({ id }) => id !== CURRENT_DESK)
        .map((spare) => (
          <Spare key={spare.id} desk={desk} spare={spare} />
        ))}
      <ErrorBoundary>{children}</ErrorBoundary>
      <RollLog title="Log" lines={desk.log} />
      <div class="row">
        <button type="button" class="button button--danger" onClick={desk.clear}>
          Clear the desk
        </button>
      </div>
      <Backup />
    </div>
  );
}

/** A restored desk waits here, so that it never replaces the one in use. */
function Spare<S extends object>({
  desk,
  spare,
}: {
  desk: DeskHandle<S>;
  spare: Saved<SavedDesk<S>>;
}) {
  const [latest] = spare.value.log;
  return (
    <div class="notice stack">
      <p>
        Another desk was put by {whenWas(spare.saved)}.{latest && ` Its log ends: ${latest}`}
      </p>
      <div class="row">
        <button type="button" class="button" onClick={() => desk.swap(spare.id)}>
          Swap desks
        </button>
        <button
          type="button"
          class="button button--quiet"
          onClick={() => desk.records.remove(spare.id, "Discard the other desk")}
        >
          Discard it
        </button>
      </div>
    </div>
  );
}
