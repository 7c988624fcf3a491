import { joined, signed, slugOf } from "@common/rules/words";
import { Menu } from "@common/ui/Menu";
import { knownMoves, movesKnown, usesText } from "../../rules/moves";
import { waitingRoll } from "../../rules/roll/record";
import { begin, figuresOf, usualSetup } from "../../rules/roll/setup";
import { modifierOf } from "../../rules/roll/stakes";
import { enemyText } from "../../rules/roll/wording";
import { movesOf } from "../../rules/sheet/creation";
import type { Move } from "../../types";
import type { SheetProps } from "../props";
import { EndSpan } from "./EndSpan";
import { Magazines } from "./Gear";
import { isUsable } from "./OpenMove";

/** What the tile says beneath the name: a roll that waits, or else the Skill and the uses left. */
function Figures({ game, sheet, move }: SheetProps & { move: Move }) {
  if (waitingRoll(sheet.play, slugOf(move))) return <mark>Not yet applied</mark>;
  const { skill, modifier } = modifierOf(begin(game, sheet, move, usualSetup(game, sheet, move)));
  const short = game.rules.skills.find(({ name }) => name === skill)?.short;
  const roll = move.any_skill ? "Any Skill" : `${short} ${signed(modifier)}`;
  const uses = usesText(move, sheet.character.used);
  const what = joined([move.roll && roll, uses]) || (isUsable(move) ? "No roll" : "Ongoing");
  // Among the Moves that everyone has, one that is not printed must not pass for one that is.
  const source = move.type === "general" && move.source !== "printed" && move.source;
  return <small>{joined([what, source])}</small>;
}

export function Moves(props: SheetProps & { slug: string | null; open: (slug: string) => void }) {
  const { game, sheet, character: who, slug, open } = props;
  const general = Object.values(game.moves).filter(({ type }) => type === "general");
  const own = knownMoves(game, movesKnown(game, who)).sort(
    (a, b) => Number(!a.roll) - Number(!b.roll),
  );
  const theirs = movesOf(game, game.monsters[who.foe?.monster ?? ""]).filter(({ roll }) => roll);
  const lately = sheet.play.rolls.flatMap(({ move }) => game.moves[move] ?? []);
  // Away from a live table, the plain roll serves for a Move that only the Keeper can see.
  const tiles = [...new Set([...general, ...own, ...theirs, ...lately, game.plain_roll])];
  const others = (type: Move["type"]) =>
    Object.values(game.moves)
      .filter((each) => each.type === type && each.roll && !tiles.includes(each))
      .map((each) => [slugOf(each), each.name] as const);
  const facing = enemyText(figuresOf(game, who.foe));
  return (
    <>
      <div class="play-tiles">
        {tiles.map((each) => (
          <button
            key={each.id}
            type="button"
            class="button"
            value={slugOf(each)}
            data-type={each.type}
            aria-current={slugOf(each) === slug || undefined}
            onClick={() => open(slugOf(each))}
          >
            {each.name} <Figures {...props} move={each} />
          </button>
        ))}
      </div>
      {facing && <p>Facing: {facing}</p>}
      <Magazines {...props} />
      {/* At a live table the Keeper ends these, and a second ending would renew a Move twice. */}
      {!props.table?.online && (
        <>
          <div class="row row--even">
            <EndSpan {...props} span="conflict" />
            <EndSpan {...props} span="scene" />
          </div>
          <small class="muted">
            Each clears the enemy and renews its limited Moves. A new Scene also brings delayed
            healing.
          </small>
        </>
      )}
      <Menu
        label="Roll another Move"
        groups={[
          ["A monster's", others("monster")],
          ["Not on your sheet", [...others("basic"), ...others("advanced")]],
        ]}
        onChange={open}
      />
    </>
  );
}
