// An agent's sheet that takes commands, with no browser round it.
import { readFileSync } from "node:fs";
import { play, unplayed } from "@common/rules/play";
import { blankCharacter } from "@common/store/character/character";
import { vi } from "vitest";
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

// The store listens to the page as it loads.
vi.stubGlobal("addEventListener", () => {});
vi.stubGlobal("document", new EventTarget());
const { newSheet, sheetKind } = await import("@common/store/character/saved");

export const json = (path) => JSON.parse(readFileSync(path, "utf8"));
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
  let played = stored ? unplayed(kind.read(stored)) : sheetOf(character);
  let count = 0;
  const last = () => waitingRoll(played.state.play.rolls, "") ?? played.state.play.rolls.at(-1);
  const send = (type, args = {}) => {
    const [id, before] = [`c${++count}`, played];
    const { clock } = played.state.play;
    const command = { type, roll: last()?.id, clock, ...args };
    played = play(kind.reducer, played, { id, command });
    // Whatever is saved must open again.
    kind.read(played.state);
    return played === before ? undefined : id;
  };
  return {
    send,
    last,
    sheet: () => played.state,
    roll: (...args) => send("start-roll", starting(...args)),
    tell: () => summaryOf(game, last()).tell,
    lines: () => played.log.filter(({ line }) => line).map(({ line }) => line),
    who() {
      const { character: who } = played.state;
      return { ...who, fortune: fortuneOf(game, who), ammo: ammoOf(game, who) };
    },
  };
}
