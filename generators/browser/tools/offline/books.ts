import { ask } from "../../store/worker";

/** Puts a button after each `<a data-save-offline="name">`, which keeps that file on the device. */
export function offerBooks(worker: ServiceWorker): void {
  for (const link of document.querySelectorAll<HTMLAnchorElement>("a[data-save-offline]")) {
    void offerBook(worker, link);
  }
}

async function offerBook(worker: ServiceWorker, link: HTMLAnchorElement): Promise<void> {
  const button = document.createElement("button");
  button.type = "button";
  button.className = "button button--quiet save-offline";
  button.setAttribute("aria-live", "polite");
  let done = false;
  const show = (words: string, finished: boolean) => {
    done = finished;
    button.textContent = words;
    button.setAttribute("aria-label", `${words}: ${link.dataset.saveOffline || link.textContent}`);
    button.setAttribute("aria-disabled", String(finished));
  };
  button.onclick = async () => {
    if (done) return;
    show("Saving…", true);
    const saved = await ask<boolean>(worker, { ask: "save", url: link.href });
    show(saved ? "Saved offline" : "Not saved. Try again", saved);
  };
  const saved = await ask<boolean>(worker, { ask: "saved", url: link.href });
  show(saved ? "Saved offline" : "Save offline", saved);
  link.after(button);
}
