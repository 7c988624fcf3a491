import { toggled } from "@common/rules/lists";
import { joined, plain } from "@common/rules/words";
import { Tick } from "@common/ui/Choice";
import { SourceMark } from "@common/ui/SourceMark";
import { bandOf, isDropped } from "../../rules/results";
import { choose, type RollProps } from "./props";

/** The band's options to tick. Where only one is allowed, a second tick replaces the first. */
export function Picks(props: RollProps) {
  const { move, roll, send } = props;
  const { rolled, at, listed, open, count, picks } = props.reading;
  if (!rolled || listed.length === 0) return null;
  const band = bandOf(move, rolled.band);
  const costs = (key: "ammo" | "supplies") => listed.some((pick) => pick[key]);
  const stores = joined([costs("ammo") && "Ammo", costs("supplies") && "supplies"], " and ");
  const ticked = (position: number) =>
    toggled(count === 1 ? picks.filter((each) => each === position) : picks, position);
  return (
    <fieldset>
      {/* The band's own words give the number, unless a Move has changed it. */}
      <legend class={count === band.pick ? "visually-hidden" : undefined}>
        {band.chooser === "keeper" ? "The Keeper picks" : "Pick"} {count}
      </legend>
      {listed.map((pick, position) => {
        const [checked, closed] = [picks.includes(position), !open.includes(position)];
        const why = isDropped(pick, at)
          ? "One of your Moves rules this out."
          : "You cannot pay this.";
        return (
          <Tick
            key={position}
            value={checked}
            disabled={closed || (!checked && count > 1 && picks.length >= count)}
            onChange={() => choose(props, { picks: ticked(position) })}
          >
            {closed ? <s>{plain(pick.text)}</s> : plain(pick.text)}{" "}
            {pick.ruling && <SourceMark source="ruling" />}
            {closed && <small>{why}</small>}
          </Tick>
        );
      })}
      {!roll.actor && stores && (
        <Tick
          value={roll.setup.last}
          onChange={(last) => send({ type: "correct-roll", roll: roll.id, setup: { last } })}
        >
          <small>This roll used the last of your {stores}</small>
        </Tick>
      )}
    </fieldset>
  );
}
