import { toggled } from "@common/rules/lists";
import { plain } from "@common/rules/words";
import { Tick } from "@common/ui/Choice";
import { SourceMark } from "@common/ui/SourceMark";
import { bandOf, isDropped } from "../../rules/results";
import { choose, type RollProps } from "./props";

/** The band's options to tick. Where only one is allowed, a second tick replaces the first. */
export function Picks(props: RollProps) {
  const { move, roll, send } = props;
  const { rolled, at, listed, open, count, picks } = props.reading;
  if (!rolled || listed.length === 0) return null;
  const who = bandOf(move, rolled.band).chooser === "keeper" ? "The Keeper picks" : "Pick";
  const costs = [
    ...(listed.some(({ ammo }) => ammo) ? ["Ammo"] : []),
    ...(listed.some(({ supplies }) => supplies) ? ["supplies"] : []),
  ];
  const tick = (position: number) =>
    choose(props, {
      picks: toggled(count === 1 ? picks.filter((p) => p === position) : picks, position),
    });
  return (
    <fieldset>
      {/* The band's own words give the number, unless a Move has changed it. */}
      <legend class={count === bandOf(move, rolled.band).pick ? "visually-hidden" : undefined}>
        {who} {count}
      </legend>
      {listed.map((pick, position) => {
        const [checked, closed] = [picks.includes(position), !open.includes(position)];
        return (
          <Tick
            key={position}
            checked={checked}
            disabled={closed || (!checked && count > 1 && picks.length >= count)}
            onChange={() => tick(position)}
          >
            {closed ? <s>{plain(pick.text)}</s> : plain(pick.text)}{" "}
            {pick.ruling && <SourceMark source="ruling" />}
            {closed && (
              <small>
                {isDropped(pick, at) ? "One of your Moves rules this out." : "You cannot pay this."}
              </small>
            )}
          </Tick>
        );
      })}
      {!roll.actor && costs.length > 0 && (
        <Tick
          checked={roll.setup.last}
          onChange={(last) => send({ type: "correct-roll", roll: roll.id, setup: { last } })}
        >
          <small>This roll used the last of your {costs.join(" and ")}</small>
        </Tick>
      )}
    </fieldset>
  );
}
