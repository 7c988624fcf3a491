import { type Campaign, nameOf } from "../../rules/campaign/state";
import type { Played } from "../../rules/play";
import { fileStem } from "../../rules/words";
import { writeBackup } from "../../store/backup";
import { keyOf } from "../../store/record";
import { Backup } from "../Backup";
import { Button } from "../Button";
import { download } from "../download";
import { Field } from "../Field";
import { MAX_NAME, type PageContext } from "./context";
import type { DeskProps } from "./kit";
import { LIST } from "./route";

interface Props extends Pick<DeskProps, "send"> {
  context: PageContext;
  id: string;
  played: Played<Campaign>;
}

export function CampaignMenu({ context: { plays, go }, id, played, send }: Props) {
  const { name, archived } = played.state;
  const exportIt = () => {
    const record = { format: plays.kind.format, value: played };
    const text = writeBackup(new Map([[keyOf(plays.kind.name, id), record]]), new Date());
    void download(`${fileStem(name) || "my"}.campaign.json`, text, "application/json");
  };
  const archive = () => {
    send({ type: "archive", archived: true });
    go(LIST);
  };
  const remove = () => {
    plays.remove(id, `Delete ${nameOf(played.state, "campaign")}`);
    go(LIST, true);
  };
  return (
    <>
      <Field
        label="Rename this campaign"
        value={name}
        maxLength={MAX_NAME}
        onChange={(typed) => send({ type: "rename", name: typed })}
      />
      <div class="row row--even">
        <Button onClick={exportIt}>Export</Button>
        {!archived && <Button onClick={archive}>Archive</Button>}
        <Button look="danger" onClick={remove}>
          Delete
        </Button>
      </div>
      <Backup />
    </>
  );
}
