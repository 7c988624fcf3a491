// Everything that can be done to an Investigator, apart from the commands that all sheets share.

import type { CommandOf, Commands } from "@common/rules/commands";
import { capitalised, nameIn, signed } from "@common/rules/words";
import type { EldritchWorld, Skills } from "../../../types";
import { ROLL_COMMANDS } from "../../roll/commands";
import { chooseGear, chooseProfession, placeSkill } from "../creation";
import { type InvestigatorSheet, onCharacter } from "./change";
import { GEAR_COMMANDS } from "./gear";
import { GROWTH_COMMANDS } from "./growth";
import { HARM_COMMANDS } from "./harm";

type Placed = { skill: keyof Skills; value: number };

/** The builder's choices that depend on what is there already. */
const BUILD_COMMANDS = {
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
  "place-skill": onCharacter((who, { skill, value, swap }: Placed & { swap: boolean }, game) => [
    {
      ...who,
      skills: swap
        ? placeSkill(game.rules, who.skills, skill, value)
        : { ...who.skills, [skill]: value },
    },
    `Set ${capitalised(skill)} to ${signed(value)}`,
  ]),

  "know-move": onCharacter((who, { move, known }: { move: string; known: boolean }, game) => [
    { ...who, moves: [...who.moves.filter((slug) => slug !== move), ...(known ? [move] : [])] },
    `${known ? "Take" : "Give up"} ${nameIn(game.moves, move)}`,
  ]),
};

const ALL = {
  ...BUILD_COMMANDS,
  ...HARM_COMMANDS,
  ...GEAR_COMMANDS,
  ...GROWTH_COMMANDS,
  ...ROLL_COMMANDS,
};

export type InvestigatorCommand = CommandOf<typeof ALL>;
/** The roll commands keep whatever else a seat holds, so given a sheet they give one back. */
export const COMMANDS = ALL as Commands<EldritchWorld, InvestigatorSheet>;
