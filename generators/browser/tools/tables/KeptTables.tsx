import type { OwnTable } from "../../store/own-tables";
import { isCopy } from "../../store/record";
import type { Records, Saved } from "../../store/records";
import { ToolHead } from "../../ui/ToolHead";

interface Props {
  kept: Records<OwnTable>;
  /** The id of the one in the editor. */
  current?: string;
  onOpen: (table: Saved<OwnTable>) => void;
}

export function KeptTables({ kept, current, onOpen }: Props) {
  return (
    <section aria-label="Kept tables">
      <ToolHead kind={kept.kind} title="Kept tables" />
      {kept.all.length === 0 && <p class="muted">None yet.</p>}
      {kept.all.map(({ id, saved, value, value: { name } }) => (
        <div key={id} class="kept-table">
          <button
            type="button"
            class="button"
            aria-current={id === current || undefined}
            onClick={({ currentTarget }) => {
              onOpen({ id, saved, value });
              currentTarget.closest("[data-tool]")?.scrollIntoView();
            }}
          >
            {isCopy(id) ? `${name} (copy)` : name}
          </button>
          <button
            type="button"
            class="button button--quiet"
            aria-label={`Delete ${name}`}
            onClick={() => kept.remove(id, `Delete ${name}`)}
          >
            Delete
          </button>
        </div>
      ))}
    </section>
  );
}
