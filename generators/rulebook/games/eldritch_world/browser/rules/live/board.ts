// The game's part of the players' view. Only what is listed here leaves the Keeper's device.
import * as v from "valibot";
import type { EldritchWorld } from "../../types";
import type { Desk } from "../campaign/state";
import { fightOf, namesOf } from "../desk/enemies";

const whole = v.pipe(v.number(), v.integer(), v.minValue(0));

export type Board = v.InferOutput<typeof boardSchema>;
export const boardSchema = v.object({
  dread: whole,
  chapter: whole,
  act: whole,
  scene: whole,
  enemy: v.nullable(
    v.object({
      id: v.string(),
      /** Empty until the Keeper reveals it. */
      name: v.string(),
      mythos: v.boolean(),
      threat: whole,
      terror: whole,
      wounds: whole,
      beaten: v.boolean(),
    }),
  ),
});

function enemyOf(desk: Desk, { rules }: EldritchWorld): Board["enemy"] {
  const [side, { fighting, wounds, table }] = [fightOf(rules, desk), desk.gm];
  if (!side || !fighting[0] || table.shown === "nothing") return null;
  return {
    id: fighting[0].id,
    name: table.shown === "name" ? namesOf(fighting) : "",
    mythos: fighting.some(({ type }) => type !== "human"),
    threat: side.threat,
    terror: side.terror,
    wounds,
    beaten: side.won,
  };
}

export function viewOf(desk: Desk, game: EldritchWorld): Board {
  const { dread, chapter, act, scene } = desk.public;
  return { dread, chapter, act, scene, enemy: enemyOf(desk, game) };
}
