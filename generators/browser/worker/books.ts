import { saveAll } from "./download";

/** The large PDFs, which are saved only on request. Each is kept under its address and hash. */
export class Books {
  private readonly hashes: Map<string, string>;
  private readonly cacheName: string;

  constructor(scope: string, files: Record<string, string>) {
    this.hashes = new Map(Object.entries(files).map(([path, hash]) => [scope + path, hash]));
    this.cacheName = `books-${scope}`;
  }

  has(url: string): boolean {
    return this.hashes.has(bare(url));
  }

  async saved(url: string): Promise<Response | undefined> {
    return (await this.cache()).match(this.key(url));
  }

  /** Whether the book is now saved. */
  async save(url: string): Promise<boolean> {
    await this.saveEach([url]).catch(console.error);
    return Boolean(await this.saved(url));
  }

  /** Fetches this build's edition of every saved book, so that an update loses none. */
  async renew(): Promise<void> {
    await this.saveEach((await (await this.cache()).keys()).map(({ url }) => url));
  }

  async dropOld(): Promise<void> {
    const cache = await this.cache();
    for (const { url } of await cache.keys()) if (url !== this.key(url)) await cache.delete(url);
  }

  private saveEach(urls: string[]): Promise<void> {
    const files = [...new Set(urls.map(bare))].flatMap((url) => {
      const hash = this.hashes.get(url);
      return hash ? [{ url, hash, key: this.key(url) }] : [];
    });
    return saveAll(this.cacheName, files);
  }

  private cache(): Promise<Cache> {
    return caches.open(this.cacheName);
  }

  private key(url: string): string {
    return `${bare(url)}?${encodeURIComponent(this.hashes.get(bare(url)) ?? "")}`;
  }
}

const bare = (url: string): string => url.replace(/[?#].*/, "");
