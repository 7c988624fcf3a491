// A live region must be in the page before its words arrive.
const region = document.body.appendChild(document.createElement("p"));
region.className = "visually-hidden said";
region.setAttribute("aria-live", "polite");

/** Tells a screen reader of a result that lands in a field, where it would pass in silence. */
export function say(words: string): void {
  region.replaceChildren(words);
}
