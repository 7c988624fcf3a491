import type { ComponentChildren } from "preact";
import { type Notes, typesetOf } from "../../rules/adventure/typeset";
import type { DeskProps } from "../campaign/kit";
import { Problem } from "../Problem";
import { useSiteFile } from "../useSiteFile";
import { NOT_LOADED } from "./files";
import { Typeset } from "./Typeset";

interface Props extends Pick<DeskProps, "game" | "campaign"> {
  /** A scene's key. Left out, it gives the overview. */
  sceneKey?: string;
  /** They go between its opening and its folded sections. */
  children?: ComponentChildren;
}

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** The GM's text from an adventure, published or installed. */
export function Guide({ game, campaign, sceneKey, children }: Props) {
  const slug = campaign.plot?.adventure ?? "";
  const path = `adventures/${game.id}/notes/${encodeURIComponent(slug)}.json`;
  const given = typesetOf(game, slug);
  const file = useSiteFile<Notes>(path, given);
  const secret = !given && typeof file === "object" ? file.addresses : {};
  const linking = { ...game, addresses: { ...game.addresses, ...secret } };
  const notes = typeof file === "object" ? (sceneKey ? file.scenes?.[sceneKey] : file.plot) : null;
  return (
    <>
      {file === "failed" && <Problem text={NOT_LOADED} />}
      {listOf(notes?.opening).length > 0 && (
        <div>
          <Typeset pieces={notes?.opening} game={linking} />
        </div>
      )}
      {children}
      <div class="story__sections">
        {listOf(notes?.sections)
          .map(listOf)
          .map(
            ([heading, pieces], at) =>
              listOf(pieces).length > 0 && (
                <details key={at}>
                  <summary>
                    <Typeset pieces={heading} />
                  </summary>
                  <div>
                    <Typeset pieces={pieces} game={linking} />
                  </div>
                </details>
              ),
          )}
      </div>
    </>
  );
}
