// All that the Keeper can do, and what the common parts of a campaign mean for the desk.
import type { DeskRules } from "@common/rules/campaign/commands";
import { sceneCommands } from "@common/rules/campaign/scenes";
import { withGm, withPublic } from "@common/rules/campaign/state";
import type { CommandOf } from "@common/rules/commands";
import type { EldritchWorld } from "../../types";
import { CONFLICT, muster } from "../desk/conflict";
import { POOL, payClue } from "../desk/pool";
import { moveOn, TIME } from "../desk/time";
import { announced } from "../live/announce";
import { TO_SEATS } from "../live/desk";
import { FROM_SEATS } from "../live/desk-hears";
import { hearSeat } from "../live/letters";
import { track } from "./roster";
import { blankDesk, type KeeperParts, UNSHIFTED } from "./state";

const COMMANDS = { ...POOL, ...CONFLICT, ...TIME, ...TO_SEATS, track };

export type KeeperCommand = CommandOf<typeof COMMANDS>;

const RULES: DeskRules<EldritchWorld, KeeperParts> = {
  commands: COMMANDS,
  blank: (game) => blankDesk(game.rules),
  players: (desk) => desk.public.players - 1,
  // Its enemies wait to be paid for. With no prepared scene running, it fills the one just opened.
  startScene(desk, { foes }, { game, id }) {
    const scene = desk.public.scene + (desk.playing ? 1 : 0);
    const { endures = 0, shrugs = 0 } = foes[0]?.figures ?? {};
    const shift = { ...UNSHIFTED, endures, shrugs };
    return foes.reduce(
      (next, { foe, count }, at) => muster(game, next, foe, count, `${id}-enemy-${at}`),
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

export const KEEPER: typeof RULES = {
  ...RULES,
  commands: announced({ ...sceneCommands(RULES), ...COMMANDS, ...FROM_SEATS }),
  hear: hearSeat,
};
