// The files of this build, which `render/offline.py` lists at the top of the worker's script.
import type { Failure } from "../store/ask-worker";

export interface SiteFile {
  path: string;
  /** Its SHA-256, in base 64. */
  hash: string;
  size: number;
  /** A parcel is these files, all of this type, end to end, in Zstandard. */
  holds?: SiteFile[];
  type?: string;
}

declare const self: ServiceWorkerGlobalScope & {
  SITE_FILES: Record<"always" | "on_request", SiteFile[]>;
};

export const { scope } = self.registration;
export const { always, on_request: onRequest } = self.SITE_FILES;

export const contentsOf = (file: SiteFile): SiteFile[] => file.holds ?? [file];

export class NotSaved extends Error {
  readonly failure: Failure;

  constructor(cause: Failure["cause"], { path }: SiteFile) {
    super(`${path}: ${cause}`);
    this.failure = { cause, path };
  }
}

/** With it, a site that is replaced halfway through saving fails rather than mixes. */
export async function matches(content: Blob, { hash }: SiteFile): Promise<boolean> {
  const digest = await crypto.subtle.digest("SHA-256", await content.arrayBuffer());
  return btoa(String.fromCharCode(...new Uint8Array(digest))) === hash;
}
