import { joined } from "@common/rules/words";
import { useTabState } from "@common/store/tab-state";
import { Button } from "@common/ui/Button";
import { PlayLine } from "@common/ui/PlayLine";
import { useChange } from "@common/ui/useChange";
import { useRef } from "preact/hooks";
import * as v from "valibot";
import { figureOf, figuresOf, isOut } from "../../rules/desk/figures";
import type { Figure } from "../../rules/desk/state";
import { NEXT, nextSide } from "../../rules/desk/turns";
import { FigureRow } from "./FigureRow";
import { Muster } from "./Muster";
import { OpenFigure } from "./OpenFigure";
import { Opening } from "./Opening";
import { type DeskProps, PARTS } from "./props";
import { Hazard, Strays } from "./Strays";

const LATEST = 5;
const OPEN = v.nullable(v.object({ id: v.string(), part: v.picklist(PARTS) }));

/** Everyone in the scene. One of them opens beside the list, or in its place on a phone. */
export function Fight(props: DeskProps) {
  const { campaign, send } = props;
  const { scene, round, truths, zones, figures } = campaign.public;
  const [open, setOpen] = useTabState("Open figure", OPEN, null);
  const opened = open && figureOf(campaign, open.id);
  const next = nextSide(campaign.public);
  const whose = next === "either" ? "You pick who starts." : NEXT[next];

  // The focus goes to what has opened, and comes back to the row that it was opened from.
  const root = useRef<HTMLDivElement>(null);
  useChange(opened?.id, (before) => {
    const place = opened ? ".gm-open h3" : `[data-figure="${CSS.escape(`${before}`)}"]`;
    scrollTo(0, 0);
    root.current?.querySelector<HTMLElement>(place)?.focus();
  });

  const row = (figure: Figure) => (
    <FigureRow
      key={figure.id}
      {...props}
      figure={figure}
      open={figure.id === opened?.id}
      onOpen={(part) => setOpen({ id: figure.id, part })}
    />
  );
  // Several players roll at once, and the head has room for part of one line.
  const latest = props.log.filter(({ line, undone }) => line && !undone).slice(0, LATEST);
  const foes = figuresOf(campaign, "foes");
  return (
    <div class="gm-fight" ref={root}>
      <div>
        {!campaign.public.open && !campaign.playing && <Opening {...props} />}
        <Strays {...props} />
        {figures.length > 0 && (
          <PlayLine name={`Scene ${scene} · Round ${round}`} note={whose} live>
            <Button
              look={next === "nobody" ? "primary" : undefined}
              onClick={() => send({ type: "end-round", round })}
            >
              New round
            </Button>
          </PlayLine>
        )}
        <section class="gm-agents" aria-label="Agents">
          {figuresOf(campaign, "agents").map(row)}
        </section>
        <section class="gm-foes" aria-label="Foes">
          {[{ id: "", text: "", cover: 0 }, ...zones].map(({ id, text, cover }) => {
            const here = foes.filter(({ zone }) => zone === id);
            const name = id && <p class="label">{joined([text, cover && `Cover ${cover}`])}</p>;
            return here.length > 0 && <div key={id}>{[name, ...here.map(row)]}</div>;
          })}
        </section>
        {truths.length > 0 && (
          <p class="muted">Truths: {truths.map(({ text }) => text).join("; ")}</p>
        )}
      </div>
      {opened && (
        <OpenFigure
          key={opened.id}
          {...props}
          figure={opened}
          part={open.part}
          onTurn={(part) => setOpen(part ? { id: opened.id, part } : null)}
        />
      )}
      <div class="stack">
        <Muster {...props} />
        <Hazard {...props} />
        <div class="row row--even">
          <Button onClick={() => send({ type: "add-agent" })}>Add an agent</Button>
          {foes.some(isOut) && (
            <Button onClick={() => send({ type: "remove-defeated" })}>Remove the defeated</Button>
          )}
        </div>
        {props.frame.live && (
          <section class="log" aria-label="Latest">
            <ol>
              {latest.map(({ id, line }) => (
                <li key={id}>{line}</li>
              ))}
            </ol>
          </section>
        )}
      </div>
    </div>
  );
}
