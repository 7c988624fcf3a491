import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";

interface Props {
  text: string | (() => string | Promise<string>);
  children?: ComponentChildren;
}

export function CopyButton({ text, children = "Copy" }: Props) {
  const [outcome, setOutcome] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => setOutcome(""), 2000);
    return () => clearTimeout(timer);
  }, [outcome]);
  const onClick = async () => {
    const copied = await copy(typeof text === "string" ? text : await text());
    setOutcome(copied ? "Copied" : "Could not copy");
  };
  return (
    <button type="button" class="button" aria-live="polite" onClick={onClick}>
      {outcome || children}
    </button>
  );
}

async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Over plain HTTP there is no clipboard API, only the older command.
    const focused = document.activeElement;
    const area = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
    area.className = "visually-hidden";
    (focused?.parentElement ?? document.body).append(area);
    area.select();
    const copied = document.execCommand("copy");
    area.remove();
    if (focused instanceof HTMLElement) focused.focus();
    return copied;
  }
}
