import * as v from "valibot";
import type { Clue } from "../../rules/campaign/story";
import { plain } from "../../rules/words";
import { useTabState } from "../../store/tab-state";
import { Tick } from "../Choice";
import { Field } from "../Field";
import type { DeskProps } from "./kit";
import { Remove } from "./Remove";

export function ClueTick({ campaign, send, clue }: DeskProps & { clue: Clue }) {
  return (
    <Tick
      value={clue.found}
      onChange={(found) => send({ type: "mark-clue", clueId: clue.id, found })}
    >
      {campaign.clues.indexOf(clue) + 1}. {plain(clue.text)}
      {clue.notes && <small>{plain(clue.notes)}</small>}
    </Tick>
  );
}

export function AllClues(props: DeskProps) {
  const { campaign, send } = props;
  const { clues } = campaign;
  const [draft, setDraft] = useTabState("New Clues", v.string(), "");
  const add = (event: Event) => {
    event.preventDefault();
    const lines = draft.split("\n").map((line) => line.trim());
    send({ type: "add-clues", texts: lines.filter(Boolean) });
    setDraft("");
  };
  return (
    <details class="panel">
      <summary>
        Clues ({clues.filter(({ found }) => found).length} of {clues.length} found)
      </summary>
      <form class="stack" onSubmit={add}>
        <div>
          {clues.map((clue, at) => (
            <div class="play-line" key={clue.id}>
              <ClueTick {...props} clue={clue} />
              <Remove
                what={`Clue ${at + 1}`}
                onClick={() => send({ type: "drop-clue", clueId: clue.id })}
              />
            </div>
          ))}
        </div>
        <Field label="New Clues, one a line" rows={2} value={draft} onChange={setDraft} />
        <button type="submit" class="button">
          Add to the list
        </button>
      </form>
    </details>
  );
}
