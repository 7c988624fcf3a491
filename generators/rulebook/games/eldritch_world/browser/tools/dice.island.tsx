import { slugOf } from "@common/rules/words";
import { Button } from "@common/ui/Button";
import { Choice } from "@common/ui/Choice";
import { Menu, menuOption } from "@common/ui/Menu";
import type { EldritchWorld } from "../types";
import { Gist } from "./MoveText";
import { type LayoutProps, LooseRoller } from "./roller/LooseRoller";

/** The dice page, or the roller on the `card` of the Move with that slug. */
export default function Dice({ game, card }: { game: EldritchWorld; card?: string }) {
  return card ? (
    <LooseRoller game={game} place={`move/${card}`} first={card} Layout={OnCard} />
  ) : (
    <LooseRoller game={game} place="dice" first="" Layout={AnyMove} />
  );
}

/** Rolls a card's Move, and then in the same place any Move that its result leads to. */
function OnCard({ game, move, go, first, children }: LayoutProps) {
  if (slugOf(move) === first) return children;
  return (
    <>
      <strong>{move.name}</strong>
      <Gist move={move} />
      {children}
      <Button onClick={() => go(first)}>Back to {game.moves[first]?.name}</Button>
    </>
  );
}

/** The General Moves a tap away, and the rest in a list that names no monster. */
function AnyMove({ game, move, go, children }: LayoutProps) {
  const rolled = Object.values(game.moves).filter(({ roll }) => roll);
  const near = rolled.filter((each) => each.type === "general" || each === move);
  const others = rolled.filter(({ type }) => type !== "general");
  const owners = Object.values(game.professions);
  const owned = new Set(owners.flatMap((owner) => owner.moves));
  const unowned = { name: "Other Moves", moves: others.map(slugOf).filter((s) => !owned.has(s)) };
  return (
    <div class="stack dice-page">
      <Choice
        label="Move"
        bare
        value={slugOf(move)}
        options={[game.plain_roll, ...near].map((each) => [slugOf(each), each.name])}
        onChange={go}
      />
      {children}
      {move.id && <Gist move={move} />}
      <Menu
        label="Profession and monster Moves"
        groups={[...owners, unowned].map(({ name, moves }) => [
          name,
          others.filter((each) => moves.includes(slugOf(each))).map(menuOption),
        ])}
        onChange={go}
      />
    </div>
  );
}
