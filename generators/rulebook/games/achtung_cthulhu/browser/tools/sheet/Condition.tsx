import { capitalised, joined } from "@common/rules/words";
import { Button } from "@common/ui/Button";
import { PlayLine } from "@common/ui/PlayLine";
import { Throw } from "@common/ui/Throw";
import { useChange } from "@common/ui/useChange";
import { useRef } from "preact/hooks";
import { dyingDice } from "../../rules/injuries";
import { challengeSides } from "../../rules/roll/steps";
import { rangeFaces } from "../../rules/roll/words";
import { untreated } from "../../rules/sheet/harm";
import { fortuneBar, mayBuy } from "../../rules/sheet/play";
import { targetOf } from "../../rules/sheet/state";
import { complicationRange } from "../../rules/skill-tests";
import { Lasting } from "../harm/Lasting";
import { Reminder } from "../harm/Reminder";
import type { SheetProps } from "../props";
import { Said } from "./parts";

/** Defeat, and everything else that is waiting on the agent's next turn. */
export function Condition(props: SheetProps) {
  const { game, character: who, log, send } = props;
  const { rules } = game;
  const range = complicationRange(rules, 0, untreated(who));
  const notes = joined([
    range > rules.complications.range && `Complications on ${rangeFaces(rules, range)}`,
    who.fatigue > 0 && `Fatigue ${who.fatigue}`,
    who.condition === "active" &&
      who.avoided_defeat &&
      `Back on your feet: your next ${who.injuries.length >= rules.injuries.defeat ? "injury" : "Fatigue"} defeats you`,
  ]);
  return (
    <div class="agent__condition">
      {notes && <p class="agent__notes">{notes}</p>}
      <Down {...props} />
      <Lasting game={game} ongoing={who.ongoing} target={targetOf(game, who)} send={send} />
      {who.counterspelled && (
        <Reminder name="Counterspell" tap={["Turn over", () => send({ type: "end-counterspell" })]}>
          No casting on your next turn.
        </Reminder>
      )}
      {who.morale_dice > 0 && (
        <Reminder name="Confidence" tap={["My turn", () => send({ type: "end-confidence" })]}>
          {who.morale_dice} CD of Morale until your next turn.
        </Reminder>
      )}
      <Said log={log} after={["burn", "dying-roll", "accept-hit", "lend-die"]} />
    </div>
  );
}

function Down({ game, character: who, send }: SheetProps) {
  const { rules } = game;
  // A hit is taken further down the page, where the fall would be missed.
  const root = useRef<HTMLDivElement>(null);
  useChange(who.condition, (was) => {
    if (was === "active") root.current?.scrollIntoView({ block: "nearest" });
  });
  if (who.condition === "active") return null;
  const avoid = game.spends["avoid-defeat"];
  const turn = who.dying_turns + 1;
  const which = untreated(who) < who.injuries.length ? "another" : "an";
  const meaning = {
    defeated: `You are out of the scene until ${which} injury is treated.`,
    dying: `Roll at the end of each of your turns: ${rules.injuries.deadly_effects} effects at once kill you.`,
    unconscious: "Fatigue has defeated you, and any more will kill you.",
    dead: "If it was a slip, use Undo.",
  }[who.condition];
  return (
    <div class="problem stack" ref={root}>
      <p role="alert">
        <strong>{capitalised(who.condition)}.</strong> {meaning}
      </p>
      {who.condition === "dying" && (
        <Throw
          label={`Dying roll: ${dyingDice(rules, turn)} CD`}
          count={dyingDice(rules, turn)}
          sides={challengeSides(rules)}
          onFaces={(faces) => send({ type: "dying-roll", turn, faces })}
        >
          <Button onClick={() => send({ type: "stabilise" })}>Stabilised</Button>
        </Throw>
      )}
      {who.condition === "dead" && (
        <Button onClick={() => send({ type: "spare" })}>The GM spares them</Button>
      )}
      {avoid && who.condition !== "dead" && (
        <PlayLine note={fortuneBar(game, who) || "Spend Fortune to get back up."}>
          <Button
            off={!mayBuy(game, who, avoid)}
            onClick={() => send({ type: "spend-fortune", spend: "avoid-defeat" })}
          >
            {avoid.name}
          </Button>
        </PlayLine>
      )}
    </div>
  );
}
