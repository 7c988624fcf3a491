// A tap often changes what is under the finger, so the second half of a double tap would land on
// something that the user never saw. A small shield takes it instead.

const MILLISECONDS = 350;
const CONTROLS = "button, a, summary, [type=checkbox], [type=radio]";

const shield = document.createElement("div");
shield.className = "tap-shield";
// It leaves the focus where it is. Having a listener also makes a phone aim the tap at it.
shield.addEventListener("mousedown", (event) => event.preventDefault());
shield.addEventListener("click", (event) => event.stopPropagation());
let timer: ReturnType<typeof setTimeout> | undefined;

/** The `onClickCapture` of a tool. Controls inside `[data-repeats]` still take quick taps. */
export function oneTap({ target, detail, clientX, clientY }: MouseEvent): void {
  const control = (target as Element).closest(`${CONTROLS}, .tick`);
  if (detail === 0 || !control || control.closest("[data-repeats]")) return;
  Object.assign(shield.style, { left: `${clientX}px`, top: `${clientY}px` });
  (control.closest("dialog") ?? document.body).append(shield);
  clearTimeout(timer);
  timer = setTimeout(() => shield.remove(), MILLISECONDS);
}
