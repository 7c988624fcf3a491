// What the desk does for a seated player. It is the one authority on the pools and the foes.
import { withGm, withPublic } from "@common/rules/campaign/state";
import { type Outcome, refuse, withId } from "@common/rules/commands";
import { joined } from "@common/rules/words";
import type { AchtungCthulhu as Game } from "../../types";
import { changeFigure, figureOf, figuresOf, inZone, isOut, nameOf } from "../desk/figures";
import { addThreat } from "../desk/pools";
import { hitFigure } from "../desk/rolls";
import type { Desk, DeskContext, Figure } from "../desk/state";
import { spread } from "../desk/strays";
import { endTurn } from "../desk/turns";
import { bank, pay } from "../momentum";
import { gainOf } from "../prices";
import { harmWords } from "../roll/hit-words";
import { type Heard, toSeat } from "./letters";
import { briefly, withAnswer } from "./opposed";
import { stabilising } from "./to-seats";

const agentAt = (desk: Desk, place: string): Figure =>
  figuresOf(desk, "agents").find(({ kind }) => kind === place) ??
  refuse("Your agent is not on the GM's desk.");

/** What the pool no longer holds is added as Threat, and the player is told. */
function charge(game: Game, desk: Desk, { price, fromPool }: Record<"price" | "fromPool", number>) {
  const pool = desk.public.momentum;
  const { momentum, threat } = pay(game, price, Math.min(fromPool, pool));
  const left = withPublic(desk, { momentum: pool - momentum });
  const parts = [momentum && `${momentum} Momentum from the pool`, threat && `${threat} Threat`];
  const words = price ? `Paid with ${joined(parts, " and ")}.` : "";
  const forestalled = momentum < Math.min(fromPool, price);
  return {
    state: addThreat(left, threat),
    words,
    reply: forestalled ? `Someone spent that Momentum first. ${words}` : undefined,
  };
}

function withCall(desk: Desk, { id }: Figure, call: Heard<"agent-aims">["call"]): Desk {
  const others = desk.gm.calls.filter(({ by }) => by !== id);
  return withGm(desk, { calls: call ? [...others, { ...call, by: id }] : others });
}

/** The players see how a foe takes a hit, but not its figures. */
function hitFoe(desk: Desk, by: Figure, args: Heard<"agent-closes">, { game, id }: DeskContext) {
  const { against, hit, name } = args;
  if (!hit) return { state: desk };
  const [foe, attack] = [figureOf(desk, against), { id, name, hit, by }];
  if (foe?.side !== "foes" || foe.hidden || isOut(foe))
    return {
      state: spread(game, desk, attack),
      reply: against && "Your target has left the scene, so the hit is for the GM to place.",
    };
  const { hurt: struck, after, landed } = hitFigure(game, desk, foe, hit);
  const hurt = after.injuries > foe.injuries ? "injured" : landed.stress ? "hurt" : "unhurt";
  return {
    state: spread(game, struck, attack, foe),
    seen: `${nameOf(foe)} is ${after.condition === "active" ? hurt : after.condition}.`,
    known: `${nameOf(foe)}: ${harmWords(landed)}${isOut(after) ? `, ${after.condition}` : ""}.`,
  };
}

