// The GM rolls a hazard, and says whom a waiting hit falls on.
import { withId } from "@common/rules/commands";
import { joined } from "@common/rules/words";
import type { WeaponEffect } from "../../types";
import { harmWords, hitWords } from "../roll/hit-words";
import { hitOf, passedOn, type RolledHit } from "../roll/strike";
import { figureOf, isOut, nameOf } from "./figures";
import { hitFigure } from "./rolls";
import type { Desk, DeskContext } from "./state";
import { standing, withStray } from "./strays";

type Hazard = { kind: RolledHit["type"]; weapon: WeaponEffect[]; faces: number[] };

export const STRAY_COMMANDS = {
  "roll-hazard"(desk: Desk, { kind, weapon, faces }: Hazard, { game, id }: DeskContext) {
    const hit = passedOn(game.rules, hitOf(game.rules, { type: kind, weapon }, faces));
    const among = standing(desk).map((each) => each.id);
    return {
      state: withStray(desk, { id, name: "Hazard", hit, among, left: among.length }),
      label: "Roll a hazard",
      line: `Hazard rolled ${faces.join(", ")}: ${hitWords(game, hit)}.`,
    };
  },
  "place-hit"(desk: Desk, args: { stray: string; figure: string }, { game }: DeskContext) {
    const [stray, figure] = [withId(desk.gm.strays, args.stray), figureOf(desk, args.figure)];
    if (!figure || !stray?.among.includes(figure.id)) return;
    const { hurt, after, landed } = hitFigure(game, desk, figure, stray.hit);
    const fall = isOut(after) ? after.condition : "";
    const among = stray.among.filter((id) => id !== figure.id);
    const label = `${stray.name} hits ${nameOf(figure)}`;
    return {
      state: withStray(hurt, { ...stray, among, left: stray.left - 1 }),
      label,
      line: `${label}: ${joined([harmWords(landed), fall], ", ")}.`,
      // The weapon may be a secret.
      feed: figure.hidden ? undefined : `${nameOf(figure)} is ${fall || "hit"}.`,
    };
  },
  "drop-hit"(desk: Desk, args: { stray: string }) {
    const stray = withId(desk.gm.strays, args.stray);
    return stray && { state: withStray(desk, { ...stray, left: 0 }), label: "Hit nobody else" };
  },
};
