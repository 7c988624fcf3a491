// A form's draft as items for the library, with whatever `rulebook check` would say of them.
import * as v from "valibot";
import { isMapping, type Mapping } from "../../rules/json";
import { slugify, slugOf } from "../../rules/words";
import type { Path } from "../character/schema";
import { type Form, fieldsOf, homeOf, something, takes } from "../form/fields";
import { finished, type Mistake } from "../form/finish";
import { newId } from "../record";
import type { Saved } from "../records";
import type { TidyItem } from "./bundle";
import type { Entry } from "./entries";
import type { KeptItem } from "./kinds";
import { collectionsOf, referencesIn, type TidySchema } from "./schema";
import { shapeOf } from "./shape";
import { type Shelf, shelfOf } from "./shelf";

export const modelOf = (collection: string, { root }: Form): TidySchema =>
  collectionsOf(root).get(collection) ?? {};

/** A new item, or a copy of one. It gets its id when it is saved. */
export function draftOf(collection: string, form: Form, from: Mapping = {}): Mapping {
  const empty = something(modelOf(collection, form), form) as Mapping;
  const keys = Object.keys(empty).filter((key) => key !== "id" && key in from);
  return { ...empty, ...Object.fromEntries(keys.map((key) => [key, from[key]])) };
}

export interface Written {
  /** The item first, then any that were written inside it or changed with it. */
  items: Saved<KeptItem>[];
  mistakes: Mistake[];
  /** As it would be with them. */
  shelf: Shelf;
}

/** `record` is the saved item that the draft takes the place of. */
export function written(
  collection: string,
  draft: Mapping,
  shelf: Shelf,
  record = newId(),
): Written {
  const { form, entries, library } = shelf;
  const others = entries.filter((each) => each.record !== record);
  const taken = new Set([...shelf.builtItems.keys(), ...entries.map(({ item }) => item.id)]);
  const parts: { saved: Saved<KeptItem>; path: Path; draft: Mapping }[] = [];

  const add = (collection: string, draft: Mapping, path: Path, id: string): TidyItem => {
    const schema = modelOf(collection, form);
    const whole: Mapping = {
      ...draft,
      id: draft.id || freeId(library.game, schema["x-kind"] ?? "", `${draft.name}`, taken),
    };
    for (const { key, schema: field, ask } of fieldsOf(schema, form)) {
      const [home] =
        (ask.inLine && homeOf(takes(field.items ?? {}, form).main["x-ref"] ?? "", form)) ?? [];
      if (!home) continue;
      whole[key] = (draft[key] as unknown[]).map((entry, at) => {
        const own = others.find(
          (each) => each.own && each.collection === home && slugOf(each.item) === entry,
        );
        // What belongs to this item alone is as secret as it is.
        if (own && own.item.secret !== draft.secret && !isNamed(own, others))
          add(home, { ...own.item, secret: draft.secret }, [...path, key], own.record);
        if (!isMapping(entry)) return entry;
        return slugOf(
          add(
            home,
            { ...entry, secret: entry.secret || draft.secret },
            [...path, key, at],
            newId(),
          ),
        );
      });
    }
    const item = finished(whole, schema, form).value as TidyItem;
    parts.unshift({ saved: { id, saved: 0, value: { collection, item } }, path, draft: whole });
    return item;
  };
  const item = add(collection, draft, [], record);

  const items = parts.map(({ saved }) => saved);
  const staying = library.items.filter(({ id }) => !items.some((each) => each.id === id));
  const after = shelfOf(shelf.built, { ...library, items: [...items, ...staying] }, form.forms);
  const mistakes = parts.flatMap(({ saved, path, draft }) =>
    mistakesIn(saved.value.collection, draft, after).map((each) => ({
      ...each,
      path: [...path, ...each.path],
    })),
  );
  const exposed =
    item.secret &&
    others.find((each) => each.offered && !each.item.secret && each.needs.includes(item.id));
  if (exposed)
    mistakes.push({
      path: ["secret"],
      message: `${exposed.item.name} names this. Make that secret first.`,
    });
  return { items, mistakes, shelf: after };
}

const isNamed = ({ item }: Entry, entries: Entry[]) =>
  entries.some(({ needs }) => needs.includes(item.id));

/** It is made once, from the name, so that a sheet never loses an item that is renamed. */
export function freeId(game: string, kind: string, name: string, taken: Set<string>): string {
  const first = `${game}/${kind}/${slugify(slugify(name).slice(0, 60)) || kind}`;
  let id = first;
  for (let number = 2; taken.has(id); number++) id = `${first}-${number}`;
  taken.add(id);
  return id;
}

/** What is wrong with an item that is on the shelf. */
export function mistakesIn(collection: string, draft: Mapping, shelf: Shelf): Mistake[] {
  const { form } = shelf;
  const schema = modelOf(collection, form);
  const { value, mistakes } = finished(draft, schema, form);
  for (const { kind, slug, path } of referencesIn(value, schema, form.root)) {
    const id = `${form.game.id}/${kind}/${slug}`;
    const item = shelf.builtItems.get(id) ?? shelf.byId.get(id)?.item;
    if (!item) mistakes.push({ path, message: `There is no ${kind} “${slug}” here. Take it out.` });
    else if (form.isSecret(id) && !value.secret)
      mistakes.push({
        path,
        message: `${item.name} is secret, so only a secret item may name it.`,
      });
  }
  if (mistakes.length > 0) return mistakes;
  return (v.safeParse(shapeOf(schema, form.root), value).issues ?? []).map((issue) => {
    const path = (issue.path ?? []).map(({ key }) => key as string);
    return { path, message: `“${path.at(-1)}” ${issue.message}` };
  });
}
