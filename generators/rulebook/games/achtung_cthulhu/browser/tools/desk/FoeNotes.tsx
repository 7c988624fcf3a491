import { joined, nameIn, plain } from "@common/rules/words";
import { SourceMark } from "@common/ui/SourceMark";
import { writtenOut } from "../../rules/agent";
import { ratingList, spellFigures, weaponFigures } from "../../rules/sheet/text";
import type { AchtungCthulhu, Foe } from "../../types";
import { About } from "../About";

export function FoeNotes({ game, foe }: { game: AchtungCthulhu; foe: Foe }) {
  const lines = [
    ["Truths", foe.truths.join("; ")],
    ["Resists", joined([`Armour ${foe.armour}`, foe.tier && `Courage ${foe.courage}`], ", ")],
    ["Attributes", ratingList(game.attributes, foe.attributes).join(", ")],
    ["Skills", ratingList(game.skills, foe.skills).join(", ")],
    ["Focuses", Object.values(foe.focuses).flat().join(", ")],
    ...writtenOut(foe.weapons, game.weapons).map((weapon) => [
      weapon.name,
      weaponFigures(game, weapon),
    ]),
    ...writtenOut(foe.spells, game.spells).map((spell) => [spell.name, spellFigures(game, spell)]),
    ...foe.specials.map(({ name, text }) => [name, plain(text)]),
  ];
  return (
    <div>
      <p class="muted">
        {joined([nameIn(game.tiers, foe.tier) || "Vehicle", foe.faction])}. {plain(foe.text)}{" "}
        <SourceMark source={foe.source} />
      </p>
      <About game={game} item={foe} />
      {lines.map(
        ([name, words], at) =>
          words && (
            <p key={at}>
              <strong>{name}:</strong> {words}
            </p>
          ),
      )}
    </div>
  );
}
