import { plain } from "@common/rules/words";
import { SourceMark } from "@common/ui/SourceMark";
import { writtenOut } from "../../rules/agent";
import { itemCalled } from "../../rules/extras";
import { About, type Described } from "../About";
import type { SheetProps } from "../props";

/** What a pack says of the things carried, beyond the figures that are rolled. */
export function Kit({ game, character: who }: SheetProps) {
  const arms: (Described & { text: string; source?: string })[] = [
    ...writtenOut(who.weapons, game.weapons),
    ...writtenOut(who.armour, game.armour),
    ...writtenOut(who.spells, game.spells),
  ];
  const told = [
    ...arms.filter(({ picture, details = {} }) => picture || Object.keys(details).length > 0),
    ...who.gear.flatMap((line) => itemCalled(game.gear, line) ?? []),
  ];
  return told.map((item, at) => (
    <details class="panel" key={at}>
      <summary>About: {item.name}</summary>
      <p>
        {plain(item.text)} <SourceMark source={item.source} />
      </p>
      <About game={game} item={item} />
    </details>
  ));
}
