import type { ComponentChildren, ComponentProps } from "preact";
import { useState } from "preact/hooks";
import { fold, grouped } from "../rules/words";
import { OWN } from "../store/library/signal";
import { Field } from "./Field";
import { ItemDetails } from "./ItemDetails";
import { SourceMark } from "./SourceMark";
import { useUniqueId } from "./useUniqueId";

export interface Option {
  value: string;
  name: string;
  source?: string;
  /** Always on show, for comparing. */
  about?: ComponentChildren;
  /** Shown once it is chosen. */
  more?: ComponentChildren;
}

interface Props {
  label: string;
  options: Option[];
  chosen: readonly (string | null | undefined)[];
  /** Any number may be chosen, not just one. */
  several?: boolean;
  onChange: (option: Option, chosen: boolean) => void;
}

type Item = ComponentProps<typeof ItemDetails>["item"] & { source: string };

/** A collection's items as options, each with its picture and details after what is said about it. */
export const optionsOf = <T extends Item>(
  items: Record<string, T>,
  about: (item: T, slug: string) => ComponentChildren,
) =>
  Object.entries(items).map(([value, item]) => ({
    ...item,
    value,
    about: [about(item, value), <ItemDetails key="details" item={item} />],
  }));

/** A longer list, as from a whole book's pack, is searched. */
const MOST_SHOWN = 40;

/** Choices that each need a few lines of explanation. */
export function Options({ label, options, chosen, several, onChange }: Props) {
  const id = useUniqueId();
  const [words, setWords] = useState("");
  const long = options.length > MOST_SHOWN;
  const wanted = fold(words).trim();
  const found = wanted ? options.filter(({ name }) => fold(name).includes(wanted)) : options;
  const shown = found.filter(
    ({ value, source }, at) =>
      at < MOST_SHOWN ||
      chosen.includes(value) ||
      (source === OWN && at >= found.length - MOST_SHOWN),
  );
  return (
    <fieldset class="options">
      <legend>{label}</legend>
      {(long || words) && (
        <Field
          label={`Find among the ${grouped(options.length)}`}
          value={words}
          onChange={setWords}
        />
      )}
      {shown.map((option, at) => (
        <div class="option" key={option.value}>
          <label>
            <input
              type={several ? "checkbox" : "radio"}
              name={id}
              aria-labelledby={`${id}-${at}`}
              aria-describedby={option.about ? `${id}-${at}-about` : undefined}
              checked={chosen.includes(option.value)}
              onChange={(event) => onChange(option, event.currentTarget.checked)}
            />
            <span>
              <strong id={`${id}-${at}`}>{option.name}</strong>{" "}
              <SourceMark source={option.source} />
            </span>
            {option.about && (
              <span class="option__about" id={`${id}-${at}-about`}>
                {option.about}
              </span>
            )}
          </label>
          {option.more && chosen.includes(option.value) && (
            <div class="option__more">{option.more}</div>
          )}
        </div>
      ))}
      {shown.length < found.length && (
        <p class="muted">
          There are {grouped(found.length - shown.length)} more. Find one by its name.
        </p>
      )}
    </fieldset>
  );
}
