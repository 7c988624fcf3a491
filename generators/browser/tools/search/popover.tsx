import { render } from "preact";
import { loadIndex } from "../../search/entries";
import { SourceMark } from "../../ui/SourceMark";

const GAP = 8;
const box = document.body.appendChild(document.createElement("aside"));
box.className = "popover";
box.ariaLabel = "The linked rule";
box.hidden = true;
let owner: HTMLAnchorElement | undefined;

function close(): void {
  box.hidden = true;
  owner?.removeAttribute("aria-describedby");
  owner = undefined;
}

for (const type of ["pointerdown", "focusin"]) {
  addEventListener(type, ({ target }) => {
    if (target instanceof Node && !box.contains(target) && !owner?.contains(target)) close();
  });
}
addEventListener("keydown", (event) => event.key === "Escape" && close());
addEventListener("hashchange", close);

/** Shows a linked term's rule beside it. Rejects if there is no rule to show. */
export async function showTerm(term: HTMLAnchorElement): Promise<void> {
  close();
  owner = term;
  const { entries } = await loadIndex();
  const entry = entries.find(({ id }) => id === term.dataset.item);
  if (owner !== term) return;
  if (!entry?.text) throw new Error(`${term.dataset.item} has no text to show.`);
  box.dataset.game = entry.game;
  render(
    <>
      <p>
        <strong>{entry.name}</strong> <span class="label muted">{entry.kind}</span>{" "}
        {entry.source !== "ruling" && <SourceMark source={entry.source} />}
      </p>
      <p id="popover-text">{entry.text}</p>
      <div class="row">
        <a class="button" href={term.href}>
          Go to the rule
        </a>
        <button type="button" class="button button--quiet" onClick={close}>
          Close
        </button>
      </div>
    </>,
    box,
  );
  box.hidden = false;
  term.setAttribute("aria-describedby", "popover-text");
  place(term.getBoundingClientRect());
}

/** Below the term, or above it where there is more room. */
function place(term: DOMRect): void {
  const { offsetWidth: width, offsetHeight: height } = box;
  const above = term.top > innerHeight - term.bottom && term.top > height + GAP;
  const left = Math.min(term.left, document.documentElement.clientWidth - width - GAP);
  box.style.left = `${Math.max(GAP, left) + scrollX}px`;
  box.style.top = `${(above ? term.top - height - GAP : term.bottom + GAP) + scrollY}px`;
}
