import type { ComponentChildren } from "preact";
import type { DeskProps } from "../campaign/kit";
import { NOT_LOADED, useSiteFile } from "./files";
import { Html } from "./Html";

/** From `render/desk_notes.py`. */
interface Notes {
  opening: string;
  sections: [heading: string, html: string][];
}

interface Props extends Pick<DeskProps, "game" | "campaign"> {
  /** A scene's key. Left out, it gives the overview. */
  sceneKey?: string;
  /** They go between its opening and its folded sections. */
  children?: ComponentChildren;
}

/** The GM's text from a published adventure. */
export function Guide({ game, campaign, sceneKey, children }: Props) {
  const file = useSiteFile<{ plot: Notes; scenes: Record<string, Notes> }>(
    `adventures/${game.id}/notes/${encodeURIComponent(campaign.plot?.adventure ?? "")}.json`,
  );
  const notes = typeof file === "object" ? (sceneKey ? file.scenes[sceneKey] : file.plot) : null;
  return (
    <>
      {file === "failed" && (
        <p class="problem" role="alert">
          {NOT_LOADED}
        </p>
      )}
      {notes?.opening?.trim() && <Html html={notes.opening} />}
      {children}
      <div class="story__sections">
        {notes?.sections?.map(
          ([heading, html], at) =>
            html.trim() && (
              <details key={at}>
                <Html as="summary" html={heading} />
                <Html html={html} />
              </details>
            ),
        )}
      </div>
    </>
  );
}
