import { useState } from "preact/hooks";
import {
  type FlatTable,
  toCsv,
  toFoundry,
  toJson,
  toObsidian,
  toPackYaml,
  withPlainDie,
} from "../../rules/exports";
import { messageOf } from "../../rules/json";
import { grouped } from "../../rules/words";
import { type OwnTable, shareFragment } from "../../store/own-tables";
import { MAX_FILE_BYTES } from "../../store/text";
import { CopyButton } from "../../ui/CopyButton";
import { download } from "../../ui/download";
import { Problem } from "../../ui/Problem";
import { say } from "../../ui/say";

const JSON_TYPE = "application/json";
const FORMATS: [
  label: string,
  suffix: string,
  type: string,
  write: (table: FlatTable) => string,
][] = [
  ["Pack YAML", ".yml", "application/yaml", toPackYaml],
  ["CSV", ".csv", "text/csv", toCsv],
  ["JSON", ".json", JSON_TYPE, toJson],
  ["Foundry v12", ".foundry-v12.json", JSON_TYPE, (table) => toFoundry(table, 12)],
  ["Foundry v13", ".foundry-v13.json", JSON_TYPE, (table) => toFoundry(table, 13)],
  ["Obsidian", ".md", "text/markdown", toObsidian],
];
/** Chat programs commonly refuse a longer message. */
const LONG_LINK = 2000;

/** A user's table as a link, or as a file in each format. */
export function Takeaway({ table, written }: { table: FlatTable; written: OwnTable }) {
  const [made, setMade] = useState<{ of: OwnTable; link?: string; problem?: string }>();
  const { link, problem } = made?.of === written ? made : { link: "", problem: "" };
  const share = async () => {
    try {
      setMade({ of: written, link: new URL(await shareFragment(written), location.href).href });
      say("The link is ready to copy.");
    } catch (error) {
      setMade({ of: written, problem: `${messageOf(error)} Send a download instead.` });
    }
  };
  const save = ([, suffix, type, write]: (typeof FORMATS)[number]) => {
    const content = write(table);
    const tooBig = write === toPackYaml && new Blob([content]).size > MAX_FILE_BYTES;
    const limit = `A pack's file holds at most ${grouped(MAX_FILE_BYTES)} bytes.`;
    if (tooBig) setMade({ of: written, problem: `${limit} Shorten or split this table.` });
    else download(table.slug + suffix, content, type);
  };
  const plainDie = withPlainDie(table).die;
  return (
    <section class="table-downloads stack" aria-label="Share or download">
      <div class="row">
        <button type="button" class="button" onClick={share}>
          Share by link
        </button>
        {link && <CopyButton text={link}>Copy link</CopyButton>}
      </div>
      {link && (
        <label class="field">
          Link to this table
          <input readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
          {link.length > LONG_LINK && <small>Some chat programs cut a link this long.</small>}
        </label>
      )}
      <p>Download this table:</p>
      <div class="row">
        {FORMATS.map((format) => (
          <button key={format[0]} type="button" class="button" onClick={() => save(format)}>
            {format[0]}
          </button>
        ))}
      </div>
      {plainDie !== table.die && (
        <p class="muted">{`Obsidian cannot hold these rolls, so its file is renumbered for a ${plainDie} with the same odds.`}</p>
      )}
      <Problem text={problem} />
    </section>
  );
}
