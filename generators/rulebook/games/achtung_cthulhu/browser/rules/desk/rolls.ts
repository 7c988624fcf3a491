// The foes' rolls, and the hits that land on the desk.
import { withGm, withPublic } from "@common/rules/campaign/state";
import { refuse } from "@common/rules/commands";
import type { AchtungCthulhu as Game } from "../../types";
import { derive } from "../agent";
import { agentOf } from "../campaign/roster";
import { afterAnswer } from "../live/opposed";
import { type Blow, burnDown } from "../ongoing";
import type { Actor, Target } from "../roll/actors";
import { rollCommands } from "../roll/commands";
import { foeActor } from "../roll/foes";
import { harmWords } from "../roll/hit-words";
import { threatChange } from "../roll/result";
import { land, persistentBlow, type RolledHit } from "../roll/strike";
import { titleOf } from "../roll/subjects";
import { changeFigure, figureOf, isOut, nameOf, onFigure } from "./figures";
import { isVehicle, statsOf, takeBlow, trackOf } from "./foes";
import { addThreat } from "./pools";
import type { Desk, DeskContext, Figure } from "./state";
import { spread } from "./strays";
import { endTurn } from "./turns";

/** Of an agent who is not on the roster, only Cover and Morale are known. */
export function targetOf(game: Game, desk: Desk, figure: Figure): Target {
  const { cover, morale } = figure;
  const [foe, agent] = [statsOf(game, desk, figure), agentOf(desk, figure)];
  const marks = { ...(foe && trackOf(game, foe, figure)), cover, morale };
  const known = foe ?? (agent && { ...agent, ...derive(game, agent) });
  if (!known) return marks;
  const { attributes, skills, focuses, armour, courage } = known;
  if (isVehicle(figure.kind)) return { armour, ...marks };
  return { attributes, skills, focuses, armour, courage, ...marks };
}

/** Gives the desk and the figure after a hit, and how it landed. */
export function hitFigure(
  game: Game,
  desk: Desk,
  figure: Figure,
  hit: RolledHit,
  morale?: number[],
) {
  const landed = land(game.rules, hit, targetOf(game, desk, figure), morale);
  const after = takeBlow(game, desk, figure, landed);
  return { hurt: changeFigure(desk, figure.id, after), after, landed };
}

export function actorOf(game: Game, desk: Desk, id: string): Actor {
  const figure = figureOf(desk, id);
  const foe = figure && statsOf(game, desk, figure);
  if (!figure || !foe) return refuse("That foe has left the desk.");
  const actor = foeActor(game, { ...foe, name: nameOf(figure) }, figure.injuries);
  return { ...targetOf(game, desk, figure), ...actor, threat: desk.public.threat };
}

function counter(desk: Desk, id: string): Desk {
  const { counterspells } = desk.public;
  if (counterspells.includes(id)) refuse("It has used this round's Counterspell.");
  const noted = withPublic(desk, { counterspells: [...counterspells, id] });
  return changeFigure(noted, id, { countered: true });
}

type Hit = { figure: string; hit: RolledHit; morale: number[] };

export const ROLL_COMMANDS = {
  ...rollCommands<Desk>({
    rolls: (desk) => desk.gm.rolls,
    withRolls: (desk, rolls) => withGm(desk, { rolls }),
    actor: actorOf,
    pay(_, desk, { price, counterspell }, { by }) {
      if (figureOf(desk, by)?.due) refuse("It has not arrived. Bring it in first.");
      return addThreat(counterspell ? counter(desk, by) : desk, -price);
    },
    /** An attack or a spell is a foe's major action, so applying it ends the turn. */
    settle(game, desk, { pools, suffers, blow, hit: rolled }, roll) {
      const { by, status, order } = roll;
      const hit = (now: Desk, id: string, each: Blow) => {
        const figure = figureOf(now, id);
        return figure ? changeFigure(now, id, takeBlow(game, now, figure, each)) : now;
      };
      const self = figureOf(desk, by);
      const acts = status === "applied" && ["attack", "spell"].includes(order.subject.kind);
      // Acting would reveal a hidden foe.
      const shows = self && !isOut(self) && !(order.secret && self.hidden);
      const ended = acts && shows ? endTurn(desk, self) : desk;
      const paid = addThreat(afterAnswer(game, ended, roll, pools), threatChange(game, pools));
      const hurt = suffers.reduce((now, each) => hit(now, by, each), paid);
      const victim = figureOf(desk, order.against);
      // With no roster, the GM reads the hit out and the players do the rest.
      if (!blow || !(victim || desk.roster.length)) return hurt;
      const attack = { id: roll.id, name: titleOf(game, order.subject), hit: rolled, by: self };
      return spread(game, hit(hurt, order.against, blow), attack, victim);
    },
  }),
  "take-hit"(desk: Desk, { figure: victim, hit, morale }: Hit, { game, id }: DeskContext) {
    const figure = figureOf(desk, victim);
    if (!figure) return;
    const { hurt, landed } = hitFigure(game, desk, figure, hit, morale);
    return {
      state: spread(game, hurt, { id, name: "Area", hit }, figure),
      label: `${nameOf(figure)}: ${harmWords(landed)}`,
    };
  },
  /** `rounds` are those left. An agent's dice are rolled on the sheet, so `faces` is empty. */
  burn: onFigure((figure, { rounds, faces }: { rounds: number; faces: number[] }, desk, game) => {
    if (rounds === 0 || rounds !== figure.ongoing.persistent_rounds) return;
    const burnt = { ...figure, ongoing: burnDown(figure.ongoing) };
    if (faces.length === 0) return ["Persistent was rolled", burnt];
    const blow = persistentBlow(game.rules, figure.ongoing, targetOf(game, desk, figure), faces);
    const words = `Persistent rolled ${faces.join(", ")}: ${harmWords(blow)}`;
    return [words, takeBlow(game, desk, burnt, blow)];
  }),
};
