import { Tick } from "@common/ui/Choice";
import { bonusesOffered, bonusWords } from "../../rules/builder/bonuses";
import type { SheetProps } from "../props";

/** One that was added stays listed, even if its pack has changed or gone. */
export function Bonuses({ game, character: who, send }: SheetProps) {
  const all = [...bonusesOffered(game, who), ...who.bonuses];
  return [...new Map(all.map((each) => [each.name, each])).values()].map((each) => (
    <Tick
      key={each.name}
      value={who.bonuses.includes(each)}
      onChange={(has) => send({ type: "take-bonuses", name: each.name, has })}
    >
      Add the bonuses of {each.name} <small>{bonusWords(game, each.ratings)}</small>
    </Tick>
  ));
}
