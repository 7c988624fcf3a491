// Momentum and Threat.
import { withPublic } from "@common/rules/campaign/state";
import { type Commands, refuse } from "@common/rules/commands";
import { joined } from "@common/rules/words";
import type { AchtungCthulhu as Game } from "../../types";
import { bank, pay } from "../momentum";
import type { Desk } from "./state";

export const POOLS = { momentum: "Momentum", threat: "Threat" } as const;
export type Pool = keyof typeof POOLS;

/** Who pays for a Momentum spend: the pool, an agent who adds Threat, or an NPC. */
export type Payer = "pool" | "threat" | "npc";
type Amount = { name: string; amount: number };

/** A cost that the pool cannot meet is refused, and never forgiven. */
export function addThreat(desk: Desk, by: number): Desk {
  const { threat } = desk.public;
  if (threat + by < 0) refuse(`That costs ${-by} Threat, and you have ${threat}.`);
  return withPublic(desk, { threat: threat + by });
}

export const POOL_COMMANDS = {
  "nudge-pool": (desk, { pool, by }: { pool: Pool; by: number }, { game }) => {
    const now = desk.public[pool];
    // A house rule may have lowered the cap below what the pool holds.
    const capped = pool === "momentum" && by > 0;
    const to = capped ? Math.max(bank(game.rules, now, by), now) : Math.max(now + by, 0);
    const label = `${by > 0 ? "Add" : "Take"} ${Math.abs(by)} ${POOLS[pool]}`;
    return to === now ? undefined : { state: withPublic(desk, { [pool]: to }), label };
  },
  "gain-threat": (desk, { name, amount }: Amount) => ({
    state: addThreat(desk, amount),
    label: name,
  }),
  /** What the Momentum pool cannot cover is paid by adding Threat. */
  spend: (desk, { name, amount, payer }: Amount & { payer: Payer }, { game }) => {
    if (payer === "npc") return { state: addThreat(desk, -amount), label: name };
    const { momentum } = desk.public;
    const paid = pay(game, amount, payer === "pool" ? momentum : 0);
    const spent = withPublic(desk, { momentum: momentum - paid.momentum });
    return { state: addThreat(spent, paid.threat), label: name };
  },
} satisfies Commands<Game, Desk>;

/** What a command did to the pools, for its line in the log. */
export const poolsMoved = (before: Desk, after: Desk): string =>
  joined(
    (Object.keys(POOLS) as Pool[]).map((pool) => {
      const [from, to] = [before.public[pool], after.public[pool]];
      return from !== to && `${POOLS[pool]} ${from} to ${to}`;
    }),
    ", ",
  );
