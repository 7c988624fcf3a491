import type { Exhibit } from "../../rules/campaign/story";
import { NOT_LOADED, useSiteFile } from "./files";
import { Html } from "./Html";

export type Reader = "gm" | "players";

/** From `render/props.py`. */
interface File {
  handouts?: Record<string, string>;
  maps?: Record<string, Record<Reader, string>>;
}

interface Props extends Pick<Exhibit, "id" | "kind"> {
  game: string;
  adventure: string;
  reader: Reader;
}

/** A handout or a map, from this device's own copy of the site. Its name is the GM's. */
export function ShownExhibit({ game, adventure, id, kind, reader }: Props) {
  const file = useSiteFile<File>(`adventures/${game}/${encodeURIComponent(adventure)}.json`);
  const html =
    typeof file === "object" && (kind === "map" ? file.maps?.[id]?.[reader] : file.handouts?.[id]);
  if (typeof html === "string") return <Html html={html} />;
  return file ? <p role="alert">{NOT_LOADED}</p> : null;
}
