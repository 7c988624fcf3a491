// A sheet that takes commands, with no browser round it.
import { readFileSync } from "node:fs";
import { play, unplayed } from "@common/rules/play";
import { blankCharacter } from "@common/store/character/character";
import { vi } from "vitest";
import { hearDesk } from "../../../../generators/rulebook/games/eldritch_world/browser/rules/live/letters";
import { SEATED } from "../../../../generators/rulebook/games/eldritch_world/browser/rules/live/seat";
import { fillIn } from "../../../../generators/rulebook/games/eldritch_world/browser/rules/record";
import { attemptOf } from "../../../../generators/rulebook/games/eldritch_world/browser/rules/roll/commands";
import { read } from "../../../../generators/rulebook/games/eldritch_world/browser/rules/roll/reading";
import { playSchema } from "../../../../generators/rulebook/games/eldritch_world/browser/rules/roll/record";
import { usualSetup } from "../../../../generators/rulebook/games/eldritch_world/browser/rules/roll/setup";

// The store listens to the page as it loads.
vi.stubGlobal("addEventListener", () => {});
vi.stubGlobal("document", new EventTarget());
const { newSheet, sheetKind } = await import("@common/store/character/saved");

export const json = (path) => JSON.parse(readFileSync(path, "utf8"));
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
  let played = stored
    ? unplayed(kind.read(stored))
    : newSheet({ ...DETECTIVE, ...character }, rules);
  let count = 0;
  const last = () => played.state.play.rolls.at(-1);
  const send = (type, args = {}) => {
    const [id, before] = [`c${++count}`, played];
    played = play(kind.reducer, played, { id, command: { type, roll: last()?.id, ...args } });
    // Whatever is saved must open again.
    kind.read(played.state);
    return played === before ? undefined : id;
  };
  return {
    send,
    last,
    sheet: () => played.state,
    roll: (...args) => send("make-move", making(played.state, ...args)),
    choose: (choices) => send("choose-result", { choices }),
    reading: () => read(attemptOf(game, played.state, last())),
    lines: () => played.log.filter(({ line }) => line).map(({ line }) => line),
    who() {
      const { character: who } = played.state;
      const record = fillIn(game, who);
      return { ...who, ...record, ammo: record.weapons[0]?.ammo };
    },
  };
}
