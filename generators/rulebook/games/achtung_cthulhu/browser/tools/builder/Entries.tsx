import { entriesOf } from "@common/rules/sheet";
import { plain } from "@common/rules/words";
import { Button } from "@common/ui/Button";
import { Fold } from "@common/ui/Fold";
import { WrittenOut } from "@common/ui/form/WrittenOut";
import { type Option, Options } from "@common/ui/Options";
import { useState } from "preact/hooks";
import type { ItemList } from "../../rules/builder/commands";
import type { Named } from "../../types";
import { About } from "../About";
import { FORM_KIT } from "../library/kit";
import type { SheetProps } from "../props";

interface Props<T> extends SheetProps {
  list: ItemList;
  /** Over the book's items. */
  label: string;
  noun: string;
  /** Its figures, or for a talent its rules. */
  about: (item: T) => string;
  /** What a written-out one starts as. */
  blank: T;
}

/** Weapons, talents, spells or armour: ticked from the book, or written out in full. */
export function Entries<T extends Named>(props: Props<T>) {
  const { game, sheet, send, list, label, noun, about, blank } = props;
  const entries = entriesOf(sheet, list) as { id: string; entry: string | T }[];
  const listed = game[list] as Record<string, Named> as Record<string, T & { source: string }>;
  const add = (label: string, entry: string | T) => send({ type: "add-item", label, list, entry });
  const remove = (name: string, id = "") =>
    send({ type: "remove-item", label: `Remove ${name}`, list, id });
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
          {["spells", "armour"].includes(list) && <small>{plain(item.text)}</small>}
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
        collection={list}
        unnamed={unnamed}
        fresh={editing === id}
        value={entry}
        onChange={(changes) =>
          send({ type: "change-item", label: `Change the ${noun}`, list, id, changes })
        }
      />
      <Button look="danger" onClick={() => remove(entry.name, id)}>
        Remove this {noun}
      </Button>
    </Fold>
  );
  const write = () => edit(add(`Write out ${noun}`, { ...blank, name: unnamed }));
  const tick = ({ value, name }: Option, chosen: boolean) =>
    chosen
      ? add(`Add ${name}`, value)
      : remove(name, entries.find(({ entry }) => entry === value)?.id);
  return (
    <>
      {options.length > 0 && (
        <Options label={label} several options={options} chosen={slugs} onChange={tick} />
      )}
      {entries.map(({ id, entry }) => typeof entry !== "string" && own(entry, id))}
      <Button onClick={write}>Write out your own {noun}</Button>
    </>
  );
}
