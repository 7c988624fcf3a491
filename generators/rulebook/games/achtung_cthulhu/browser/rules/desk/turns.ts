// Turns and rounds.
import { withPublic } from "@common/rules/campaign/state";
import { agentOf } from "../campaign/roster";
import { changeFigure, figureOf, isOut, nameOf } from "./figures";
import { type Desk, FIRST_ROUND, type Figure, type Presence, type PublicDesk } from "./state";

export const turnsTaken = ({ turns }: PublicDesk, id: string) =>
  turns.filter(({ figure }) => figure === id);

export const hasActed = (desk: PublicDesk, { id, turns }: Presence): boolean =>
  turnsTaken(desk, id).length >= turns;

/** Names one turn, so that ending it twice does nothing. `taken` is how many it had had. */
interface Which {
  figure: string;
  round: number;
  taken: number;
}

const isNow = ({ public: now }: Desk, { figure, round, taken }: Which) =>
  round === now.round && taken === turnsTaken(now, figure).length;

/** The end of a turn uses up any Stun, one dying roll and a Counterspell's ban. Acting reveals. */
export function endTurn(desk: Desk, figure: Figure): Desk {
  if (hasActed(desk.public, figure)) return desk;
  const { id, side, ongoing, countered } = figure;
  // A sheet that reports its agent dying also counts the rolls.
  const dying = figure.dying > 0 && agentOf(desk, figure)?.condition !== "dying";
  const turn = { figure: id, side, stunned: ongoing.stunned, dying, countered };
  return changeFigure(withPublic(desk, { turns: [...desk.public.turns, turn] }), id, {
    hidden: false,
    ongoing: { ...ongoing, stunned: false },
    dying: figure.dying + Number(dying),
    countered: false,
  });
}

export const NEXT = {
  either: "The GM picks who starts.",
  agents: "An agent goes next.",
  foes: "A foe goes next.",
  nobody: "Everyone has acted.",
};

/** The sides alternate, and those left over go in a row. The GM picks who starts. */
export function nextSide(desk: PublicDesk): Figure["side"] | "either" | "nobody" {
  const waiting = desk.figures.filter((figure) => !isOut(figure) && !hasActed(desk, figure));
  const [only, other] = new Set(waiting.map(({ side }) => side));
  if (!other) return only ?? "nobody";
  const last = desk.turns.at(-1);
  return last ? (last.side === "agents" ? "foes" : "agents") : "either";
}

export const TURN_COMMANDS = {
  "end-turn": (desk: Desk, args: Which) => {
    const figure = figureOf(desk, args.figure);
    if (!figure || !isNow(desk, args)) return;
    return { state: endTurn(desk, figure), label: `${nameOf(figure)} has acted` };
  },
  /** Gives back whatever the end of the turn used up. */
  "reopen-turn": (desk: Desk, args: Which) => {
    const figure = figureOf(desk, args.figure);
    const turn = turnsTaken(desk.public, args.figure).at(-1);
    if (!figure || !turn || !isNow(desk, args)) return;
    const turns = desk.public.turns.filter((each) => each !== turn);
    const state = changeFigure(withPublic(desk, { turns }), figure.id, {
      ongoing: { ...figure.ongoing, stunned: figure.ongoing.stunned || turn.stunned },
      dying: turn.dying && figure.dying > 1 ? figure.dying - 1 : figure.dying,
      countered: figure.countered || turn.countered,
    });
    return { state, label: `${nameOf(figure)} is yet to act` };
  },
  "end-round": (desk: Desk, { round }: { round: number }) => {
    if (round !== desk.public.round) return;
    const state = withPublic(desk, { ...FIRST_ROUND, round: round + 1 });
    return { state, label: "New round", line: `Round ${round + 1} begins` };
  },
};
