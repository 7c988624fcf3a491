// What search may find of a library.
import { isMapping } from "../../rules/json";
import type { Findable } from "../../search/extend";
import { entriesOf, itemsById, settle } from "./entries";
import type { Library } from "./kinds";
import { unlinked } from "./merge";
import { pageRoute, partsOf, titleOf, wordsIn } from "./pages";
import { collectionsOf } from "./schema";
import { addressInLibrary } from "./signal";

/** The keys that hold prose. The others hold slugs and figures. */
const PROSE = ["tagline", "trigger", "text", "flawed", "requires", "experience"];

type Built = { packs: { name: string }[] };

export const findables = (built: Built, library: Library): Findable[] => [
  ...ofItems(built, library),
  ...ofPages(built, library),
];

const tidied = (text: string) => text.replace(/\s+/g, " ").trim();

/** The site's own copy of a pack is in the index already. */
function ofPages(built: Built, { game, packs }: Library): Findable[] {
  return packs.flatMap(({ id, value: { on, bundle } }) => {
    const source = bundle.pack.name;
    if (!on || built.packs.some(({ name }) => name === source)) return [];
    return bundle.pages.flatMap((page) =>
      partsOf(page).map((pieces, at) => ({
        url: `${game}/library/${pageRoute(id, page, at)}`,
        name: at ? tidied(wordsIn(pieces.slice(0, 1))) : titleOf(page),
        kind: at ? titleOf(page) : "Page",
        game,
        source,
        aliases: [],
        questions: [],
        text: tidied(wordsIn(pieces.slice(at ? 1 : 0))),
      })),
    );
  });
}

/** Never a secret, nor more of an adventure than its pitch. */
function ofItems(built: Built, library: Library): Findable[] {
  const [inBook, schemas] = [itemsById(built), collectionsOf(library.schema)];
  const open = entriesOf(library).filter(({ item }) => !item.secret);
  const asked = library.packs.flatMap(({ value }) => (value.on ? [value.bundle.questions] : []));
  return settle(open, inBook)
    .standing.filter(({ item, offered }) => offered && !inBook.has(item.id))
    .map(({ item, collection, source }) => {
      const bands = isMapping(item.bands) ? Object.entries(item.bands) : [];
      const fields = [
        ...bands.map(([band, each]) => [band, Object(each).text]),
        ...Object.entries(item.details ?? {}),
      ];
      const prose = PROSE.map((key) => item[key]).filter((each) => typeof each === "string");
      const text = [...prose, ...fields.map((pair) => pair.join(": "))].join(" ");
      return {
        url: addressInLibrary(item.id),
        name: item.name,
        kind: schemas.get(collection)?.["x-label"] ?? "",
        game: library.game,
        source,
        aliases: (item.aliases ?? []) as string[],
        questions: asked.flatMap((each) => each[item.id] ?? []),
        text: tidied(`${unlinked(text)}`),
      };
    });
}
