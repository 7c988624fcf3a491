// overrides/main.html reads the same key before the first paint.
const KEY = "dread-and-daring:scheme";

/** The light and dark switch. Going back to the system's choice follows the system again. */
export function startSchemeToggle(): void {
  const { dataset } = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  const button = document.querySelector("[data-scheme-toggle]");
  const isDark = () => (dataset.scheme ? dataset.scheme === "dark" : system.matches);
  const show = () => button?.setAttribute("aria-pressed", String(isDark()));
  button?.addEventListener("click", () => {
    const dark = !isDark();
    dataset.scheme = dark === system.matches ? "" : dark ? "dark" : "light";
    show();
    try {
      localStorage.setItem(KEY, dataset.scheme);
    } catch {
      // With storage blocked, the choice lasts for this page only.
    }
  });
  system.addEventListener("change", show);
  show();
}
