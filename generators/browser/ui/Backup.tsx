import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { messageOf } from "../rules/json";
import { MAX_BACKUP_BYTES, writeBackup } from "../store/backup";
import { couldBeHomeScreenApp, inHomeScreenApp } from "../store/home-screen";
import { lastBackup, noteBackup } from "../store/last-backup";
import { useStorage } from "../store/records";
import { storage } from "../store/storage";
import { readFile } from "../store/text";
import { Button } from "./Button";
import { download } from "./download";
import { FileButton } from "./FileButton";
import { restoreBackup } from "./restore";
import { whenWas } from "./when";

export async function downloadBackup(): Promise<void> {
  const now = new Date();
  const name = `dread-and-daring-backup-${now.toLocaleDateString("sv")}.json`;
  if (await download(name, writeBackup(storage.records, now), "application/json"))
    noteBackup(now.getTime());
}

/** One backup of everything saved on this site, and when the last was made. */
export function Backup({ children }: { children?: ComponentChildren }) {
  const { persistent } = useStorage();
  const [outcome, setOutcome] = useState<{ text: string; role: "status" | "alert" }>();
  const { time: last, behind: changed } = lastBackup();
  const restore = async (file: File) => {
    try {
      const { news, partial } = restoreBackup(await readFile(file, MAX_BACKUP_BYTES));
      setOutcome({ text: news, role: partial ? "alert" : "status" });
    } catch (error) {
      setOutcome({ text: `${messageOf(error)} Nothing was changed.`, role: "alert" });
    }
  };
  return (
    <section class="backup stack" aria-label="Keeping your data">
      <p>
        <strong>{last ? `Last backup: ${whenWas(last)}.` : "No backup yet."}</strong>{" "}
        {last > 0 && changed && "There are changes since. "}
        <span class="muted">
          Characters, desks, tables and libraries are saved only in this browser
          {persistent ? ", and go if its data is cleared." : ", which may clear a site left idle."}
          {couldBeHomeScreenApp && " If you add the site to your Home Screen, it starts empty."}
          {inHomeScreenApp && " Those made in Safari stay there: bring them with a backup."}
        </span>
      </p>
      <div class="row">
        <Button onClick={downloadBackup}> Back up everything</Button>
        <FileButton label="Restore a backup" onFile={restore} />
        {children}
      </div>
      {outcome && (
        <p class={outcome.role === "alert" ? "problem" : "notice"} role={outcome.role}>
          {outcome.text}
        </p>
      )}
    </section>
  );
}
