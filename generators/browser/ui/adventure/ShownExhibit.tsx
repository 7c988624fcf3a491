import { type Props as File, piecesOf, type Reader } from "../../rules/adventure/typeset";
import type { Exhibit } from "../../rules/campaign/story";
import { useSiteFile } from "../useSiteFile";
import { NOT_LOADED } from "./files";
import { Typeset } from "./Typeset";

interface Props extends Pick<Exhibit, "id" | "kind"> {
  game: string;
  adventure: string;
  reader: Reader;
  /** For an adventure from a library. Any other's is in this device's own copy of the site. */
  given?: File;
}

/** A handout or a map. Its name is the GM's. */
export function ShownExhibit({ game, adventure, reader, given, ...exhibit }: Props) {
  const file = useSiteFile(`adventures/${game}/${encodeURIComponent(adventure)}.json`, given);
  const pieces = typeof file === "object" && piecesOf(file, exhibit, reader);
  if (pieces)
    return (
      <div>
        <Typeset pieces={pieces} />
      </div>
    );
  const absent = `This ${exhibit.kind} has not reached this device. Ask to see it on the GM’s.`;
  return file ? <p role="alert">{given ? absent : NOT_LOADED}</p> : null;
}
