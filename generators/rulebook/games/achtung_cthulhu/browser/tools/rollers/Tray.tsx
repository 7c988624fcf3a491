import { toggled } from "@common/rules/lists";
import { counted, joined } from "@common/rules/words";
import { Throw } from "@common/ui/Throw";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { priceOf } from "../../rules/prices";
import type { PoolName } from "../../rules/roll/record";
import { meansOf, sidesOf } from "../../rules/roll/steps";
import type { RollBench } from "./props";

export type TrayProps = RollBench & { pool: PoolName };

interface Props extends TrayProps {
  faces: readonly number[];
  /** A die and its caption. */
  show: (face: number) => ComponentChildren;
  /** Whether they can never be re-rolled. */
  fixed?: boolean;
}

/** Dice as they fell. While a re-roll can be paid for, each is a button that picks it. */
export function Tray({ game, actor, roll, send, pool, faces, show, fixed }: Props) {
  const rerolls = roll.dice[pool]?.rerolls ?? 0;
  const [picks, setPicks] = useState({ rerolls, places: [] as number[] });
  const price = priceOf(game, "reroll");
  const { fortune, free } = fixed ? { fortune: 0, free: 0 } : meansOf(game, roll, pool);
  const lucky = fortune >= price && (pool === "reactive" || (actor?.fortune ?? price) >= price);
  const most = lucky ? faces.length : free;
  const places = picks.rerolls === rerolls && most ? picks.places.slice(-most) : [];
  const offers = joined([free && `${free} free`, lucky && `any for ${price} Fortune`], ", or ");
  return (
    <>
      <ul class="dice tray">
        {faces.map((face, place) => (
          <li key={place}>
            {most ? (
              <button
                type="button"
                aria-pressed={places.includes(place)}
                onClick={() => setPicks({ rerolls, places: toggled(places, place) })}
              >
                {show(face)}
              </button>
            ) : (
              <div>{show(face)}</div>
            )}
          </li>
        ))}
      </ul>
      {most > 0 && <p class="muted roller__hint">Tap dice to re-roll: {offers}.</p>}
      {places.length > 0 && (
        <Throw
          label={`Re-roll ${counted(places.length, "die", "dice")} ${places.length > free ? `for ${price} Fortune` : "free"}`}
          count={places.length}
          sides={sidesOf(game.rules, pool)}
          onFaces={(fresh) =>
            send({ type: "reroll", roll: roll.id, pool, rerolls, places, faces: fresh })
          }
        />
      )}
    </>
  );
}
