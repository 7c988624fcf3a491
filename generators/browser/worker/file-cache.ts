import { decompress } from "fzstd";
import { download } from "./download";
import { contentsOf, NotSaved, type SiteFile } from "./files";

const AT_ONCE = 4;

/** A cache, and what each file is kept under there. A key names one edition of its file. */
export class FileCache {
  private readonly fetching = new Map<SiteFile, Promise<void>>();

  constructor(
    private readonly name: string,
    readonly keyOf: (file: SiteFile) => string,
  ) {}

  cache(): Promise<Cache> {
    return caches.open(this.name);
  }

  async keys(): Promise<Set<string>> {
    return new Set((await (await this.cache()).keys()).map(({ url }) => url));
  }

  async saved(file: SiteFile): Promise<Response | undefined> {
    return (await this.cache()).match(this.keyOf(file));
  }

  async put(file: SiteFile, content: Blob): Promise<void> {
    try {
      await (await this.cache()).put(this.keyOf(file), new Response(content));
    } catch {
      throw new NotSaved("storage", file);
    }
  }

  /**
   * Fetches what the cache lacks, so an interrupted run resumes. It goes round again for as long
   * as each round gains something, and throws NotSaved when one does not.
   */
  async saveAll(files: SiteFile[]): Promise<void> {
    for (let before = Number.POSITIVE_INFINITY, failure: unknown; ; ) {
      const kept = await this.keys();
      const lacks = (file: SiteFile) => !kept.has(this.keyOf(file));
      const missing = files.filter((file) => contentsOf(file).some(lacks));
      if (missing.length === 0) return;
      if (missing.length >= before)
        throw failure ?? new NotSaved("storage", missing[0] as SiteFile);
      before = missing.length;
      // A lane stops at its first failure, so a dead connection costs only a few requests.
      const lane = async () => {
        for (let file = missing.shift(); file; file = missing.shift()) await this.saveOnce(file);
      };
      const lanes = await Promise.allSettled(Array.from({ length: AT_ONCE }, lane));
      failure = lanes.find((each) => each.status === "rejected")?.reason;
    }
  }

  /** Two pages may want the same file. */
  private saveOnce(file: SiteFile): Promise<void> {
    const saving = this.fetching.get(file) ?? this.save(file);
    this.fetching.set(file, saving);
    return saving.finally(() => this.fetching.delete(file));
  }

  private async save(file: SiteFile): Promise<void> {
    if (!file.holds && (await this.saved(file))) return;
    const content = await download(file);
    if (!file.holds) return this.put(file, content);
    const bytes = decompress(new Uint8Array(await content.arrayBuffer()));
    const type = `${file.type};charset=utf-8`;
    let start = 0;
    for (const each of file.holds) {
      await this.put(each, new Blob([bytes.slice(start, start + each.size)], { type }));
      start += each.size;
    }
  }
}
