// A linked rule opens as its card, over the page. Without its card, it is an ordinary link.
import { cardOf } from "./cards";
import { sheet, show, shownItem, shut } from "./sheet";

/** The link last tapped or reached. A card that arrives for any other is no longer wanted. */
let wanted: HTMLAnchorElement | null = null;

async function preview(term: HTMLAnchorElement, glance: boolean): Promise<void> {
  wanted = term;
  term.ariaBusy = "true";
  try {
    const card = await cardOf(term);
    if (wanted === term) show(term, card, glance);
  } catch {
    if (wanted === term && !glance) location.assign(term.href);
  }
  term.ariaBusy = null;
}

export function startPreviews(): void {
  addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    // On the page, Enter follows the link: reaching it has shown the card already.
    const opens = sheet.contains(link) ? link.dataset.item !== shownItem() : event.detail > 0;
    if (!opens || !link.dataset.item) return shut();
    event.preventDefault();
    void preview(link, false);
  });

  /** Closing a card gives the focus back to its link, which must not open it again. */
  let focused: Element | undefined;
  addEventListener("focusin", ({ target }) => {
    if (!(target instanceof Element) || sheet.contains(target) || target === focused) return;
    focused = target;
    if (target.matches("a[data-item]:focus-visible")) {
      void preview(target as HTMLAnchorElement, true);
    } else if (target !== wanted) {
      wanted = null;
      shut();
    }
  });
}
