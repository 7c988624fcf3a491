import { readBundle } from "../../generators/browser/store/library/bundle";
import { merged } from "../../generators/browser/store/library/merge";

export function install(game, schema, text, secrets) {
  const value = { on: true, bundle: readBundle(text, game.id, schema) };
  const library = { game: game.id, schema, packs: [{ id: "a", value }], items: [], rules: [] };
  return merged(game, library, { secrets });
}
