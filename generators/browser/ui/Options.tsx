import type { ComponentChildren } from "preact";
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

/** Choices that each need a few lines of explanation. */
export function Options({ label, options, chosen, several, onChange }: Props) {
  const id = useUniqueId();
  return (
    <fieldset class="options">
      <legend>{label}</legend>
      {options.map((option, at) => (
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
              <SourceMark source={option.source ?? "printed"} />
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
    </fieldset>
  );
}
