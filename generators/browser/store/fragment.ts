// A share link keeps its data after the #, which a browser never sends to a server.
// The form is a version, "z" for deflated or "p" for plain, a dot, and JSON in URL-safe base64.
import { grouped } from "../rules/words";

const VERSION = 1;
export const MAX_LINK_BYTES = 1_000_000;

const DAMAGED = "This link is damaged or cut short. Ask for it again, or for an exported file.";
const TOO_BIG = `This link holds more than the limit of ${grouped(MAX_LINK_BYTES)} bytes.`;

/** Text that is safe in a fragment. Throws if it would be too big to open. */
export async function encodeFragment(value: unknown): Promise<string> {
  const plain = new TextEncoder().encode(JSON.stringify(value));
  if (plain.length > MAX_LINK_BYTES) throw new Error(TOO_BIG);
  const deflate = typeof CompressionStream !== "undefined";
  const bytes = deflate ? await pour(plain, new CompressionStream("deflate")) : plain;
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const safe = base64.replace(/\+/g, "-").replace(/\//g, "_").replace(/=/g, "");
  return `${VERSION}${deflate ? "z" : "p"}.${safe}`;
}

/** The value that was encoded, still to be checked. Throws the cause. */
export async function decodeFragment(text: string): Promise<unknown> {
  if (Number.parseInt(text, 10) > VERSION)
    throw new Error("This link is from a newer version of this site. Reload, then try it again.");
  if (text.length > MAX_LINK_BYTES * 1.4) throw new Error(TOO_BIG);
  // Chat programs take the full stop or bracket after a link for part of it.
  const [, packing, safe = ""] = text.match(/^1([zp])\.([\w-]+)/) ?? [];
  if (packing === "z" && typeof DecompressionStream === "undefined")
    throw new Error("This browser is too old to open the link. Ask for an exported file.");
  try {
    const binary = atob(safe.replace(/-/g, "+").replace(/_/g, "/"));
    const packed = Uint8Array.from(binary, (letter) => letter.charCodeAt(0));
    const bytes = packing === "z" ? await pour(packed, new DecompressionStream("deflate")) : packed;
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch (error) {
    throw new Error(error instanceof RangeError ? TOO_BIG : DAMAGED);
  }
}

/** Stops at the limit, since a short link can inflate to any size. */
async function pour(bytes: Uint8Array<ArrayBuffer>, through: GenericTransformStream) {
  const reader = new Blob([bytes]).stream().pipeThrough<typeof bytes>(through).getReader();
  const chunks: (typeof bytes)[] = [];
  let size = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    size += chunk.value.length;
    if (size > MAX_LINK_BYTES) {
      await reader.cancel();
      throw new RangeError(TOO_BIG);
    }
    chunks.push(chunk.value);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}
