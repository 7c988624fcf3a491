import type { ComponentProps } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Reader, typesetOf } from "../../rules/adventure/typeset";
import type { Exhibit } from "../../rules/campaign/story";
import { plain } from "../../rules/words";
import { Button } from "../Button";
import type { DeskProps } from "../campaign/kit";
import { ShownExhibit } from "./ShownExhibit";

type Shown = Exhibit & { reader: Reader };

/** At a live table, Show puts one in the players' view. Otherwise it fills the desk's own screen. */
export function Exhibits(props: DeskProps & { exhibits: Exhibit[] }) {
  const {
    game,
    campaign,
    send,
    exhibits,
    frame: { live },
  } = props;
  const [shown, show] = useState<Shown>();
  if (exhibits.length === 0) return null;
  const adventure = campaign.plot?.adventure ?? "";
  const source = { game: game.id, adventure, given: typesetOf(game, adventure) };
  const share = ({ id, kind, shown }: Exhibit) =>
    send({ type: "show-exhibit", kind, exhibitId: id, shown: !shown });
  return (
    <fieldset>
      <legend class="label">To show the players</legend>
      {exhibits.map((exhibit) => (
        <div class="play-line" key={exhibit.id}>
          <span>
            {exhibit.name}
            {exhibit.notes && <small>{plain(exhibit.notes)}</small>}
          </span>
          {(exhibit.kind === "map" || live) && (
            <Button
              look="quiet"
              label={`Look at ${exhibit.name}`}
              onClick={() => show({ ...exhibit, reader: "gm" })}
            >
              Look
            </Button>
          )}
          <Button
            label={`${live && exhibit.shown ? "Take back" : "Show"} ${exhibit.name}`}
            onClick={() => (live ? share(exhibit) : show({ ...exhibit, reader: "players" }))}
          >
            {live && exhibit.shown ? "Take back" : "Show"}
          </Button>
        </div>
      ))}
      {shown && <FullScreen {...source} {...shown} onClose={() => show(undefined)} />}
    </fieldset>
  );
}

/** It covers the whole desk, and leaves out even the name, which is the GM's. */
function FullScreen({
  onClose,
  ...shown
}: ComponentProps<typeof ShownExhibit> & { onClose: () => void }) {
  const { kind, reader } = shown;
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog class="exhibit" aria-label={`A ${kind}`} ref={dialog} onClose={onClose}>
      <Button onClick={() => dialog.current?.close()}>Close</Button>
      {reader === "gm" && kind === "map" && <p class="notice">For your eyes only.</p>}
      <ShownExhibit {...shown} />
    </dialog>
  );
}
