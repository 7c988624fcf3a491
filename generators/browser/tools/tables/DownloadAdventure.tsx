import { useState } from "preact/hooks";
import type { Adventure } from "../../rules/adventure/model";
import { fileStem } from "../../rules/words";
import { Button } from "../../ui/Button";
import { download } from "../../ui/download";
import { Problem } from "../../ui/Problem";

export function DownloadAdventure({ adventure }: { adventure: Adventure }) {
  const [failed, setFailed] = useState(false);
  const save = async () => {
    // The YAML library is large, and most results are never saved.
    const writer = await import("../../rules/adventure/file").catch(() => undefined);
    setFailed(!writer);
    const name = `${fileStem(adventure.name) || "adventure"}.yml`;
    if (writer) await download(name, writer.adventureFile(adventure), "application/yaml");
  };
  return (
    <>
      <Button onClick={save}>Download as an adventure</Button>
      {failed && (
        <Problem text="The file could not be made. Check your connection, then reload. This result will stay." />
      )}
    </>
  );
}
