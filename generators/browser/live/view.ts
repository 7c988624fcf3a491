// The players' view of a campaign. It is made by listing what is public, so nothing else can leak.
import * as v from "valibot";
import type { Props } from "../rules/adventure/typeset";
import type { Campaign } from "../rules/campaign/state";
import type { Played } from "../rules/play";
import { plain } from "../rules/words";

const FEED_LINES = 30;

const text = v.string();
const listOf = <E extends v.ObjectEntries>(entries: E) => v.array(v.object(entries));

/** What every game's view has. */
export const commonView = v.object({
  /** The campaign's. */
  id: v.pipe(text, v.regex(/^[\w-]{1,60}$/)),
  name: text,
  /** Which build of the site the desk has. */
  build: text,
  /** The names of the packs that the desk's site was built with. */
  packs: v.array(text),
  /** The figures that the desk's library sets. */
  rules: v.record(text, v.record(text, v.number())),
  roster: listOf({ id: text, name: text, seated: v.boolean() }),
  clues: listOf({ id: text, text }),
  /** Each device draws them from its own copy of the site, unless they come in a parcel. */
  exhibits: listOf({ adventure: text, id: text, kind: v.picklist(["handout", "map"]) }),
  /** Newest first. */
  feed: listOf({ id: text, text }),
});

/** `B` is the game's own part. `props` are an installed adventure's, and travel apart. */
export type View<B = unknown> = v.InferOutput<typeof commonView> & { board: B; props?: Props };

export const seatedAt = ({ post }: Pick<Played<unknown>, "post">): string[] =>
  Object.values(post?.peers ?? {}).map(({ place }) => place);

/** Newest first. */
export const shownExhibits = ({ plot }: Campaign): View["exhibits"] =>
  (plot?.exhibits ?? [])
    .filter(({ shown }) => shown)
    .sort((one, other) => (`${one.shown}` < `${other.shown}` ? 1 : -1))
    .map(({ id, kind }) => ({ adventure: plot?.adventure ?? "", id, kind }));

export function viewOf<B>(
  played: Played<Campaign>,
  board: B,
  site: Pick<View, "id" | "build" | "packs" | "rules">,
): View<B> {
  const { name, roster, clues } = played.state;
  const seated = seatedAt(played);
  return {
    name,
    ...site,
    roster: roster.map(({ id, character }) => ({
      id,
      name: character.name,
      seated: seated.includes(id),
    })),
    clues: clues.flatMap(({ id, text, found }) => (found ? { id, text: plain(text) } : [])),
    exhibits: shownExhibits(played.state),
    feed: played.log
      .flatMap(({ id, feed, undone }) => (feed && !undone ? { id, text: feed } : []))
      .slice(0, FEED_LINES),
    board,
  };
}
