// An invitation is the fragment `join=1.<room>.<key>`, which a browser never sends to a server.
// `&relay=<address>` follows, unless the relay is the site's own.
import type { Post } from "../rules/post/post";

export type Invitation = Post["invitation"];

const VERSION = 1;
/** From the site's root, so that it holds at whichever address a device reached the site. */
export const OWN_RELAY = "relay";
/** The windows of one browser still reach each other. */
export const NO_RELAY = "";
const LONGEST_ADDRESS = 200;

const randomHex = (bytes: number) =>
  Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");

export const newInvitation = (relay: string): Invitation => ({
  room: randomHex(10),
  key: randomHex(32),
  relay,
});

export const writeInvitation = ({ room, key, relay }: Invitation): string =>
  `join=${VERSION}.${room}.${key}${relay === OWN_RELAY ? "" : `&${new URLSearchParams({ relay })}`}`;

/** From a fragment, a link or a message that holds one. Throws the cause. */
export function readInvitation(text: string, secure: boolean): Invitation {
  if (Number(text.match(/join=(\d+)/)?.[1]) > VERSION)
    throw new Error(
      "This invitation is from a newer version of this site. Reload, then try again.",
    );
  // Chat programs take the full stop or bracket after a link for part of it.
  const [, room, key, named] =
    text.match(/join=1\.([\da-f]{20})\.([\da-f]{64})(?:&relay=((?:[\w%.*-]*[\w%])?)|(?![\w&]))/) ??
    [];
  if (!room || !key)
    throw new Error("This invitation is damaged or cut short. Ask the GM for it again.");
  if (!named) return { room, key, relay: named ?? OWN_RELAY };
  return {
    room,
    key,
    relay: relayAddress(new URLSearchParams(`a=${named}`).get("a") ?? "", secure),
  };
}

/** A relay's address in its one spelling. `secure` is whether this page is. Throws the cause. */
export function relayAddress(typed: string, secure: boolean): string {
  const text = typed.trim();
  const whole = text.includes("://") ? text : `${secure ? "wss" : "ws"}://${text}`;
  const address = whole.replace(/^http/i, "ws");
  if (address.length > LONGEST_ADDRESS)
    throw new Error(`A relay’s address can be at most ${LONGEST_ADDRESS} characters.`);
  const url = /^wss?:\/\/[^\s@?#\\]+$/i.test(address) ? parsed(address) : undefined;
  if (!url)
    throw new Error(`“${text}” is not a relay’s address, such as wss://relay.example/relay.`);
  if (secure && url.protocol === "ws:")
    throw new Error("This site is on HTTPS, so its relay’s address must start with wss://.");
  return url.href.replace(/\/+$/, "");
}

function parsed(address: string): URL | undefined {
  try {
    return new URL(address);
  } catch {
    return undefined;
  }
}
