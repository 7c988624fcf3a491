import { useState } from "preact/hooks";
import { nameOf } from "../../rules/campaign/state";
import { counted, joined } from "../../rules/words";
import { MAX_BACKUP_BYTES } from "../../store/backup";
import { readCampaigns } from "../../store/campaign/file";
import { perform } from "../../store/history";
import { isCopy } from "../../store/record";
import { planRestore } from "../../store/restore";
import { storage } from "../../store/storage";
import { readFile } from "../../store/text";
import { Backup } from "../Backup";
import { type Failure, Refused } from "../characters/Refused";
import { FileButton } from "../FileButton";
import { StorageWarnings } from "../StorageWarnings";
import { ToolHead } from "../ToolHead";
import { whenWas } from "../when";
import type { PageContext } from "./context";
import { NewCampaign } from "./NewCampaign";

export function CampaignList({ context, missing }: { context: PageContext; missing: boolean }) {
  const { plays } = context;
  const [outcome, setOutcome] = useState<Failure | string>();
  const take = async (file: File) => {
    try {
      const campaigns = readCampaigns(await readFile(file, MAX_BACKUP_BYTES), plays.kind);
      const { edits, copies } = planRestore(campaigns, storage.records, [plays.kind.name]);
      perform(`Import ${file.name}`, edits);
      const both = copies > 0 ? " You had another version, and both are kept." : "";
      const news = `Imported ${counted(edits.length, "campaign")}.${both}`;
      setOutcome(edits.length > 0 ? news : "That was already here, exactly the same.");
    } catch (error) {
      setOutcome({ what: `${file.name} was not imported`, error });
    }
  };
  const anyArchived = plays.all.some(({ value }) => value.state.archived);
  return (
    <>
      <ToolHead kind={plays.kind} title="Campaigns" />
      <StorageWarnings records={plays} />
      {missing && (
        <p class="notice" role="alert">
          That campaign has been deleted, or is saved on another device. Export and Import move one
          between devices.
        </p>
      )}
      <NewCampaign context={context}>
        <FileButton label="Import" onFile={take} />
      </NewCampaign>
      {typeof outcome === "object" && <Refused {...outcome} />}
      {typeof outcome === "string" && (
        <p class="notice" role="status">
          {outcome}
        </p>
      )}
      {plays.all.length === 0 && (
        <p class="muted">
          None yet. A campaign keeps one group's desk, roster, prepared scenes and notes.
        </p>
      )}
      <Shelf context={context} archived={false} />
      {anyArchived && (
        <details class="panel">
          <summary>Archived</summary>
          <Shelf context={context} archived />
        </details>
      )}
      <Backup />
    </>
  );
}

function Shelf({ context: { kit, plays }, archived }: { context: PageContext; archived: boolean }) {
  const latestFirst = plays.all
    .filter(({ value }) => value.state.archived === archived)
    .sort((one, other) => other.saved - one.saved);
  return (
    <ul class="roster">
      {latestFirst.map(({ id, saved, value: { state, log } }) => (
        <li key={id}>
          <a href={`#campaign=${id}`}>
            <strong>{nameOf(state, "campaign")}</strong>
            <span>
              {state.roster
                .map(({ character }) => nameOf(character, kit.words.character))
                .join(", ")}
            </span>
            <small class="muted">
              {joined([
                isCopy(id) && "Second version",
                `Changed ${whenWas(saved)}`,
                log.find(({ line, undone }) => line && !undone)?.line,
              ])}
            </small>
          </a>
        </li>
      ))}
    </ul>
  );
}
