import { joined, signed } from "@common/rules/words";
import { useTabState } from "@common/store/tab-state";
import { Button } from "@common/ui/Button";
import { Unfinished } from "@common/ui/characters/Unfinished";
import { Panels } from "@common/ui/Panels";
import { useChange } from "@common/ui/useChange";
import { useWide } from "@common/ui/useWide";
import { useLayoutEffect, useRef } from "preact/hooks";
import * as v from "valibot";
import { currentSkills, fate } from "../../rules/harm";
import { moveOf } from "../../rules/moves";
import { fillIn } from "../../rules/record";
import { unfinishedSteps, warnings } from "../../rules/sheet/checks";
import { calling } from "../../rules/sheet/text";
import type { SheetProps } from "../props";
import { EndOfAct } from "./EndOfAct";
import { Gear } from "./Gear";
import { Moves } from "./Moves";
import { OpenMove } from "./OpenMove";
import { Story } from "./Story";

/** A phone shows an open Move alone. A laptop has it between the Moves and the other panels. */
export function Sheet(props: SheetProps) {
  const [slug, open] = useTabState("Open Move", v.nullable(v.string()), null);
  const [move, wide] = [slug === null ? undefined : moveOf(props.game, slug), useWide()];

  // A Move opens at the top of the screen, and closing it goes back to its tile.
  const root = useRef<HTMLDivElement>(null);
  useChange(slug, (before) => {
    scrollTo(0, 0);
    const wanted = move ? ".open-roll h3" : `.play-tiles [value="${before}"]`;
    root.current?.querySelector<HTMLElement>(wanted)?.focus();
  });

  const moves = <Moves {...props} slug={slug} open={open} />;
  const panels = {
    Gear: <Gear {...props} />,
    Story: <Story {...props} />,
    Experience: <EndOfAct {...props} />,
  };
  return (
    <div class="play play--columns investigator" ref={root}>
      <Fate {...props} />
      {(wide || !move) && (
        <div class="stack">
          <Skills {...props} />
          {wide ? moves : <Panels label="Part of the sheet" panels={{ Moves: moves, ...panels }} />}
        </div>
      )}
      {move && <OpenMove key={slug} {...props} move={move} open={open} />}
      {wide && !move && <p class="panel muted">Choose a Move, and roll it here.</p>}
      {wide && <Panels label="Part of the sheet" panels={panels} />}
    </div>
  );
}

function Skills({ game, character: who, show, table }: SheetProps) {
  const broken = warnings(game, who).filter(({ atCreation }) => !atCreation);
  const written = fillIn(game, who).skills;
  const skills = currentSkills(game.rules, written, who.infected);
  const due = who.healing_due && `${who.healing_due} Health arrives next Scene`;
  return (
    <>
      <p class="muted">{joined([table && who.name, calling(game, who), due])}</p>
      <Unfinished
        unfinished={unfinishedSteps(game, who)}
        broken={broken.map(({ text }) => text)}
        onOpen={() => show("build")}
      />
      <dl class="stats">
        {game.rules.skills.map(({ id, short }) => (
          <div key={id}>
            <dt>{short}</dt>
            <dd>
              {signed(skills[id] ?? 0)}
              {skills[id] !== written[id] && <small> infected</small>}
            </dd>
          </div>
        ))}
      </dl>
    </>
  );
}

const ENDS = {
  dead: ["health", "Dead.", "Health has reached 0, and nothing restores it."],
  mad: ["sanity", "Mad.", "Sanity has reached 0. They are a Keeper character now."],
} as const;

function Fate({ game, character: who, send }: SheetProps) {
  const { health, sanity } = fillIn(game, who);
  const end = fate(health, sanity);
  // The last point may be lost far down the page.
  useLayoutEffect(() => {
    if (end !== "playing") scrollTo(0, 0);
  }, [end]);
  if (end === "playing") return null;
  const [track, word, meaning] = ENDS[end];
  return (
    <div class="problem" role="alert">
      <p>
        <strong>{word}</strong> {meaning} If it was a slip, use Undo.
      </p>
      <Button onClick={() => send({ type: "be-spared", track })}>The Keeper spares them</Button>
    </div>
  );
}
