import { explain, type Failure } from "../../store/ask-worker";
import { siteUrl } from "../../store/site";
import { lookForUpdates, offerUpdate } from "./update";

const STATUS = {
  saving: "Saving the site for offline use…",
  ready: "Ready offline: every page and tool is saved. A sheet or the Print page saves its PDFs.",
  failed: "Not yet saved for offline use. It will try again shortly.",
  insecure: "Offline use needs HTTPS. Everything else works as it is.",
  unsupported: "This browser window cannot save the site for offline use.",
  live: "Offline use is off during live reload.",
};
/** Milliseconds between the first page's load and saving, so that its tools get the network first. */
const HEAD_START = 1500;
/** Milliseconds between signs of life. Firefox ends a worker that hears none, even while it saves. */
const PULSE = 2000;
/** Milliseconds before a failed save carries on. The wait doubles each time, up to the longest. */
const [FIRST_WAIT, LONGEST_WAIT] = [2000, 60_000];
let wait = FIRST_WAIT;
let retry: ReturnType<typeof setTimeout> | undefined;
let current: keyof typeof STATUS;
/** What stopped the last try, until one succeeds. */
let failure: Failure | undefined;

function show(status: keyof typeof STATUS): void {
  current = status;
  document.documentElement.dataset.offline = status;
  const lead = { ready: " An update was not saved.", saving: " The last try stopped." };
  const why = failure ? `${lead[status as keyof typeof lead] ?? ""} ${explain(failure)}` : "";
  for (const line of document.querySelectorAll("[data-offline-status]")) {
    line.textContent = STATUS[status] + why;
  }
}

/** Saves the site for offline use, and says how that stands. */
export function startOffline(): void {
  if (!isSecureContext) show("insecure");
  else if (document.querySelector("meta[name=live-reload]")) show("live");
  else if (!navigator.serviceWorker) show("unsupported");
  else startSaving(navigator.serviceWorker);
}

function startSaving(workers: ServiceWorkerContainer): void {
  // Once the reader takes an update, in any tab, this page is old and its files are gone.
  let { controller } = workers;
  workers.addEventListener("controllerchange", () => {
    if (controller) location.reload();
    controller = workers.controller;
  });
  workers.onmessage = ({ data }) => {
    failure = data.failure;
    show(current);
  };
  show(controller ? "ready" : "saving");
  if (controller) void register();
  else addEventListener("load", () => setTimeout(register, HEAD_START));
  addEventListener("online", register);
  void workers.ready.then(async (registration) => {
    lookForUpdates(registration);
    if (document.querySelector("[data-save-offline]")) {
      await (await import("./pdf-links")).startPdfLinks();
    }
  });
}

async function register(): Promise<void> {
  try {
    const registration = await navigator.serviceWorker.register(siteUrl("sw.js"));
    const report = () => {
      const { installing, waiting, active } = registration;
      if (waiting || (active && current !== "ready")) failure = undefined;
      // For a moment a first worker is both active and waiting, and it is no update.
      if (waiting && navigator.serviceWorker.controller) offerUpdate(registration);
      if (active) show("ready");
      else if (installing || waiting) show("saving");
      else tryAgain();
      if (installing) {
        installing.onstatechange = () => setTimeout(report);
        keepAwake(installing);
      }
    };
    registration.onupdatefound = report;
    report();
  } catch {
    if (navigator.serviceWorker.controller) return show("ready");
    failure = { cause: "connection", path: "sw.js" };
    tryAgain();
  }
}

function keepAwake(worker: ServiceWorker): void {
  if (worker.state !== "installing") return;
  worker.postMessage({ ask: "stay-awake" });
  setTimeout(keepAwake, PULSE, worker);
}

/** A player may stay on one sheet all evening, and weak wifi raises no `online` event. */
function tryAgain(): void {
  show("failed");
  clearTimeout(retry);
  retry = setTimeout(register, wait);
  wait = Math.min(wait * 2, LONGEST_WAIT);
}
