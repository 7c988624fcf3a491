/** An element's parent, and the siblings before it, nearest first. */
type Place = { parent: HTMLElement; before: Element[] };

/**
 * When the control with the focus goes or is disabled, gives the focus to what stands in its place.
 * A tool that knows of a better place moves the focus itself, and is left alone.
 */
export function keepFocusIn(tool: HTMLElement): void {
  let held: { control: HTMLElement; places: Place[] } | undefined;
  const note = () => {
    const control = document.activeElement;
    const inside = control instanceof HTMLElement && tool.contains(control);
    held = inside ? { control, places: placesOf(control, tool) } : undefined;
  };
  const mend = () => {
    if (!held || usable(held.control)) return;
    if ([document.body, held.control].includes(document.activeElement as HTMLElement)) {
      giveFocus(standIn(held.places) ?? tool);
    }
  };
  addEventListener("focusin", note);
  // The wait is for the tool's own effects, which run after the next frame.
  const afterEffects = () => requestAnimationFrame(() => setTimeout(() => setTimeout(mend)));
  new MutationObserver(afterEffects).observe(tool, {
    subtree: true,
    childList: true,
    attributeFilter: ["disabled", "hidden"],
  });
}

function usable(element: Element): element is HTMLElement {
  return (
    element instanceof HTMLElement && element.offsetHeight > 0 && !element.matches(":disabled")
  );
}

/** From the control's own place, outwards. */
function placesOf(element: HTMLElement, tool: HTMLElement): Place[] {
  const parent = element.parentElement;
  if (!parent || element === tool) return [];
  const siblings = [...parent.children];
  const before = siblings.slice(0, siblings.indexOf(element)).reverse();
  return [{ parent, before }, ...placesOf(parent, tool)];
}

function standIn(places: Place[]): HTMLElement | undefined {
  const place = places.find(({ parent }) => usable(parent));
  if (!place) return;
  const children = [...place.parent.children].filter(usable);
  const previous = place.before.find(usable);
  return children[previous ? children.indexOf(previous) + 1 : 0] ?? previous ?? place.parent;
}

function giveFocus(element: HTMLElement): void {
  // A field would open a phone's keyboard.
  const target = element.matches("label, input, textarea") ? element.parentElement : element;
  if (!target) return;
  if (target.tabIndex < 0 && !target.hasAttribute("tabindex")) {
    target.tabIndex = -1;
    target.addEventListener("blur", () => target.removeAttribute("tabindex"), { once: true });
  }
  target.focus({ preventScroll: true });
  if (target.matches(":focus-visible")) target.scrollIntoView({ block: "nearest" });
}
