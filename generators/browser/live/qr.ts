import { encode } from "uqr";

/** A QR code's dark squares, as an SVG path on a square of `size`. */
export function qrCode(text: string): { size: number; path: string } {
  const { size, data } = encode(text, { border: 3 });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return { size, path: squares.join("") };
}
