export function Remove({ what, onClick }: { what: string; onClick: () => void }) {
  return (
    <button type="button" class="button remove" aria-label={`Remove ${what}`} onClick={onClick}>
      ×
    </button>
  );
}
