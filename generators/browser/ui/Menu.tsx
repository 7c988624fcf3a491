import { slugOf } from "../rules/words";
import { useUniqueId } from "./useUniqueId";

type Options = readonly (readonly [value: string, label: string])[];

interface Props {
  label: string;
  /** Left out, it holds nothing: choosing is an action, such as picking up a weapon. */
  value?: string;
  options?: Options;
  /** Listed after the options. An empty group is left out. */
  groups?: readonly (readonly [label: string, options: Options])[];
  disabled?: boolean;
  onChange: (value: string) => void;
}

/** An option cannot hold a source mark, so its words say what is not printed. */
export const menuOption = (item: { id: string; name: string; source: string }) =>
  [slugOf(item), item.source === "printed" ? item.name : `${item.name} (${item.source})`] as const;

/** An arrow key in a closed list would choose its first entry, and so act on it unseen. */
function openFirst(event: KeyboardEvent & { currentTarget: HTMLSelectElement }) {
  if (!event.key.startsWith("Arrow") || !event.currentTarget.showPicker) return;
  event.preventDefault();
  event.currentTarget.showPicker();
}

/** One of too many options to show at once. */
export function Menu({ label, value, options = [], groups = [], disabled, onChange }: Props) {
  const id = useUniqueId();
  const acts = value === undefined;
  const list = (entries: Options) =>
    entries.map(([each, text]) => (
      <option key={each} value={each}>
        {text}
      </option>
    ));
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={value ?? ""}
        disabled={disabled}
        onKeyDown={acts ? openFirst : undefined}
        onChange={(event) => onChange(event.currentTarget.value)}
      >
        {acts && <option value="">Choose…</option>}
        {list(options)}
        {groups
          .filter(([, entries]) => entries.length > 0)
          .map(([name, entries]) => (
            <optgroup key={name} label={name}>
              {list(entries)}
            </optgroup>
          ))}
      </select>
    </div>
  );
}
