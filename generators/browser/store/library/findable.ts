// What search may find of a library.
import { isMapping } from "../../rules/json";
import type { Findable } from "../../search/extend";
import { entriesOf, itemsById, settle } from "./entries";
import type { Library } from "./kinds";
import { unlinked } from "./merge";
import { collectionsOf } from "./schema";
import { addressInLibrary } from "./signal";

/** The keys that hold prose. The others hold slugs and figures. */
const PROSE = ["tagline", "trigger", "text", "flawed", "requires", "experience"];

/** Never a secret, nor more of an adventure than its pitch. */
export function findables(built: object, library: Library): Findable[] {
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
        text: `${unlinked(text)}`.replace(/\s+/g, " ").trim(),
      };
    });
}
