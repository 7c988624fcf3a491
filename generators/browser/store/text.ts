import { grouped } from "../rules/words";

export const MAX_FILE_BYTES = 1_000_000;

// Some runtimes decode Windows-1252 as Latin-1, which differs in just this range.
const FROM_0X80 = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

/** UTF-8, UTF-16 or Windows-1252, with `\n` line ends and no BOM. */
export function decodeText(bytes: Uint8Array): string {
  return (
    decode(bytes)
      .replace(/^\ufeff+/, "")
      // biome-ignore lint/suspicious/noControlCharactersInRegex: old editors end a file with Ctrl-Z
      .replace(/\x1a$/, "")
      .replace(/\r\n?/g, "\n")
      // A letter at a time, since normalising a long run of accents takes quadratic time.
      .replace(/.\p{M}{1,4}/gu, (letter) => letter.normalize("NFC"))
  );
}

function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xfe && second === 0xff) || first === 0)
    return new TextDecoder("utf-16be").decode(bytes);
  if ((first === 0xff && second === 0xfe) || second === 0)
    return new TextDecoder("utf-16le").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252")
      .decode(bytes)
      .replace(/[\x80-\x9f]/g, (letter) => FROM_0X80.charAt(letter.charCodeAt(0) - 0x80));
  }
}

export const overLimit = (limit: number): string =>
  `This file is over the limit of ${grouped(limit)} bytes.`;

/** A chosen file's text. Throws the cause, without reading a file that is too big. */
export async function readFile(file: Blob, limit = MAX_FILE_BYTES): Promise<string> {
  if (file.size > limit) throw new Error(overLimit(limit));
  return decodeText(new Uint8Array(await file.arrayBuffer()));
}
