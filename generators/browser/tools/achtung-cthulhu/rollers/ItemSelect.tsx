import { useId } from "preact/hooks";

interface Props {
  label: string;
  items: Readonly<Record<string, { name: string; source?: string }>>;
  value: string;
  onChange: (slug: string) => void;
  /** The words for choosing none of them, whose value is empty. */
  other?: string;
  disabled?: boolean;
}

/** One item of a collection, under the name of its source unless that is the printed game. */
export function ItemSelect({ label, items, value, onChange, other, disabled }: Props) {
  const id = useId();
  const entries = Object.entries(items);
  const from = (wanted: string) =>
    entries
      .filter(([, { source = "printed" }]) => source === wanted)
      .map(([slug, { name }]) => (
        <option key={slug} value={slug}>
          {name}
        </option>
      ));
  const added = new Set(
    entries.flatMap(([, { source = "printed" }]) => (source === "printed" ? [] : source)),
  );
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={value}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.value)}
      >
        {other && <option value="">{other}</option>}
        {from("printed")}
        {[...added].map((source) => (
          <optgroup key={source} label={source === "house" ? "House content" : source}>
            {from(source)}
          </optgroup>
        ))}
      </select>
    </div>
  );
}
