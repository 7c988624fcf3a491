// Whether two devices have the same copy of the site: the same rules code, and the same data.
import { same } from "../rules/json";
import { hash } from "../store/library/signal";

/** A game as the site publishes it, without any library. */
export interface BuiltGame {
  rules: unknown;
  packs: { name: string }[];
}

const digest = (value: unknown) => hash(JSON.stringify(value)).toString(36);

/** A seat has only a part of these, as `render/sheet_data.py` says, and no command reads them. */
const ABRIDGED = ["terms", "rulings", "tables", "generators", "addresses"];
const shared = (game: BuiltGame) => Object.entries(game).filter(([key]) => !ABRIDGED.includes(key));

/** `code` is a digest of the browser's rules. */
export const buildOf = (code: string, game: BuiltGame): string =>
  [code, digest(game.rules), digest(game.packs.map(({ name }) => name)), digest(shared(game))].join(
    " ",
  );

/** Sites with different packs have different items, which the Library mends and no update would. */
export function sameBuild(ours: string, theirs: string): boolean {
  const [one, other] = [ours.split(" "), theirs.split(" ")];
  return one[2] === other[2] ? ours === theirs : same(one.slice(0, 2), other.slice(0, 2));
}
