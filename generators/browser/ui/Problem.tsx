/** Says what went wrong, if anything did. */
export function Problem({ text }: { text?: string }) {
  if (!text) return null;
  return (
    <p class="problem" role="alert">
      {text}
    </p>
  );
}
