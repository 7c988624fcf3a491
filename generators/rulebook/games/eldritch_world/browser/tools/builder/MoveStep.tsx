import { counted, nameIn, signed, slugOf } from "@common/rules/words";
import { ItemDetails } from "@common/ui/ItemDetails";
import { type Option, Options } from "@common/ui/Options";
import { movesOf, professionOf } from "../../rules/sheet/creation";
import type { Move } from "../../types";
import { Bands, gist, WholeMove } from "../MoveText";
import type { SheetProps } from "../props";
import { offeredBy } from "./Choices";

export function MoveStep({ game, character: who, send }: SheetProps) {
  const own = professionOf(game, who);
  const { basic_moves } = game.rules.creation;
  const basic = own
    ? movesOf(game, own, "basic")
    : Object.values(game.moves).filter(({ type }) => type === "basic");
  const option = (move: Move): Option => {
    const skill = game.rules.skills.find(({ id }) => id === move.roll);
    const value = skill && who.skills[skill.id];
    const yours = typeof value === "number" ? `, and yours is ${signed(value)}` : "";
    return {
      ...move,
      value: slugOf(move),
      about: (
        <>
          {gist(move)}
          {skill && <small>{`Rolls ${skill.name}${yours}.`}</small>}
          {!own && <small>For: {offeredBy(game, "moves", slugOf(move))}</small>}
          <ItemDetails item={move} />
        </>
      ),
      more: move.roll && <Bands move={move} />,
    };
  };
  const toggle = ({ value }: Option, known: boolean) =>
    send({ type: "know-move", move: value, known });
  const swap = ({ value, name }: Option) =>
    send({ type: "set", label: `Choose ${name}`, values: { moves: [value] } });

  // Whatever is already known stays listed, even if it is another Profession's or a missing pack's.
  const offered = [...new Set([...(own?.moves ?? basic.map(slugOf)), ...who.moves])].filter(
    (slug) => !own?.gives.includes(slug),
  );
  const all = offered.map((slug) => {
    const move = game.moves[slug];
    return move ? { ...option(move), more: null } : { value: slug, name: nameIn(game.moves, slug) };
  });
  const several = basic_moves !== 1 || who.moves.length > 1;
  return (
    <>
      {movesOf(game, own, "given").map((move) => (
        <WholeMove key={move.id} lead="You start with" move={move} />
      ))}
      {basic.length > 0 && (
        <Options
          label={`Start with ${counted(basic_moves, "Basic Move")}. Everyone has the General Moves too.`}
          options={basic.map(option)}
          chosen={who.moves}
          several={several}
          onChange={several ? toggle : swap}
        />
      )}
      <details>
        <summary>Moves gained later</summary>
        <Options
          label="The sheet sells these for Experience at the End of Chapter. Here they are free."
          options={all}
          chosen={who.moves}
          several
          onChange={toggle}
        />
      </details>
    </>
  );
}
