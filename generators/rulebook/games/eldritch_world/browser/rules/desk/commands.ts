// How time moves the desk on, and all that the Keeper can do.
import type { DeskRules } from "@common/rules/campaign/commands";
import { closePlot, withGm, withPublic } from "@common/rules/campaign/state";
import type { CommandOf } from "@common/rules/commands";
import type { EldritchWorld, Rules } from "../../types";
import { CONFLICT, type Does, endConflict, muster } from "./conflict";
import { POOL, payClue } from "./pool";
import { blankDesk, type Desk, type KeeperParts, UNSHIFTED } from "./state";

const moveOn = (rules: Rules, desk: Desk, time: Partial<Desk["public"]>): Desk => ({
  ...withPublic(endConflict(rules, desk), time),
  playing: null,
});

/** Each says what it ends, so that a repeat ends nothing more. */
const endScene: Does<{ scene: number }> = (desk, { scene }, { game }) => {
  if (scene !== desk.public.scene) return undefined;
  const state = moveOn(game.rules, desk, { scene: scene + 1 });
  return { state, label: "New Scene", line: `Act ${desk.public.act}, Scene ${scene + 1} opens` };
};

const endAct: Does<{ act: number }> = (desk, { act }, { game }) => {
  if (act !== desk.public.act) return undefined;
  const state = moveOn(game.rules, desk, { act: act + 1, scene: 1 });
  return { state, label: "End the Act", line: `Act ${act + 1}, Scene 1 opens` };
};

const endChapter: Does<{ chapter: number; date: string }> = (desk, args, { game, id }) => {
  const { chapter, players, act } = desk.public;
  if (args.chapter !== chapter) return undefined;
  const summary = `Chapter ${chapter} ended in Act ${act}.`;
  const fresh = { ...closePlot(desk, { id, date: args.date, summary }), ...blankDesk(game.rules) };
  const state = withPublic(fresh, { players, chapter: chapter + 1 });
  return { state, label: "End the Chapter", line: `Chapter ${chapter} ends` };
};

const COMMANDS = {
  ...POOL,
  ...CONFLICT,
  "end-scene": endScene,
  "end-act": endAct,
  "end-chapter": endChapter,
};

export type KeeperCommand = CommandOf<typeof COMMANDS>;

export const KEEPER: DeskRules<EldritchWorld, KeeperParts> = {
  commands: COMMANDS,
  blank: (game) => blankDesk(game.rules),
  players: (desk) => desk.public.players - 1,
  // Its enemies wait to be paid for. With no prepared scene running, it fills the one just opened.
  startScene(desk, { foes }, { game, id }) {
    const scene = desk.public.scene + (desk.playing ? 1 : 0);
    const shift = { ...UNSHIFTED, endures: foes[0]?.figures?.endures ?? 0 };
    return foes.reduce(
      (next, { foe, count }, at) => muster(next, foe, count, { game, id: `${id}-enemy-${at}` }),
      withGm(moveOn(game.rules, desk, { scene }), { waiting: [], shift }),
    );
  },
  clueMarked: (desk, clue, { game }) => payClue(game.rules, desk, clue),
  rosterChanged: (desk) =>
    desk.public.open || desk.roster.length === 0
      ? desk
      : withPublic(desk, { players: desk.roster.length + 1 }),
  remark: ({ public: before }, { public: after }) =>
    before.dread === after.dread ? "" : `Dread ${before.dread} to ${after.dread}`,
};
