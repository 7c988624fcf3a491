// Which table the players' page shows: the one in its address, or else the one last used here.
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import * as v from "valibot";
import { type Invitation, readInvitation, writeInvitation } from "../../live/invitation";
import { isSecure, isTheSites } from "../../live/relays";
import { messageOf } from "../../rules/json";
import { postSchema } from "../../store/post";
import { keyOf } from "../../store/record";
import { useStorage } from "../../store/records";
import { readWebStorage, writeWebStorage } from "../../store/web-storage";

export interface Invited {
  invitation?: Invitation;
  /** False until the user has agreed to its relay. */
  trusted?: boolean;
  trust?: () => void;
  /** Whether this is the GM's own second window, which offers no seat. */
  watching?: boolean;
  problem?: string;
}

const posted = v.object({ post: postSchema });
/** Nothing for any other fragment, such as the skip link's. */
const current = () => (/^$|^#(join|watch)=/.test(location.hash) ? location.hash : undefined);

function read(text: string): Invited {
  try {
    return { invitation: readInvitation(text, isSecure()) };
  } catch (error) {
    return { problem: messageOf(error) };
  }
}

export function useInvitation(game: string): Invited {
  const [fragment, setFragment] = useState(current() ?? "");
  useLayoutEffect(() => {
    const follow = () => setFragment((old) => current() ?? old);
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  const memory = `last-invitation:${game}`;
  const last = read(String(readWebStorage("localStorage", memory))).invitation;
  const own = [...useStorage().records]
    .sort(([, one], [, other]) => other.saved - one.saved)
    .flatMap(([key, { value }]) => {
      const { success, output } = v.safeParse(posted, value);
      return success ? { key, ...output.post } : [];
    });
  const [agreed, agree] = useState<string>();

  // Following the desk's record keeps the key off a shared screen, and outlasts a new invitation.
  const watched = fragment.match(/^#watch=(.*)/)?.[1];
  const desk = own.find(({ key }) =>
    watched ? key === keyOf(`${game}/desk`, watched) : key.startsWith(`${game}/desk/`),
  );
  const joining = fragment.startsWith("#join=");
  const watching = !joining && Boolean(watched || desk);
  const found = joining ? read(fragment) : { invitation: watching ? desk?.invitation : last };
  const { invitation } = found;
  const known = [agreed, last?.relay, ...own.map((post) => post.invitation.relay)];
  const trusted = invitation && (known.includes(invitation.relay) || isTheSites(invitation.relay));
  useEffect(() => {
    if (joining && trusted) writeWebStorage("localStorage", memory, writeInvitation(invitation));
  }, [fragment, trusted]);
  return { ...found, watching, trusted, trust: () => agree(invitation?.relay) };
}
