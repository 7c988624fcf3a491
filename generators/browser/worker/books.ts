/** The large PDFs, which are saved only on request. Each is kept under its address and hash. */
export class Books {
  private readonly hashes: Map<string, string>;
  private readonly cache: () => Promise<Cache>;

  constructor(scope: string, files: Record<string, string>) {
    this.hashes = new Map(Object.entries(files).map(([path, hash]) => [scope + path, hash]));
    this.cache = () => caches.open(`books-${scope}`);
  }

  has(url: string): boolean {
    return this.hashes.has(bare(url));
  }

  async saved(url: string): Promise<Response | undefined> {
    return (await this.cache()).match(this.key(url));
  }

  /** Whether the book is now saved. */
  async save(url: string): Promise<boolean> {
    if (!this.has(url)) return false;
    if (await this.saved(url)) return true;
    try {
      const integrity = `sha256-${this.hashes.get(bare(url))}`;
      const response = await fetch(bare(url), { cache: "reload", integrity });
      await (await this.cache()).put(this.key(url), response);
      return true;
    } catch {
      return false;
    }
  }

  /** Fetches this build's edition of every saved book, so that an update loses none. */
  async renew(): Promise<void> {
    for (const { url } of await (await this.cache()).keys()) {
      if (this.has(url) && !(await this.save(url))) throw new Error(`Could not save ${bare(url)}`);
    }
  }

  async dropOld(): Promise<void> {
    const cache = await this.cache();
    for (const { url } of await cache.keys()) if (url !== this.key(url)) await cache.delete(url);
  }

  private key(url: string): string {
    return `${bare(url)}?${encodeURIComponent(this.hashes.get(bare(url)) ?? "")}`;
  }
}

const bare = (url: string): string => url.replace(/[?#].*/, "");
