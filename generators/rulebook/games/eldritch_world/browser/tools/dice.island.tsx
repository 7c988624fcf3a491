import { slugOf } from "@common/rules/words";
import { Choice } from "@common/ui/Choice";
import { Menu, menuOption } from "@common/ui/Menu";
import type { EldritchWorld } from "../types";
import { Gist } from "./MoveText";
import { LooseRoller } from "./roller/LooseRoller";

/** Any Move: the General ones a tap away, and the rest in a list that names no monster. */
export default function Dice({ game }: { game: EldritchWorld }) {
  const rolled = Object.values(game.moves).filter((move) => move.roll);
  const general = rolled.filter((move) => move.type === "general");
  const others = rolled.filter((move) => move.type !== "general");
  const owners = Object.values(game.professions);
  const owned = new Set(owners.flatMap((owner) => owner.moves));
  const unowned = { name: "Other Moves", moves: others.map(slugOf).filter((s) => !owned.has(s)) };
  return (
    <LooseRoller game={game} place="dice" first="">
      {(move, roller, go) => (
        <div class="stack dice-page">
          <Choice
            label="Move"
            value={slugOf(move)}
            options={[
              ["", game.plain_roll.name],
              ...rolled
                .filter((each) => general.includes(each) || each === move)
                .map((each) => [slugOf(each), each.name] as const),
            ]}
            onChange={go}
          />
          {roller}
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
      )}
    </LooseRoller>
  );
}
