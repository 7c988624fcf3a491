import { writeBackup } from "../store/backup";
import { keyOf } from "../store/record";
import { type Records, type SetAside, useStorage } from "../store/records";
import type { Trouble } from "../store/storage";
import { downloadBackup } from "./Backup";
import { Button } from "./Button";
import { download } from "./download";

const CAUSES: Record<Trouble, string> = {
  blocked: "this browser is blocking storage",
  full: "this browser's storage is full",
  failed: "this browser could not write to its storage",
};

/** Put it first in a tool: says when saving fails, and offers records that cannot be opened. */
export function StorageWarnings<T>(props: { records: Records<T>; onlyAside?: boolean }) {
  const { records, onlyAside } = props;
  const { trouble } = useStorage();
  // As a backup, so that it can be restored once it is mended or the site has caught up.
  const save = ({ id, entry }: SetAside) => {
    const text = writeBackup(new Map([[keyOf(records.kind.name, id), entry]]), new Date());
    void download(`set-aside-${id}.json`, text, "application/json");
  };
  return (
    <>
      {trouble && !onlyAside && (
        <div class="problem storage-warning storage-warning--unsaved" role="alert">
          <p>
            <strong>Not saved:</strong> {CAUSES[trouble]}. You can play on, but export before you
            leave this page.
          </p>
          <Button onClick={downloadBackup}> Export everything</Button>
        </div>
      )}
      {records.aside.map((record) => (
        <div key={record.id} class="problem storage-warning" role="alert">
          <p>
            <strong>A saved record cannot be opened, and is set aside.</strong> {record.cause}
          </p>
          <div class="row">
            <Button onClick={() => save(record)}> Download it</Button>
            <button
              type="button"
              class="button button--quiet"
              onClick={() => records.remove(record.id, "Discard an unreadable record")}
            >
              Discard it
            </button>
          </div>
        </div>
      ))}
    </>
  );
}
