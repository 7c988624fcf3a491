import { useRef, useState } from "preact/hooks";
import { type Named, type Send, withId, without } from "../rules/commands";
import { entriesOf, type ListName, type Sheet, type SheetCommand } from "../rules/sheet";
import { onTyping } from "../store/typing";
import { Field } from "./Field";

const MAX_LENGTH = 2000;

interface Look {
  /** The whole list: "Bonds". */
  label: string;
  /** One entry: "Bond". */
  noun: string;
  placeholder?: string;
  suggestions?: readonly string[];
}

interface Props extends Look {
  entries: readonly Named[];
  /** Gives the new entry's id. */
  onAdd: (text: string) => string | undefined;
  onEdit: (id: string, text: string) => void;
  onRemove: (entry: Named) => void;
}

/** Lines of text. A new one is saved from its first letter, and Add only makes room for the next. */
export function EntryList({ label, noun, entries, onAdd, onEdit, onRemove, ...hints }: Props) {
  const [draftId, setDraftId] = useState("");
  const form = useRef<HTMLFormElement>(null);
  const [draft, settled] = [withId(entries, draftId), without(entries, draftId)];
  const type = (text: string) => {
    if (!draft) setDraftId((text.trim() && onAdd(text.trimStart())) || "");
    else if (text.trim()) onEdit(draft.id, text);
    else onRemove(draft);
  };
  const next = (event: Event) => {
    event.preventDefault();
    setDraftId("");
    // The next entry is a step of its own for Undo.
    form.current?.dispatchEvent(new Event("focusout", { bubbles: true }));
  };
  const remove = (entry: Named) => {
    onRemove(entry);
    if (entry === settled.at(-1)) form.current?.querySelector("button")?.focus();
  };
  return (
    <fieldset class="string-list">
      <legend>{label}</legend>
      {settled.map((entry, index) => (
        <div class="string-list__row" key={entry.id}>
          {/* The hidden copy of the text makes the box as tall as its words. */}
          <div class="field string-list__text" data-text={entry.text}>
            <textarea
              rows={1}
              aria-label={`${noun} ${index + 1}`}
              maxLength={MAX_LENGTH}
              value={entry.text}
              onInput={onTyping((text) => onEdit(entry.id, text.replace(/\n/g, " ")))}
              onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
            />
          </div>
          <button
            type="button"
            class="button button--quiet"
            aria-label={`Remove ${entry.text || `${noun} ${index + 1}`}`}
            onClick={() => remove(entry)}
          >
            ×
          </button>
        </div>
      ))}
      <form class="string-list__row" onSubmit={next} ref={form}>
        <Field
          label={`New ${noun}`}
          value={draft?.text ?? ""}
          onChange={type}
          maxLength={MAX_LENGTH}
          {...hints}
        />
        <button type="submit" class="button" aria-label={`Add ${noun}`}>
          Add
        </button>
      </form>
    </fieldset>
  );
}

/** One of a character's own lists of text. */
export function SheetList<C extends object>(
  props: Look & { sheet: Sheet<C>; list: ListName<C>; send: Send<SheetCommand<C>> },
) {
  const { sheet, list, send, label, noun, placeholder, suggestions } = props;
  return (
    <EntryList
      {...{ label, noun, placeholder, suggestions }}
      entries={entriesOf(sheet, list).map(({ id, entry }) => ({ id, text: String(entry) }))}
      onAdd={(entry) => send({ type: "add-entry", label: `New ${noun}`, list, entry })}
      onEdit={(id, entry) => send({ type: "edit-entry", label: `Reword ${noun}`, list, id, entry })}
      onRemove={({ id, text }) =>
        send({ type: "remove-entry", label: `Remove ${text || noun}`, list, id })
      }
    />
  );
}
