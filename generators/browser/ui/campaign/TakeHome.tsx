import { useEffect, useMemo, useState } from "preact/hooks";
import { messageOf } from "../../rules/json";
import { fileStem } from "../../rules/words";
import { characterFile } from "../../store/character/character";
import type { Character, CharacterFormat } from "../../store/character/schema";
import { Button } from "../Button";
import { CopyButton } from "../CopyButton";
import { shareLink } from "../characters/Refused";
import { toSend } from "../characters/sent";
import { download } from "../download";

/** A roster's character as a link or a file, for a player who has lost theirs. */
export function TakeHome({ character, format }: { character: Character; format: CharacterFormat }) {
  // Made beforehand, since Safari lets only the tap itself write to the clipboard.
  const [link, setLink] = useState<string | Error>();
  const sent = useMemo(() => toSend(character, format), [character]);
  useEffect(() => {
    sent.then((value) => shareLink(format.game.id, value)).then(setLink, setLink);
  }, [character]);
  const file = `${fileStem(character.name) || "character"}.json`;
  return (
    <div class="row row--even">
      {typeof link === "string" && <CopyButton text={link}>Copy link</CopyButton>}
      {typeof link === "object" && <p role="alert">{messageOf(link)}</p>}
      <Button onClick={async () => download(file, characterFile(await sent), "application/json")}>
        Save as a file
      </Button>
    </div>
  );
}
