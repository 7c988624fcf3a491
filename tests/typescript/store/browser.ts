// Just enough of a browser for the store. Each page gets its own copy of the modules.
import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { vi } from "vitest";

export function webStorage(room = Infinity) {
  const methods = {
    getItem: (key) => area[key] ?? null,
    removeItem: (key) => delete area[key],
    setItem(key, text) {
      if (text.length > room) throw new DOMException("Full", "QuotaExceededError");
      area[key] = text;
    },
  };
  const area = Object.create(methods);
  return area;
}

export function newBrowser() {
  vi.stubGlobal("indexedDB", new IDBFactory());
  vi.stubGlobal("localStorage", webStorage());
  vi.stubGlobal("sessionStorage", webStorage());
  vi.stubGlobal("BroadcastChannel", undefined);
  vi.stubGlobal("navigator", {});
}

/** A reload or a second tab, once it has read the database. It can play the kind, if given one. */
export async function openPage(kind?) {
  const [window, document] = [new EventTarget(), new EventTarget()];
  vi.stubGlobal("window", window);
  vi.stubGlobal("document", document);
  vi.stubGlobal("removeEventListener", window.removeEventListener.bind(window));
  vi.stubGlobal("addEventListener", window.addEventListener.bind(window));
  vi.resetModules();
  const page = {
    ...(await import("@common/store/storage")),
    ...(await import("@common/store/history")),
    ...(await import("@common/store/journal")),
    ...(await import("@common/store/typing")),
    ...(await import("@common/store/plays")),
    fire: (type) => window.dispatchEvent(new Event(type)),
    value: (key) => page.storage.records.get(key)?.value,
    /** Waits until the database has every change, and this page has every other page's. */
    async settle() {
      await vi.waitUntil(() => page.unfinished().length === 0, { interval: 1, timeout: 30_000 });
      await new Promise((done) => {
        page.subscribe(done);
        document.dispatchEvent(new Event("visibilitychange"));
      });
    },
  };
  if (kind) page.runCommands(kind.name, page.runnerFor(kind));
  page.openStorage();
  await vi.waitUntil(() => page.storage.ready, { interval: 1, timeout: 30_000 });
  return page;
}

export const v1 = (value) => ({ format: 1, value });
