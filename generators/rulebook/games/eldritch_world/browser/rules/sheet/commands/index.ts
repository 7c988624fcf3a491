// Everything that can be done to an Investigator, apart from the commands that all sheets share.

import type { CommandOf, Commands } from "@common/rules/commands";
import { capitalised, nameIn, signed } from "@common/rules/words";
import type { EldritchWorld, Skills } from "../../../types";
import { ROLL_COMMANDS } from "../../roll/commands";
import { chooseGear, chooseProfession, placeSkill } from "../creation";
import { type InvestigatorSheet, onCharacter } from "./change";
import { GEAR_COMMANDS } from "./gear";
import { GROWTH_COMMANDS } from "./growth";
import { PLAY_COMMANDS } from "./play";

type Placed = { skill: keyof Skills; value: number; swap: boolean };

const ALL = {
  ...PLAY_COMMANDS,
  ...GEAR_COMMANDS,
  ...GROWTH_COMMANDS,
  ...ROLL_COMMANDS,

  // The builder's choices that depend on what is there already.
  "choose-profession": onCharacter((who, { slug }: { slug: string }, game) =>
    who.profession === slug
      ? undefined
      : [chooseProfession(game, who, slug), `Choose ${nameIn(game.professions, slug)}`],
  ),

  "choose-gear": onCharacter((who, { name }: { name: string }, game) => [
    chooseGear(game, who, name),
    `Choose ${name}`,
  ]),

  /** With `swap`, a starting value that is taken changes places. */
  "place-skill": onCharacter((who, { skill, value, swap }: Placed, { rules }) => {
    const placed = swap ? placeSkill(rules, who.skills, skill, value) : { [skill]: value };
    const label = `Set ${capitalised(skill)} to ${signed(value)}`;
    return [{ ...who, skills: { ...who.skills, ...placed } }, label];
  }),

  "know-move": onCharacter((who, { move, known }: { move: string; known: boolean }, game) => [
    { ...who, moves: [...who.moves.filter((slug) => slug !== move), ...(known ? [move] : [])] },
    `${known ? "Take" : "Give up"} ${nameIn(game.moves, move)}`,
  ]),
};

export type InvestigatorCommand = CommandOf<typeof ALL>;
/** The roll commands keep whatever else a seat holds, so given a sheet they give one back. */
export const COMMANDS = ALL as Commands<EldritchWorld, InvestigatorSheet>;
