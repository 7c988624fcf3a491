// What the generator page does, from a seed or from rolls made in Python.
import { adventureFile } from "../../generators/browser/rules/adventure/file";
import { rolledAdventure } from "../../generators/browser/rules/generator-blanks";
import { decodeResult } from "../../generators/browser/rules/generator-link";
import { rollGenerator } from "../../generators/browser/rules/generator-rolls";
import type { GeneratorGame } from "../../generators/browser/rules/generators";
import { seeded } from "../typescript/seeded";

export function download(game: GeneratorGame, slug: string, seed: number) {
  const generator = game.generators[slug];
  const lines = rollGenerator(game, generator, seeded(seed));
  return adventureFile(rolledAdventure(game, generator, lines));
}

export function fromLink(game: GeneratorGame, link: string) {
  const { generator, lines } = decodeResult(game, link);
  return rolledAdventure(game, generator, lines);
}
