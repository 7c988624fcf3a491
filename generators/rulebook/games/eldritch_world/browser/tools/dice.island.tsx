import { slugOf } from "@common/rules/words";
import { Button } from "@common/ui/Button";
import { Choice } from "@common/ui/Choice";
import { Menu, menuOption } from "@common/ui/Menu";
import { oneTap } from "@common/ui/one-tap";
import { Problem } from "@common/ui/Problem";
import { RollLog } from "@common/ui/RollLog";
import type { EldritchWorld } from "../types";
import { Gist } from "./MoveText";
import { MoveRoller } from "./roller/MoveRoller";
import type { RollerProps } from "./roller/props";
import { useLooseRolls } from "./roller/useLooseRolls";

/** The dice page, or the roller on the `card` of the Move with that slug. */
export default function Dice({ game, card = "" }: { game: EldritchWorld; card?: string }) {
  const [props, refusal, lines] = useLooseRolls(game, card ? `move/${card}` : "dice", card);
  const { move, go } = props;
  const roller = <MoveRoller key={move.id} {...props} />;
  // A card also rolls any Move that its own result leads to.
  const away = card && slugOf(move) !== card;
  return (
    <div class="stack" onClickCapture={oneTap}>
      {away && <strong>{move.name}</strong>}
      {away && <Gist move={move} />}
      {card ? roller : <AnyMove {...props}>{roller}</AnyMove>}
      {away && <Button onClick={() => go(card)}>Back to {game.moves[card]?.name}</Button>}
      <Problem text={refusal} />
      <RollLog lines={lines.reverse()} />
    </div>
  );
}

/** The General Moves a tap away, and the rest in a list that names no monster. */
function AnyMove({ game, move, go, children }: RollerProps) {
  const rolled = Object.values(game.moves).filter(({ roll }) => roll);
  const near = rolled.filter((each) => each.type === "general" || each === move);
  const others = rolled.filter(({ type }) => type !== "general");
  const owners = Object.values(game.professions);
  const owned = new Set(owners.flatMap((owner) => owner.moves));
  const unowned = { name: "Other Moves", moves: others.map(slugOf).filter((s) => !owned.has(s)) };
  return (
    <div class="stack dice-page">
      <div class="rollers">
        <Choice
          label="Move"
          bare
          value={slugOf(move)}
          options={[game.plain_roll, ...near].map((each) => [slugOf(each), each.name])}
          onChange={go}
        />
      </div>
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
