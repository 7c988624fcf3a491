import { Button } from "@common/ui/Button";
import { Fold } from "@common/ui/Fold";
import { WrittenOut } from "@common/ui/form/WrittenOut";
import { Options } from "@common/ui/Options";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { AchtungCthulhu, Named } from "../../types";
import { About } from "../About";
import { FORM_KIT } from "../library/kit";

interface Props<T> {
  game: AchtungCthulhu;
  /** Over the book's items. */
  label: string;
  noun: string;
  collection: string;
  entries: { id: string; entry: string | T }[];
  listed: Record<string, NoInfer<T> & { source: string }>;
  about: (item: T) => ComponentChildren;
  /** What a written-out one starts as. */
  blank: T;
  /** Gives the new entry's id. */
  onAdd: (label: string, entry: string | T) => string | undefined;
  onChange: (label: string, id: string, changes: Partial<T>) => void;
  onRemove: (label: string, id: string) => void;
}

/** Weapons, talents, spells or armour: ticked from the book, or written out in full. */
export function Entries<T extends Named>(props: Props<T>) {
  const {
    game,
    label,
    noun,
    entries,
    listed,
    about,
    blank,
    collection,
    onAdd,
    onChange,
    onRemove,
  } = props;
  const [editing, edit] = useState<string>();
  const slugs = entries.flatMap(({ entry }) => (typeof entry === "string" ? entry : []));
  const options = [...new Set([...Object.keys(listed), ...slugs])].map((value) => {
    const item = listed[value];
    return {
      value,
      name: item?.name ?? value,
      source: item?.source,
      about: item ? (
        <>
          {about(item)}
          <About game={game} item={item} />
        </>
      ) : (
        "From a pack that this site lacks."
      ),
    };
  });
  const unnamed = `My ${noun}`;
  const own = (entry: T, id: string) => (
    <Fold key={id} class="panel" name={entry.name.trim() || unnamed} open={editing === id}>
      <WrittenOut
        game={game}
        kit={FORM_KIT}
        collection={collection}
        unnamed={unnamed}
        fresh={editing === id}
        value={entry}
        onChange={(changes) => onChange(`Change the ${noun}`, id, changes)}
      />
      <Button look="danger" onClick={() => onRemove(`Remove ${entry.name}`, id)}>
        Remove this {noun}
      </Button>
    </Fold>
  );
  const write = () => edit(onAdd(`Write out ${noun}`, { ...blank, name: unnamed }));
  const untick = (slug: string, name: string) =>
    onRemove(`Remove ${name}`, entries.find(({ entry }) => entry === slug)?.id ?? "");
  return (
    <>
      {options.length > 0 && (
        <Options
          label={label}
          several
          options={options}
          chosen={slugs}
          onChange={({ value, name }, chosen) =>
            chosen ? onAdd(`Add ${name}`, value) : untick(value, name)
          }
        />
      )}
      {entries.map(({ id, entry }) => typeof entry !== "string" && own(entry, id))}
      <Button onClick={write}>Write out your own {noun}</Button>
    </>
  );
}
