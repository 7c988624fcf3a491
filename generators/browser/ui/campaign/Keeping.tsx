import { useState } from "preact/hooks";
import { nameOf } from "../../rules/campaign/state";
import { withId } from "../../rules/commands";
import { Button } from "../Button";
import { CampaignPacks } from "./CampaignPacks";
import { Evenings, Past } from "./History";
import type { DeskProps } from "./kit";
import { People } from "./People";
import { Remove } from "./Remove";
import { Roster } from "./Roster";

/** The panel of what lasts from one evening to the next. */
export function Keeping(props: DeskProps) {
  return (
    <>
      <Roster {...props} />
      <Evenings {...props} />
      <People {...props} />
      <OwnFoes {...props} />
      <CampaignPacks {...props} />
      <Past {...props} />
    </>
  );
}

const NEW = "new";

function OwnFoes({ game, campaign: { foes }, send, frame: { kit } }: DeskProps) {
  const [editing, setEditing] = useState("");
  const noun = kit.words.foe;
  const form = (
    <div class="story__form stack" key={editing}>
      <kit.FoeForm
        game={game}
        foe={withId(foes, editing)?.foe}
        onDone={(foe) => {
          send({ type: "keep-foe", foe, foeId: editing });
          setEditing("");
        }}
      />
      <Button look="quiet" onClick={() => setEditing("")}>
        Cancel
      </Button>
    </div>
  );
  return (
    <details class="panel">
      <summary>Your own creations ({foes.length})</summary>
      <div class="stack">
        <div>
          {foes.map(({ id, foe }) => {
            const name = nameOf(foe, noun);
            if (id === editing) return form;
            return (
              <div class="play-line" key={id}>
                <span>{name}</span>
                <Button look="quiet" label={`Edit ${name}`} onClick={() => setEditing(id)}>
                  Edit
                </Button>
                <Remove what={name} onClick={() => send({ type: "drop-foe", foeId: id })} />
              </div>
            );
          })}
        </div>
        {editing === NEW ? form : <Button onClick={() => setEditing(NEW)}>New {noun}</Button>}
      </div>
    </details>
  );
}
