import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Exhibit } from "../../rules/campaign/story";
import { plain } from "../../rules/words";
import { Button } from "../Button";
import type { DeskProps } from "../campaign/kit";
import { NOT_LOADED, useSiteFile } from "./files";
import { Html } from "./Html";

/** From `render/props.py`. */
interface File {
  handouts: Record<string, string>;
  maps: Record<string, Record<Reader, string>>;
}
type Reader = "gm" | "players";
type Shown = Exhibit & { reader: Reader };

export function Exhibits({ game, campaign, exhibits }: DeskProps & { exhibits: Exhibit[] }) {
  const [shown, show] = useState<Shown>();
  if (exhibits.length === 0) return null;
  const path = `adventures/${game.id}/${encodeURIComponent(campaign.plot?.adventure ?? "")}.json`;
  return (
    <fieldset>
      <legend class="label">To show the players</legend>
      {exhibits.map((exhibit) => (
        <div class="play-line" key={exhibit.id}>
          <span>
            {exhibit.name}
            {exhibit.notes && <small>{plain(exhibit.notes)}</small>}
          </span>
          {exhibit.kind === "map" && (
            <Button
              look="quiet"
              label={`Yours: ${exhibit.name}`}
              onClick={() => show({ ...exhibit, reader: "gm" })}
            >
              Yours
            </Button>
          )}
          <Button
            label={`Show ${exhibit.name}`}
            onClick={() => show({ ...exhibit, reader: "players" })}
          >
            Show
          </Button>
        </div>
      ))}
      {shown && <FullScreen path={path} shown={shown} onClose={() => show(undefined)} />}
    </fieldset>
  );
}

/** It covers the whole desk, and leaves out even the name, which is the GM's. */
function FullScreen({ path, shown, onClose }: { path: string; shown: Shown; onClose: () => void }) {
  const { id, kind, reader } = shown;
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const file = useSiteFile<File>(path);
  const html =
    typeof file === "object" && (kind === "map" ? file.maps[id]?.[reader] : file.handouts[id]);
  return (
    <dialog class="exhibit" aria-label={`A ${kind}`} ref={dialog} onClose={onClose}>
      <Button onClick={() => dialog.current?.close()}>Close</Button>
      {reader === "gm" && <p class="notice">For your eyes only.</p>}
      {html ? <Html html={html} /> : file && <p role="alert">{NOT_LOADED}</p>}
    </dialog>
  );
}
