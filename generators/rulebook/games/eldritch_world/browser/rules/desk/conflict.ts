// A Conflict: choosing its enemies, paying for them, and ending it.
import { withGm, withPublic } from "@common/rules/campaign/state";
import { type Commands, changed, without } from "@common/rules/commands";
import { counted } from "@common/rules/words";
import type { EldritchWorld, Rules } from "../../types";
import { type Desk, type Member, type Shift, UNSHIFTED } from "../campaign/state";
import { spend } from "../dread";
import { arriving, fightOf, join, memberOf, nameOf, namesOf, offer, sameKind } from "./enemies";

export function muster(game: EldritchWorld, desk: Desk, foe: string, count: number, id: string) {
  const member = memberOf(game, desk, foe);
  return member ? withGm(desk, { waiting: join(desk.gm.waiting, { ...member, id, count }) }) : desk;
}

/** A defeat counts for the whole group. Beaten humans die, so another of their kind is somebody new. */
export function endConflict(rules: Rules, desk: Desk): Desk {
  const losers = fightOf(rules, desk)?.won
    ? desk.gm.fighting.filter(({ type }) => type !== "human")
    : [];
  const beaten = desk.gm.beaten.map(({ member, defeats }) => ({
    member,
    defeats: defeats + Number(losers.some((loser) => sameKind(loser, member))),
  }));
  for (const loser of losers)
    if (!beaten.some(({ member }) => sameKind(member, loser)))
      beaten.push({ member: { ...loser, count: 1 }, defeats: 1 });
  const cleared = withGm(desk, { fighting: [], wounds: 0, shift: UNSHIFTED, beaten });
  return withPublic(cleared, { loss: null });
}

export type Figures = Partial<Pick<Member, "threat" | "terror" | "count">>;

export const CONFLICT = {
  "add-enemy": (desk, { foe }: { foe: string }, { game, id }) => ({
    state: muster(game, desk, foe, 1, id),
    label: "Add an enemy",
    line: false,
  }),
  "set-enemy": (desk, { enemyId, values }: { enemyId: string; values: Figures }) => ({
    state: withGm(desk, { waiting: changed(desk.gm.waiting, enemyId, values) }),
    label: "Change an enemy",
    line: false,
  }),
  "drop-enemy": (desk, { enemyId }: { enemyId: string }) => ({
    state: withGm(desk, { waiting: without(desk.gm.waiting, enemyId) }),
    label: "Remove an enemy",
    line: false,
  }),
  introduce: (desk, { how }: { how: "paid" | "forced" | "free" }, { game }) => {
    const side = offer(game.rules, desk);
    if (!side) return undefined;
    const able = desk.gm.waiting.filter((member) => arriving(game.rules, desk, member));
    const dread = spend(desk.public.dread, how === "free" ? 0 : side.cost, how === "forced");
    const state = withGm(desk, { fighting: able.reduce(join, desk.gm.fighting), waiting: [] });
    return { state: withPublic(state, { dread }), label: `Introduce ${namesOf(able)}` };
  },
  wound: (desk, { by }: { by: number }, { game }) => {
    const side = fightOf(game.rules, desk);
    const wounds = Math.max(0, desk.gm.wounds + by);
    if (!side || wounds === desk.gm.wounds) return undefined;
    return {
      state: withGm(desk, { wounds }),
      label: `${by < 0 ? "Remove" : "Add"} ${counted(Math.abs(by), "wound")}`,
      line: `${namesOf(desk.gm.fighting)}: ${counted(wounds, "wound")} of ${side.endures}`,
    };
  },
  shift: (desk, { values }: { values: Partial<Shift> }) => ({
    state: withGm(desk, { shift: { ...desk.gm.shift, ...values } }),
    label: "Adjust the enemy",
    line: false,
  }),
  "end-conflict": (desk, _: object, { game }) => {
    if (desk.gm.fighting.length === 0) return undefined;
    const how = fightOf(game.rules, desk)?.won ? "beaten" : "the Conflict ends without a defeat";
    const line = `${namesOf(desk.gm.fighting)}: ${how}`;
    return { state: endConflict(game.rules, desk), label: "End the Conflict", line };
  },
  "set-defeats": (desk, { enemyId, defeats }: { enemyId: string; defeats: number }) => {
    const found = desk.gm.beaten.find(({ member }) => member.id === enemyId);
    if (!found) return undefined;
    const beaten = desk.gm.beaten.map((each) => (each === found ? { ...each, defeats } : each));
    const label = `${nameOf(found.member)}: ${counted(defeats, "defeat")}`;
    return { state: withGm(desk, { beaten }), label };
  },
} satisfies Commands<EldritchWorld, Desk>;
