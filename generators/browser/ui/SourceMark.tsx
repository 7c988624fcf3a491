/** Marks anything that is not printed in the game. */
export function SourceMark({ source = "printed" }: { source?: string }) {
  if (source === "printed") return null;
  if (source === "house") return <span class="source source--house">House content</span>;
  if (source === "ruling") return <span class="source source--ruling">Ruling</span>;
  return <span class="source source--pack">{source}</span>;
}
