import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { messageOf } from "../../rules/json";
import { counted, fileStem, joined } from "../../rules/words";
import { oneLine } from "../../store/character/scalars";
import { type Bundle, badPackName, writeBundle } from "../../store/library/bundle";
import { exported } from "../../store/library/export";
import type { Shelf } from "../../store/library/shelf";
import { overLimit } from "../../store/text";
import { readWebStorage, writeWebStorage } from "../../store/web-storage";
import { Button } from "../../ui/Button";
import { Tick } from "../../ui/Choice";
import { download } from "../../ui/download";
import { Field } from "../../ui/Field";
import { type KeptTable, tablesTool } from "./tables";

export const downloadBundle = (bundle: Bundle, text = writeBundle(bundle)) =>
  download(`${fileStem(bundle.pack.name) || "pack"}.json`, text, "application/json");

async function readTables(tables: KeptTable[]) {
  if (tables.length === 0) return [];
  const { readKept } = await tablesTool();
  return tables.map(({ stored }) => readKept(stored));
}

export function Export({ shelf, tables }: { shelf: Shelf; tables: KeptTable[] }) {
  const { game, schema } = shelf.library;
  // A pack of the same name is an update to whoever has it, so the name is remembered.
  const [name, setName] = useState(
    `${readWebStorage("localStorage", `pack-name ${game}`) ?? "Homebrew"}`,
  );
  const [secrets, setSecrets] = useState(false);
  const [withTables, setWithTables] = useState(true);
  const [outcome, setOutcome] = useState<[role: "status" | "alert", words: ComponentChildren]>();
  const secret = shelf.entries.filter(({ own, item }) => own && item.secret).length;

  const run = async () => {
    if (badPackName(name)) throw new Error(badPackName(name));
    const read = await readTables(withTables ? tables : []);
    const [sound, unsound] = [
      read.filter(({ problems }) => problems.length === 0),
      read.filter(({ problems }) => problems.length > 0),
    ];
    const { bundle, borrowed, faults } = exported(
      shelf,
      oneLine(name),
      sound.map(({ table }) => table),
      secrets,
    );
    if (faults.length > 0)
      return setOutcome([
        "alert",
        faults.map(({ item, message }, at) => (
          <p key={at}>
            <a href={item ? `#item=${item.id}` : "#rules"}>
              Mend {item?.name ?? "your house rules"} first.
            </a>{" "}
            {message}
          </p>
        )),
      ]);
    const [text, limit = Infinity] = [writeBundle(bundle), schema["x-max-bytes"]];
    if (new Blob([text]).size > limit) throw new Error(`${overLimit(limit)} Remove some pictures.`);
    writeWebStorage("localStorage", `pack-name ${game}`, name);
    if (!(await downloadBundle(bundle, text))) return;
    const words = [
      `Exported ${counted(Object.values(bundle.items).flat().length, "item")}${Object.keys(bundle.rules).length > 0 ? " and your house rules" : ""}.`,
      borrowed.length > 0 &&
        `That includes what yours need from other packs: ${borrowed.map(({ item }) => item.name).join(", ")}.`,
      unsound.length > 0 &&
        `Left out, until they can be rolled: ${unsound.map(({ table }) => table.name).join(", ")}.`,
    ];
    setOutcome(["status", joined(words, " ")]);
  };
  return (
    <section class="panel stack refused" aria-label="Export as a pack">
      <div class="row">
        <Field
          label="Share it all as a pack called"
          maxLength={80}
          value={name}
          onChange={setName}
        />
        <Button onClick={() => run().catch((error) => setOutcome(["alert", messageOf(error)]))}>
          Export
        </Button>
      </div>
      {secret > 0 && (
        <Tick value={secrets} onChange={setSecrets}>
          With your {counted(secret, "secret item")}
        </Tick>
      )}
      {tables.length > 0 && (
        <Tick value={withTables} onChange={setWithTables}>
          With your {counted(tables.length, "table")}
        </Tick>
      )}
      {outcome && (
        <div class={outcome[0] === "alert" ? "problem" : "notice"} role={outcome[0]}>
          {outcome[1]}
        </div>
      )}
    </section>
  );
}
