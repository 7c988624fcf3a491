// What must be said aloud after a roll, and what must be marked.
import { counted, joined } from "@common/rules/words";
import type { AchtungCthulhu as Game } from "../../types";
import { counterspell, prolong } from "../magic";
import { gainOf } from "../prices";
import { hitWords } from "./hit-words";
import { readRoll } from "./reading";
import type { Roll } from "./record";
import { type Pools, type Result, resultOf } from "./result";
import { purposeOf } from "./subjects";
import { successes } from "./words";

export function whatHappened(game: Game, roll: Roll, { passed, hit }: Result): unknown[] {
  const { subject, prolonged } = roll.order;
  const { outcome, verdict } = readRoll(game, roll);
  if (roll.status === "dropped") return [];
  if (subject.kind === "counterspell")
    return [
      `their spell is ${counterspell(game.rules, 0, roll.dice.stress?.faces ?? []) || "no"} harder`,
    ];
  if (purposeOf(subject) === "defence") return [`${successes(outcome?.successes ?? 0)} in defence`];
  const verbs = {
    attack: passed ? "a hit" : "a miss",
    spell: passed ? "the spell is cast" : "the spell fails",
    test: verdict?.contest ? (passed ? "won" : "lost") : passed ? "passed" : "failed",
    stress: "",
  };
  const spell = passed && verdict?.maySpend && subject.kind === "spell" ? subject.spell : undefined;
  return [
    hit ? `hit for ${hitWords(game, hit)}` : verbs[subject.kind],
    spell?.rounds && prolonged && `it lasts ${counted(prolong(game.rules, spell.rounds), "round")}`,
  ];
}

/** At a live table, bought dice are paid for as they fall. */
function agentPools(game: Game, { price, owed, momentum, threat }: Pools, seated: boolean) {
  const due = price + owed;
  const orThreat = `${due * gainOf(game, "paying-with-threat")} Threat${due > 1 ? ", or a mix" : ""}`;
  return [
    seated ? owed && `pay ${owed} more Momentum` : due && `pay ${due} Momentum, or ${orThreat}`,
    momentum && (seated ? `bank ${momentum} Momentum` : `${momentum} Momentum to spend or bank`),
    threat && `add ${threat} Threat`,
  ];
}

const npcPools = (game: Game, { price, owed, momentum, threat }: Pools) => [
  price + owed + threat && `${price + owed + threat} Threat spent`,
  momentum && `${momentum * gainOf(game, "npc-momentum")} Threat gained from unspent Momentum`,
];

/** `tell` is all that the other side of the table must hear. `own` stays with whoever rolled. */
export function summaryOf(game: Game, roll: Roll): { tell: string; own: string } {
  const result = resultOf(game, roll);
  const { pools, suffers } = result;
  const { fortune, ammo, talents } = readRoll(game, roll).paid;
  const { complications, opponent } = pools;
  const npc = roll.actor?.npc;
  const tell = [
    ...whatHappened(game, roll, result),
    ...(npc ? [] : agentPools(game, pools, roll.order.pool !== null)),
    complications && counted(complications, "complication"),
    opponent.price && `the opponent pays ${opponent.price} for bought dice`,
    opponent.momentum && `the opponent has ${opponent.momentum} Momentum`,
    opponent.complications && `the opponent has ${counted(opponent.complications, "complication")}`,
  ];
  const own = [
    ...(npc ? npcPools(game, pools) : []),
    fortune && `${fortune} Fortune spent`,
    ammo && `${ammo} Ammo spent`,
    ...talents.map((talent) => `${talent} used`),
    ...suffers.flatMap(({ stress, type, triggered }) => [
      stress && `take ${stress} ${type} stress`,
      triggered.fatigue && `take ${triggered.fatigue} Fatigue`,
    ]),
    roll.order.subject.kind === "counterspell" && "no casting on the next turn",
  ];
  return { tell: joined(tell, "; "), own: joined(own, "; ") };
}
