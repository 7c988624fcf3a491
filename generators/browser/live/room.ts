// A table's shared pigeonholes. Each has one writer, and holds only ciphertext. Yjs is just the post.
import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { bytesToUtf8, hexToBytes, managedNonce, utf8ToBytes } from "@noble/ciphers/utils.js";
import { Doc } from "yjs";

/** Raise it when older code would misread a value. */
const FORMAT = 1;
export const MAX_VALUE_BYTES = 200_000;

export class Room {
  readonly doc = new Doc();
  /** The format of something that a device on another build wrote, if one has. */
  otherFormat?: "older" | "newer";
  /** What this device could not send, because it is over the limit. */
  readonly oversized = new Set<string>();
  private readonly holes = this.doc.getMap<unknown>("post");
  private readonly wanted = new Map<string, string>();
  private readonly opened = new WeakMap<Uint8Array, { text: string; body: unknown }>();

  constructor(readonly key: string) {}

  /** The name is sealed in too, so that a value cannot be moved to another hole. */
  private cipher = (name: string) =>
    managedNonce(xchacha20poly1305)(hexToBytes(this.key), utf8ToBytes(name));

  seal = (name: string, text: string): Uint8Array => this.cipher(name).encrypt(utf8ToBytes(text));

  /** Nothing for whatever is damaged, too big or under another key. */
  unseal(name: string, sealed: unknown): string | undefined {
    try {
      const bytes = sealed as Uint8Array;
      // Before the copy, as a presence is JSON and can claim any length.
      return bytes.length > MAX_VALUE_BYTES
        ? undefined
        : bytesToUtf8(this.cipher(name).decrypt(Uint8Array.from(bytes)));
    } catch {
      return undefined;
    }
  }

  private open(name: string) {
    const sealed = this.holes.get(name);
    if (!(sealed instanceof Uint8Array) || sealed.length > MAX_VALUE_BYTES) return undefined;
    if (!this.opened.has(sealed)) {
      const text = this.unseal(name, sealed) ?? "";
      this.opened.set(sealed, { text, body: this.bodyOf(text) });
    }
    return this.opened.get(sealed);
  }

  private bodyOf(text: string): unknown {
    try {
      const { format, body } = JSON.parse(text);
      if (format === FORMAT) return body;
      if (Number.isInteger(format)) this.otherFormat = format > FORMAT ? "newer" : "older";
    } catch {
      // A damaged value counts as none.
    }
    return undefined;
  }

  /** Still to be checked. It is the same object until it is written again. */
  get = (name: string): unknown => this.open(name)?.body;

  names = (start: string): string[] =>
    [...this.holes.keys()].filter((name) => name.startsWith(start)).sort();

  /** Writes, all at once, whichever of these have changed on this device. */
  put(values: Record<string, unknown>): void {
    this.doc.transact(() => {
      for (const [name, body] of Object.entries(values)) {
        const text = JSON.stringify({ format: FORMAT, body });
        if (this.wanted.get(name) !== text) this.write(name, text);
      }
    });
  }

  /** Writes again what has been overwritten: by a stale copy of the room, or by damage. */
  mend(): void {
    this.doc.transact(() => {
      for (const [name, text] of this.wanted) this.write(name, text);
    });
  }

  private write(name: string, text: string): void {
    this.wanted.set(name, text);
    if (this.open(name)?.text === text) return;
    const sealed = this.seal(name, text);
    if (sealed.length > MAX_VALUE_BYTES) this.oversized.add(name);
    else {
      this.oversized.delete(name);
      this.set(name, sealed);
    }
  }

  /**
   * Yjs keeps a trace of each overwritten value, but merges those that one author wrote in a row.
   * With an author for each hole, a room is no bigger at the end of an evening than at its start.
   */
  private set(name: string, sealed: Uint8Array): void {
    const own = this.doc.clientID;
    this.doc.clientID = own + 1 + [...this.wanted.keys()].indexOf(name);
    this.holes.set(name, sealed);
    this.doc.clientID = own;
  }
}
