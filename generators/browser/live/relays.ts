// Which relay a site has, and where phones can find the site.
import * as v from "valibot";
import { siteUrl } from "../store/site";
import { NO_RELAY, OWN_RELAY } from "./invitation";

const PATIENCE_MS = 4000;
const description = v.object({ relay: v.literal(1), addresses: v.array(v.string()) });

export const isSecure = (): boolean => location.protocol === "https:";
export const onLoopback = (): boolean =>
  /^(localhost|127(\.\d+){3}|\[::1\])$/.test(location.hostname);

export const socketAddress = (relay: string): string =>
  relay && siteUrl(relay).replace(/^http/, "ws").replace(/\/+$/, "");

/** The one in `mkdocs.yml`. */
const namedRelay = () =>
  socketAddress(document.querySelector<HTMLMetaElement>("meta[name=relay]")?.content ?? NO_RELAY);

/** Whether connecting to it tells no stranger of this device. */
export const isTheSites = (relay: string): boolean =>
  [NO_RELAY, namedRelay()].includes(relay) || new URL(socketAddress(relay)).host === location.host;

/** What `rulebook host` and `serve` say of themselves. A static host says nothing. */
export function askHost(): Promise<v.InferOutput<typeof description> | undefined> {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), PATIENCE_MS);
  return fetch(siteUrl(`${OWN_RELAY}/`), { signal: patience.signal })
    .then(async (response) => v.parse(description, await response.json()))
    .catch(() => undefined);
}

export const findRelay = async (): Promise<string> =>
  namedRelay() || ((await askHost()) ? OWN_RELAY : NO_RELAY);
