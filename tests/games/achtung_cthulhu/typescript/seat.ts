// An agent's sheet that takes commands, with no browser round it.
import { unplayed } from "@common/rules/play";
import { blankCharacter } from "@common/store/character/character";
import { AGENT_COMMANDS } from "../../../../generators/rulebook/games/achtung_cthulhu/browser/rules/live/commands";
import { sheetHears } from "../../../../generators/rulebook/games/achtung_cthulhu/browser/rules/live/letters";
import {
  newOrder,
  waitingRoll,
} from "../../../../generators/rulebook/games/achtung_cthulhu/browser/rules/roll/record";
import {
  attackWith,
  castingOf,
  testOf,
} from "../../../../generators/rulebook/games/achtung_cthulhu/browser/rules/roll/subjects";
import { summaryOf } from "../../../../generators/rulebook/games/achtung_cthulhu/browser/rules/roll/tell";
import {
  ammoOf,
  fortuneOf,
} from "../../../../generators/rulebook/games/achtung_cthulhu/browser/rules/sheet/play";
import { playSchema } from "../../../../generators/rulebook/games/achtung_cthulhu/browser/rules/sheet/state";
import { json, newSheet, playing, sheetKind } from "../../../typescript/seat";

export { json };
export const game = json("build/api/v1/achtung-cthulhu.json");
export const format = { game, schema: json("build/schema/achtung-cthulhu-character.json") };
export const rules = { commands: AGENT_COMMANDS, hear: sheetHears, play: playSchema };
export const kind = sheetKind(format, rules);

/** Will 10 and Resilience 3 make a track of 13. She has 3 Fortune and 3 Ammo. */
const HESTER = { ...blankCharacter(format), ...game.characters["hester-oakshott"].character };

export const attack = (slug, changes = {}) => attackWith({ ...game.weapons[slug], ...changes });
export const spell = (slug) => castingOf(game.spells[slug]);
/** At target 13. */
export const trial = (given = {}) =>
  testOf(game, { test: { attribute: "will", skill: "resilience" }, ...given });
export const starting = (subject, faces, order = {}) => ({
  type: "start-roll",
  by: "",
  order: newOrder({ subject, ...order }),
  faces,
});
export const sheetOf = (character = {}) => newSheet({ ...HESTER, ...character }, rules);

export function seat(character = {}, stored?) {
  const start = stored ? unplayed(kind.read(stored)) : sheetOf(character);
  const { send, sheet, lines } = playing(kind, start, () => ({
    roll: last()?.id,
    clock: sheet().play.clock,
  }));
  const last = () => waitingRoll(sheet().play.rolls, "") ?? sheet().play.rolls.at(-1);
  return {
    send,
    last,
    sheet,
    roll: (...args) => send("start-roll", starting(...args)),
    tell: () => summaryOf(game, last()).tell,
    lines,
    who() {
      const { character: who } = sheet();
      return { ...who, fortune: fortuneOf(game, who), ammo: ammoOf(game, who) };
    },
  };
}
