import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Icon } from "./Icon";
import { useTapOutside } from "./useTapOutside";

const openMenu = () => document.querySelector(".tool-menu[open]");

/** For an action in the menu whose result shows on the page behind it. */
export function closeMenu(): void {
  const menu = openMenu();
  if (menu?.contains(document.activeElement)) menu.querySelector("summary")?.focus();
  menu?.removeAttribute("open");
}

/** What is seldom wanted. A tap elsewhere closes it. */
export function ToolMenu({ children }: { children: ComponentChildren }) {
  useTapOutside(".tool-menu, dialog", closeMenu);
  useEffect(() => {
    const onKey = ({ key }: KeyboardEvent) => key === "Escape" && closeMenu();
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
  return (
    <details class="tool-menu">
      <summary class="tool-button">
        <Icon path="M4 6h16M4 12h16M4 18h16" />
        Menu
      </summary>
      <div class="tool-menu__panel stack">{children}</div>
    </details>
  );
}