export const SEAT_COMMANDS = {
  "agent-rolls"(desk: Desk, args: Heard<"agent-rolls">, { game }: DeskContext): Outcome<Desk> {
    const agent = agentAt(desk, args.from);
    const { state, words, reply } = charge(game, withCall(desk, agent, args.call), args);
    const label = `${nameOf(agent)} rolls ${args.name}`;
    const feed = words ? `${nameOf(agent)} buys dice. ${words}` : undefined;
    return { state, label, line: feed ?? false, feed, reply };
  },
  "agent-aims"(desk: Desk, { from, call }: Heard<"agent-aims">): Outcome<Desk> {
    const agent = agentAt(desk, from);
    return { state: withCall(desk, agent, call), label: `${nameOf(agent)} aims`, line: false };
  },
  "agent-closes"(desk: Desk, args: Heard<"agent-closes">, context: DeskContext): Outcome<Desk> {
    const [agent, { game }] = [agentAt(desk, args.from), context];
    const paid = charge(game, withCall(desk, agent, null), args);
    const pool = paid.state.public.momentum;
    // Whichever of two agents wins, the lead is the group's.
    const ally = withId(figuresOf(desk, "agents"), args.against);
    const won = args.momentum + (ally ? args.lost : 0);
    const momentum = bank(game.rules, pool, won);
    const threat = args.threat + (ally ? 0 : args.lost * gainOf(game, "npc-momentum"));
    const pooled = addThreat(withPublic(paid.state, { momentum }), threat);
    const { state: banked, tell: answers } = withAnswer(game, pooled, agent, args.answer);
    const hit = hitFoe(banked, agent, args, context);
    // Of several who are dying, the GM says which.
    const dying = figuresOf(desk, "agents").filter(({ condition }) => condition === "dying");
    const patient = args.saves && dying.length === 1 ? dying[0] : undefined;
    const tended = patient
      ? changeFigure(hit.state, patient.id, { condition: "defeated", dying: 0 })
      : hit.state;
    const treated = args.treats ? ally : undefined;
    const spilt = won - (momentum - pool);
    const label = `${nameOf(agent)}, ${args.name}`;
    const care = treated?.kind
      ? toSeat(treated.kind, { type: "be-treated", heals: args.heals })
      : stabilising(patient);
    const line = (harm?: string) =>
      joined(
        [
          `${label}: ${args.outcome}.`,
          harm,
          patient && `${nameOf(patient)} is no longer dying.`,
          treated && `The patient is ${nameOf(treated)}.`,
          paid.words,
          momentum > pool && `${momentum - pool} Momentum banked.`,
          spilt > 0 && `The pool is full: spend ${spilt} Momentum now, or lose it.`,
          threat > 0 && `${threat} Threat added.`,
        ],
        " ",
      );
    return {
      state: args.acts ? endTurn(tended, agentAt(tended, args.from)) : tended,
      tell: [...answers, ...(care ?? [])],
      label,
      line: line(hit.known),
      feed: line(hit.seen),
      reply: joined([paid.reply, hit.reply], " ") || undefined,
    };
  },
  "agent-spends"(desk: Desk, args: Heard<"agent-spends">, { game }: DeskContext): Outcome<Desk> {
    const label = `${nameOf(agentAt(desk, args.from))}, ${args.name}`;
    const { state, words, reply } = charge(game, desk, args);
    return { state, label, line: `${label}. ${words}`, feed: `${label}. ${words}`, reply };
  },
  "agent-helps"(desk: Desk, { from, leader, die }: Heard<"agent-helps">): Outcome<Desk> {
    const name = briefly(nameOf(agentAt(desk, from)));
    const helped = withId(figuresOf(desk, "agents"), leader) ?? refuse("They have left the table.");
    const label = `${name} helps ${nameOf(helped)}`;
    const feed = `${label}, and rolls ${die.faces.join(", ")} on target ${die.attribute + die.skill}.`;
    const tell = toSeat(helped.kind, { type: "receive-help", die: { ...die, name } });
    return { state: desk, label, line: feed, feed, tell };
  },
  "agent-moves"(desk: Desk, { from, zone }: Heard<"agent-moves">): Outcome<Desk> {
    const agent = agentAt(desk, from);
    const { text } = withId(desk.public.zones, zone) ?? refuse("That zone has gone.");
    const label = `${nameOf(agent)} moves to ${text}`;
    const state = changeFigure(desk, agent.id, inZone(desk, agent, zone));
    return { state, label, feed: `${label}.` };
  },
  "agent-ends-turn"(desk: Desk, { from, round }: Heard<"agent-ends-turn">): Outcome<Desk> {
    const agent = agentAt(desk, from);
    if (round !== desk.public.round) return undefined;
    return { state: endTurn(desk, agent), label: `${nameOf(agent)} has acted` };
  },
};
