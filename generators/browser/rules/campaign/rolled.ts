// A generator's result, as the desk keeps it.
import { adventureStory } from "../adventure/story";
import { rolledAdventure, worded } from "../generator-blanks";
import { encodeResult } from "../generator-link";
import {
  entryText,
  type GeneratedEntry,
  type Generator,
  type GeneratorGame,
  namedItems,
  type Line as RolledLine,
} from "../generators";
import { joined, slugOf } from "../words";
import { type Line, newClue, plotOf, type Story } from "./story";

export function written(game: GeneratorGame, generator: Generator, lines: RolledLine[]): Line[] {
  const told = (entry: GeneratedEntry) => {
    const links = namedItems(game, entry).map(({ id, name }) => `[[${id}|${name}]]`);
    return joined([entryText(entry), links.join(", ")], "\n");
  };
  return worded(game, generator, lines).map(({ label, entries }) => ({
    label,
    entries: entries.map(told),
  }));
}

/** Its adventure's scenes. Without one, a line called Clue or Clues becomes the list of Clues. */
export function rolledStory(game: GeneratorGame, generator: Generator, lines: RolledLine[]): Story {
  const link = encodeResult(generator, lines);
  const holdsClues = ({ label }: Line) => /^clues?$/i.test(label);
  const all = written(game, generator, lines).filter(({ entries }) => entries.length > 0);
  const rest = all.filter((line) => !holdsClues(line));
  const adventure = rolledAdventure(game, generator, lines);
  if (adventure) {
    const { plot, ...story } = adventureStory(adventure, link);
    return { ...story, plot: plot && { ...plot, lines: [...rest, ...plot.lines], exhibits: [] } };
  }
  const items = lines.flatMap(({ entries }) =>
    entries.flatMap((entry) => entry.item ?? namedItems(game, entry)),
  );
  return {
    plot: plotOf(link, rest, items.map(slugOf)),
    clues: all
      .filter(holdsClues)
      .flatMap(({ entries }) => entries)
      .map((text, at) => newClue(`${at + 1}`, text)),
    scenes: [],
  };
}
