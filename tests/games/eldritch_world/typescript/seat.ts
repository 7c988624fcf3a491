// A sheet that takes commands, with no browser round it.
import { unplayed } from "@common/rules/play";
import { blankCharacter } from "@common/store/character/character";
import { hearDesk } from "../../../../generators/rulebook/games/eldritch_world/browser/rules/live/letters";
import { SEATED } from "../../../../generators/rulebook/games/eldritch_world/browser/rules/live/seat";
import { fillIn } from "../../../../generators/rulebook/games/eldritch_world/browser/rules/record";
import { attemptOf } from "../../../../generators/rulebook/games/eldritch_world/browser/rules/roll/commands";
import { read } from "../../../../generators/rulebook/games/eldritch_world/browser/rules/roll/reading";
import { playSchema } from "../../../../generators/rulebook/games/eldritch_world/browser/rules/roll/record";
import { usualSetup } from "../../../../generators/rulebook/games/eldritch_world/browser/rules/roll/setup";
import { json, newSheet, playing, sheetKind } from "../../../typescript/seat";

export { json };
export const game = json("build/api/v1/eldritch-world.json");
export const format = { game, schema: json("build/schema/eldritch-world-character.json") };
export const rules = { commands: SEATED, hear: hearDesk, play: playSchema };
export const kind = sheetKind(format, rules);
export const blank = blankCharacter(format);

/** Health 22 and Sanity 20, a Revolver, and a kit of 2 uses. */
export const DETECTIVE = {
  ...blank,
  profession: "detective",
  skills: { strength: 0, agility: 2, wits: 1, will: -1 },
  gear_choice: "First aid kit",
};

export const making = (sheet, move, faces, setup = {}) => ({
  type: "make-move",
  move,
  faces,
  real: true,
  setup: { ...usualSetup(game, sheet, game.moves[move]), ...setup },
});

export function seat(character = {}, stored?) {
  const start = stored
    ? unplayed(kind.read(stored))
    : newSheet({ ...DETECTIVE, ...character }, rules);
  const { send, sheet, lines } = playing(kind, start, () => ({ roll: last()?.id }));
  const last = () => sheet().play.rolls.at(-1);
  return {
    send,
    last,
    sheet,
    roll: (...args) => send("make-move", making(sheet(), ...args)),
    choose: (choices) => send("choose-result", { choices }),
    reading: () => read(attemptOf(game, sheet(), last())),
    lines,
    who() {
      const { character: who } = sheet();
      const record = fillIn(game, who);
      return { ...who, ...record, ammo: record.weapons[0]?.ammo };
    },
  };
}
