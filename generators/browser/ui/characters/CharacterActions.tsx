import { useState } from "preact/hooks";
import { fileStem, grouped } from "../../rules/words";
import { writeBackup } from "../../store/backup";
import { characterFile } from "../../store/character/character";
import { newSheet } from "../../store/character/saved";
import type { Character } from "../../store/character/schema";
import { keyOf } from "../../store/record";
import { MAX_FILE_BYTES } from "../../store/text";
import { Button } from "../Button";
import { CopyButton } from "../CopyButton";
import { DownloadPdf } from "../DownloadPdf";
import { download } from "../download";
import { say } from "../say";
import { addCharacter, type CharacterContext, nameOf } from "./kit";
import { type Failure, shareLink } from "./Refused";
import type { Go } from "./route";
import { toSend } from "./sent";

interface Props {
  context: CharacterContext;
  id: string;
  character: Character;
  go: Go;
  onFailure: (failure: Failure) => void;
}

/** The link opens below its button, which is often at the foot of the screen. */
const reveal = (panel: HTMLElement | null) => panel?.scrollIntoView({ block: "nearest" });

export function CharacterActions({ context, id, character, go, onFailure }: Props) {
  const { kit, format, records } = context;
  const name = nameOf(character, kit);
  // Shown as well as copied, since Safari lets only the tap itself write to the clipboard.
  const [link, setLink] = useState<{ of: Character; address: string }>();
  const share = () =>
    toSend(character, format)
      .then((sent) => shareLink(format.game.id, sent))
      .then(
        (address) => {
          setLink({ of: character, address });
          say("The link is ready to copy.");
        },
        (error) => onFailure({ what: "No link was made", error }),
      );
  const [oversized, setOversized] = useState<Character>();
  const save = (text: string) => {
    const stem = fileStem(name) || "character";
    if (new Blob([text]).size <= MAX_FILE_BYTES)
      return download(`${stem}.json`, text, "application/json");
    setOversized(character);
    const record = { format: records.kind.format, value: newSheet(character, kit) };
    const backup = writeBackup(new Map([[keyOf(records.kind.name, id), record]]), new Date());
    return download(`${stem}-backup.json`, backup, "application/json");
  };
  const file = () =>
    toSend(character, format).then(
      (sent) => save(characterFile(sent)),
      (error) => onFailure({ what: "No file was made", error }),
    );
  const duplicate = () =>
    go(
      "sheet",
      addCharacter(context, `Duplicate ${name}`, { ...character, name: `${name} (copy)` }),
    );
  const remove = () => {
    records.remove(id, `Delete ${name}`);
    go("list", "", true);
  };
  return (
    <section class="stack characters__actions" aria-label="This character">
      {kit.loadWriter && (
        <DownloadPdf game={format.game} character={character} loadWriter={kit.loadWriter} />
      )}
      <div class="row">
        <Button onClick={file}> Export</Button>
        <Button onClick={share}> Share link</Button>
        <CopyButton text={() => kit.plainText(format.game, character)}>Copy as text</CopyButton>
        <Button onClick={duplicate}> Duplicate</Button>
        <Button look="danger" onClick={remove}>
          {" "}
          Delete
        </Button>
      </div>
      {oversized === character && (
        <p class="notice" role="alert" ref={reveal}>
          {name} is over the limit of {grouped(MAX_FILE_BYTES)} bytes for a character file, so this
          export is a backup of one character. Import opens it, but <code>rulebook sheet</code> does
          not: shorten the notes for that.
        </p>
      )}
      {link?.of === character && (
        <div class="panel stack" ref={reveal}>
          <label class="field">
            Link to a copy of {name}, notes included
            <input
              readOnly
              value={link.address}
              onFocus={(event) => event.currentTarget.select()}
            />
          </label>
          <CopyButton text={link.address}>Copy link</CopyButton>
        </div>
      )}
    </section>
  );
}
