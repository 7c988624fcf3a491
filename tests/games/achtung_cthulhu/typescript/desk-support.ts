import { readFileSync } from "node:fs";
import { blankCampaign } from "@common/rules/campaign/state";
import { play } from "@common/rules/play";
import { campaignKind } from "@common/store/campaign/kind";
import { blankCharacter } from "@common/store/character/character";
import { expect } from "vitest";
import { DESK_RULES } from "../../../../generators/rulebook/games/achtung_cthulhu/browser/rules/desk/commands";
import { figuresOf } from "../../../../generators/rulebook/games/achtung_cthulhu/browser/rules/desk/figures";
import { newOrder } from "../../../../generators/rulebook/games/achtung_cthulhu/browser/rules/roll/record";
import { upgrade } from "../../../../generators/rulebook/games/achtung_cthulhu/browser/tools/campaign/first-format";
import { SCHEMAS } from "../../../../generators/rulebook/games/achtung_cthulhu/browser/tools/campaign/saved";

export const json = (path) => JSON.parse(readFileSync(path, "utf8"));
export const game = json("build/api/v1/achtung-cthulhu.json");
const format = { game, schema: json("build/schema/achtung-cthulhu-character.json") };
export const kind = campaignKind(game, { ...DESK_RULES, schemas: SCHEMAS, upgrade }, format);
export const agent = (values) => ({ ...blankCharacter(format), ...values });

/** A desk in play. A command may give a figure by name. */
export function deskWith(state) {
  let [played, sent] = [{ state, log: [] }, 0];
  const desk = {
    get state() {
      return played.state;
    },
    figure: (name) => figuresOf(played.state).find((each) => each.name === name),
    names: (side) => figuresOf(played.state, side).map(({ name }) => name),
    send(type, args = {}) {
      const [id, figure] = [`c${++sent}`, desk.figure(args.figure)?.id ?? args.figure];
      played = play(kind.reducer, played, { id, command: { type, ...args, figure } });
      expect(kind.read(played.state)).toEqual(played.state);
      return id;
    },
    roll: (name, order, faces) =>
      desk.send("start-roll", { by: desk.figure(name).id, order: newOrder(order), faces }),
  };
  return desk;
}

/** Wanda and Tom against two sentries, with 4 Threat. */
export function skirmish() {
  const desk = deskWith(blankCampaign(DESK_RULES.blank(game)));
  desk.send("open-mission", { names: ["Wanda", "Tom"] });
  desk.send("add-foes", { kind: "garrison-sentry", count: 2, zone: "" });
  return desk;
}
