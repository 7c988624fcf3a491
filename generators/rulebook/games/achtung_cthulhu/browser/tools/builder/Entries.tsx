import { Button } from "@common/ui/Button";
import { Field } from "@common/ui/Field";
import { Options } from "@common/ui/Options";
import type { ComponentChildren, ComponentType } from "preact";
import { useState } from "preact/hooks";
import type { AchtungCthulhu, Named } from "../../types";
import { About } from "../About";

export interface FormProps<T> {
  game: AchtungCthulhu;
  value: T;
  onChange: (changes: Partial<T>) => void;
}

interface Props<T> {
  game: AchtungCthulhu;
  /** Over the book's items. */
  label: string;
  noun: string;
  entries: { id: string; entry: string | T }[];
  listed: Record<string, NoInfer<T> & { source: string }>;
  about: (item: T) => ComponentChildren;
  /** What a written-out one starts as. */
  blank: T;
  Form: ComponentType<FormProps<T>>;
  /** Gives the new entry's id. */
  onAdd: (label: string, entry: string | T) => string | undefined;
  onChange: (label: string, id: string, changes: Partial<T>) => void;
  onRemove: (label: string, id: string) => void;
}

/** Weapons, talents, spells or armour: ticked from the book, or written out in full. */
export function Entries<T extends Named>(props: Props<T>) {
  const { game, label, noun, entries, listed, about, blank, Form, onAdd, onChange, onRemove } =
    props;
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
  const own = (entry: T, id: string) => {
    const change = (changes: Partial<T>) => onChange(`Change the ${noun}`, id, changes);
    return (
      <details key={id} class="panel" open={editing === id}>
        <summary>{entry.name.trim() || `Unnamed ${noun}`}</summary>
        <div class="stack">
          <Field
            label={`Name of the ${noun}`}
            value={entry.name}
            maxLength={80}
            onChange={(name) => change({ name } as Partial<T>)}
          />
          <Form game={game} value={entry} onChange={change} />
          <Field
            label={`Rules of the ${noun}`}
            rows={2}
            value={entry.text}
            onChange={(text) => change({ text } as Partial<T>)}
          />
          <Button look="danger" onClick={() => onRemove(`Remove ${entry.name}`, id)}>
            Remove this {noun}
          </Button>
        </div>
      </details>
    );
  };
  const write = () => edit(onAdd(`Write out ${noun}`, { ...blank, name: `My ${noun}` }));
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
