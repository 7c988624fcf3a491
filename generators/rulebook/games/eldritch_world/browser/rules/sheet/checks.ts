// What is missing from an Investigator, or against the rules. Tables bend rules, so nothing blocks.

import { counted, signed, slugOf } from "@common/rules/words";
import type { EldritchWorld, Investigator } from "../../types";
import { knownMoves, movesKnown } from "../moves";
import { fillIn, lacksSupplies } from "../record";
import { BLANK, bondsWanted, chosenGear, movesOf, picksWanted, professionOf } from "./creation";

export type Step = "Profession" | "Drive" | "Skills" | "Move" | "Gear" | "Bonds" | "Name";

export interface Warning {
  steps: Step[];
  text: string;
  /** It concerns only a new Investigator, since play can bring it about fairly. */
  atCreation?: true;
}

export function unfinishedSteps(game: EldritchWorld, who: Investigator): Step[] {
  const own = professionOf(game, who);
  const done: Record<Step, unknown> = {
    Profession: who.profession,
    Drive: who.drive,
    Skills: !Object.values(who.skills).includes(null),
    Move: who.moves.length >= picksWanted(game, own) || own?.moves.length === 0,
    Gear: who.gear_choice || (who.profession && !own?.gear_choices.length),
    Bonds: who.bonds.filter((bond) => bond.trim()).length >= bondsWanted(game.rules),
    Name: who.name.trim(),
  };
  return (Object.keys(done) as Step[]).filter((step) => !done[step]);
}

export const warnings = (game: EldritchWorld, who: Investigator): Warning[] =>
  [ofProfession, ofSkills, ofMoves, ofBonds].flatMap((check) => [...check(game, who)]);

function* ofBonds(_: EldritchWorld, who: Investigator): Generator<Warning> {
  if (who.bonds.some((bond) => bond.includes(BLANK)))
    yield { steps: ["Bonds"], text: "A Bond still has a blank where a name goes." };
}

function* ofProfession(game: EldritchWorld, who: Investigator): Generator<Warning> {
  const own = professionOf(game, who);
  if (!own) return;
  const drive = game.drives[who.drive ?? ""];
  if (drive && own.drives.length > 0 && !own.drives.includes(slugOf(drive))) {
    yield { steps: ["Drive"], text: `${drive.name} is not one of the ${own.name}'s Drives.` };
  }
  for (const move of knownMoves(game, who.moves)) {
    if (move.type !== "general" && !own.moves.includes(slugOf(move))) {
      yield { steps: ["Move"], text: `${move.name} is not one of the ${own.name}'s Moves.` };
    }
  }
  const piece = chosenGear(game, who);
  if (piece && !own.gear_choices.includes(piece)) {
    yield { steps: ["Gear"], text: `${piece.name} is not on the ${own.name}'s list of gear.` };
  }
}

function* ofSkills(game: EldritchWorld, who: Investigator): Generator<Warning> {
  const { advancement, creation } = game.rules;
  const { skill_cap: cap, skills_at_cap: allowed } = advancement;
  const rising = (values: number[]) => [...values].sort((a, b) => a - b);
  const values = rising(Object.values(fillIn(game, who).skills));
  const start = rising(creation.skills);
  const steps: Step[] = ["Skills"];
  if (values.some((value) => value > cap)) yield { steps, text: `No Skill may be above ${cap}.` };
  if (values.filter((value) => value === cap).length > allowed) {
    yield { steps, text: `Only ${counted(allowed, "Skill")} may reach ${cap}.` };
  }
  if (Object.values(who.skills).includes(null)) return;
  const rule = `A new Investigator places ${start.map(signed).join(", ")}, one on each Skill.`;
  if (values.some((value, at) => value < (start[at] ?? value))) {
    yield { steps, text: `${rule} Yours are lower.` };
  } else if (String(values) !== String(start) && who.chapter <= 1) {
    yield { steps, text: `${rule} More is bought at the End of Chapter.`, atCreation: true };
  }
}

function* ofMoves(game: EldritchWorld, who: Investigator): Generator<Warning> {
  const known = knownMoves(game, movesKnown(game, who));
  const steps: Step[] = ["Move"];
  for (const { name, requires } of known) {
    for (const needed of movesOf(game, { moves: requires })) {
      if (!known.includes(needed)) yield { steps, text: `${name} needs ${needed.name}.` };
    }
  }
  const { basic_moves } = game.rules.creation;
  const chosen = known.filter((move) => !professionOf(game, who)?.gives.includes(slugOf(move)));
  const seasoned = chosen.length > basic_moves || chosen.some(({ type }) => type === "advanced");
  if (seasoned && who.chapter <= 1) {
    const rule = `A new Investigator has ${counted(basic_moves, "Basic Move")}.`;
    yield { steps, text: `${rule} Others are bought at the End of Chapter.`, atCreation: true };
  }
  const kit = professionOf(game, who)?.gear_choices.find(({ supplies }) => supplies > 0);
  for (const name of lacksSupplies(game, who)) {
    const offered = kit && kit !== chosenGear(game, who);
    const remedy = offered ? `Choose “${kit.name}” as your gear, or find` : "Find";
    const text = `${name} needs medical supplies, and you have too few. ${remedy} some in play.`;
    yield { steps: ["Move", "Gear"], text, atCreation: true };
  }
}
