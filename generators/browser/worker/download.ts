interface Wanted {
  url: string;
  /** Its SHA-256, in base 64. */
  hash: string;
  /** What it is kept under, which names this edition of it. */
  key: string;
}

const AT_ONCE = 4;

/** With it, a site that is replaced halfway through saving fails rather than mixes. */
export const integrityOf = (hash: string): string => `sha256-${hash}`;

/**
 * Fetches the files that the cache lacks, so an interrupted run resumes. It goes round again for as
 * long as each round gains something, and rejects when one does not.
 */
export async function saveAll(cacheName: string, files: Wanted[]): Promise<void> {
  const cache = await caches.open(cacheName);
  for (;;) {
    const kept = new Set((await cache.keys()).map(({ url }) => url));
    const missing = files.filter(({ key }) => !kept.has(key));
    if (missing.length === 0) return;
    let gained = false;
    // A lane stops at its first failure, so a dead connection costs only a few requests.
    const lane = async () => {
      for (let file = missing.shift(); file; file = missing.shift()) {
        await cache.put(file.key, await download(file));
        gained = true;
      }
    };
    const lanes = await Promise.allSettled(Array.from({ length: AT_ONCE }, lane));
    if (!gained) throw lanes.find((each) => each.status === "rejected")?.reason;
  }
}

async function download({ url, hash }: Wanted): Promise<Response> {
  const response = await fetch(url, { cache: "reload", integrity: integrityOf(hash) });
  // Some hosts redirect `index.html` to its folder, and a browser will not open a saved redirect.
  return response.redirected ? new Response(await response.blob(), response) : response;
}
