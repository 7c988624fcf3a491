// Fills in the forms at random, as their controls would, and exports whatever they let be saved.
import fc from "fast-check";
import { readTable } from "../../generators/browser/rules/paste";
import {
  fieldsOf,
  homeOf,
  itemsOfKind,
  something,
  takes,
} from "../../generators/browser/store/form/fields";
import { readBundle, writeBundle } from "../../generators/browser/store/library/bundle";
import { exported } from "../../generators/browser/store/library/export";
import { valuesOf } from "../../generators/browser/store/library/schema";
import { shelfOf } from "../../generators/browser/store/library/shelf";
import { draftOf, modelOf, written } from "../../generators/browser/store/library/writing";
import { offered } from "../../generators/browser/ui/form/offered";
import { FORMS as AC } from "../../generators/rulebook/games/achtung_cthulhu/browser/rules/forms";
import { FORMS as EW } from "../../generators/rulebook/games/eldritch_world/browser/rules/forms";

const FORMS = { "achtung-cthulhu": AC, "eldritch-world": EW };
const WORDS = [
  ...[
    "Harpoon",
    "Revolver",
    "Flee",
    "no",
    "010",
    "Błażej",
    "Топор",
    "e\u0301",
    "🐙",
    "a: b",
    "# x",
  ],
  ...["<b>x</b>", "[[Flee]]", "[[[[x]]]]", "{{ 7*7 }}", "*a*", '"', "\\", "____", "null", "1-3"],
  ...[" ", "\n", "\t", "\u00a0", "\u0085", "\u2028", "\0", "\ud800", "\ufeff", "\uffff"],
];
const TABLES = [
  "Fog\nRain [[x]]",
  "2d6 Mood\n6- Bad\n7-9 Fair\n10+ Good",
  "d100\n01-50 A\n51-00 B",
];

function dice(seed) {
  const numbers = fc.sample(fc.infiniteStream(fc.noBias(fc.nat(2 ** 20))), { seed, numRuns: 1 })[0];
  const below = (limit) => numbers.next().value % limit;
  return {
    below,
    one: (list) => list[below(list.length)],
    some: (most, make) => Array.from({ length: below(most + 1) }, make),
  };
}

function fill(draft, schema, form, random, depth = 0) {
  const changed = fieldsOf(schema, form).filter(
    ({ key, usual }) =>
      key !== "picture" && random.below(usual ? 8 : 8 + 16 * depth) < (usual ? 7 : 2),
  );
  const values = changed.map(({ key, schema, ask }) => [
    key,
    typed(schema, ask, form, random, depth + 1),
  ]);
  return { ...draft, ...Object.fromEntries(values) };
}

function typed(schema, ask, form, random, depth) {
  const { below, one, some } = random;
  const { main, nullable, word, writtenOut } = takes(schema, form);
  const fresh = (model, start = {}) => ({
    ...fill(something(model, form), model, form, random, depth),
    ...start,
  });
  const inner = (each) => typed(each, ask, form, random, depth);
  const slugs = (kind) => offered(kind, ask, form).map(({ slug }) => slug);
  if (nullable && below(3) === 0) return null;
  if (word && below(3) === 0) return word;
  if (main.enum) return one(main.enum);
  if (main["x-ref"]) {
    const model = writtenOut ?? (ask.inLine && homeOf(main["x-ref"], form)[1]);
    return model && below(2) ? fresh(model, ask.inLine) : (one(slugs(main["x-ref"])) ?? "");
  }
  if (main.type === "boolean") return below(4) === 0;
  if (main.type === "string")
    return [one(WORDS.slice(0, 9)), ...some(3, () => one(WORDS))]
      .slice(below(9) ? 0 : 1)
      .join(one(["", " "]));
  if (main.type === "integer") {
    const { minimum = 0, maximum = 9999 } = main;
    return below(9) ? Math.min(maximum, Math.max(minimum, below(4))) : one([minimum, maximum]);
  }
  if (main.title === "WeaponEffect") {
    const [effect, { rated }] = one(Object.entries(form.game.effects));
    return { effect, rating: rated ? 1 + below(3) : 1 };
  }
  if (main.type === "array") return some(2, () => inner(main.items));
  if (main.properties) return fresh(main);
  const { enum: words, "x-ref": kind } = main.propertyNames;
  if (!words && !kind) return some(2, () => [inner({ type: "string" }), inner(valuesOf(main))]);
  return Object.fromEntries((words ?? slugs(kind)).map((key) => [key, inner(valuesOf(main))]));
}

const empty = (open, whole, schema) =>
  shelfOf(
    { open, whole },
    { game: open.id, schema, packs: [], items: [], rules: [] },
    FORMS[open.id],
  );

/** Writes, copies and edits items, then gives the exported file and how many of each were saved. */
export function session(open, whole, schema, seed, steps) {
  const random = dice(seed);
  let shelf = empty(open, whole, schema);
  const saved = {};
  for (let step = 0; step < steps; step++) {
    const { form, entries } = shelf;
    const editing = random.below(4) === 0 ? random.one(entries) : undefined;
    const collection = editing?.collection ?? random.one(form.forms.collections);
    const model = modelOf(collection, form);
    const original =
      random.below(3) === 0 ? random.one(Object.values(itemsOfKind(model["x-kind"], form))) : {};
    const draft = fill(editing?.item ?? draftOf(collection, form, original), model, form, random);
    const result = written(collection, draft, shelf, editing?.record);
    if (result.mistakes.length > 0) continue;
    shelf = result.shelf;
    saved[collection] = (saved[collection] ?? 0) + 1;
  }
  const { key, min, max } = random.one(open.figures.filter(({ key }) => /per_player/.test(key)));
  const [group, name] = key.split(".");
  shelf.library.rules = [{ id: "own", value: { [group]: { [name]: random.one([min, max]) } } }];
  const { bundle, faults } = exported(
    shelf,
    "Homebrew",
    TABLES.map((text) => readTable(text).table),
    true,
  );
  const unsaved = FORMS[open.id].collections.filter((name) => !saved[name]);
  return { text: writeBundle(bundle), faults: faults.map(({ message }) => message), unsaved };
}

export const reread = (game, schema, text) => readBundle(text, game, schema);

/** What opening each of the book's items in its form, and saving it untouched, would change. */
export function copies(open, whole, schema) {
  const shelf = empty(open, whole, schema);
  return FORMS[open.id].collections.flatMap((collection) =>
    Object.values(whole[collection]).flatMap((original) => {
      const draft = draftOf(collection, shelf.form, { ...original, secret: true });
      const { items, mistakes } = written(collection, draft, shelf);
      const { item } = items[0].value;
      const changed = Object.keys(draft).filter(
        (key) => key !== "id" && JSON.stringify(draft[key]) !== JSON.stringify(item[key]),
      );
      return [...changed, ...mistakes.map(({ message }) => message)].map(
        (each) => `${original.id}: ${each}`,
      );
    }),
  );
}
