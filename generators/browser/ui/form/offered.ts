import type { Ask } from "../../rules/hints";
import { type Form, itemsOfKind } from "../../store/form/fields";

export interface Offer {
  slug: string;
  name: string;
  source: string;
}

/** The items that a field may name, and whichever it names now. */
export function offered(kind: string | undefined, ask: Ask, form: Form, chosen = ""): Offer[] {
  if (!kind) return [];
  const items = itemsOfKind(kind, form);
  const slugs = Object.keys(items).filter((slug) => ask.offers?.(items[slug] as never) ?? true);
  return [...new Set(chosen ? [...slugs, chosen] : slugs)].map((slug) => {
    const { name = slug, source = "printed" } = items[slug] ?? {};
    return { slug, name, source };
  });
}

const SOURCES: Record<string, string> = {
  printed: "The game",
  house: "House content",
  ruling: "Rulings",
};

/** As a menu's groups. */
export const bySource = (offers: Offer[]) =>
  [...new Set(offers.map(({ source }) => source))].map(
    (source) =>
      [
        Object.hasOwn(SOURCES, source) ? `${SOURCES[source]}` : source,
        offers
          .filter((each) => each.source === source)
          .map(({ slug, name }) => [slug, name] as const),
      ] as const,
  );
