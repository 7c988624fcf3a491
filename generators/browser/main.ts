// Runs on every page, so it stays tiny: everything else is loaded where it is used.
import { startFileLinks } from "./tools/files/links";
import { explainHomeScreenApp } from "./tools/home-screen";
import { startHouseFigures } from "./tools/house-figures";
import { startIslands } from "./tools/islands";
import { startWayBack } from "./tools/live/start";
import { startLookUp } from "./tools/look-up";
import { startOffline } from "./tools/offline/start";
import { startPreviews } from "./tools/preview/start";
import { startReading } from "./tools/reading";
import { startSchemeToggle } from "./tools/scheme";
import { startSift } from "./tools/sift/start";

startSchemeToggle();
startReading();
startHouseFigures();
startSift();
startIslands();
startLookUp();
startPreviews();
startOffline();
startFileLinks();
explainHomeScreenApp();
startWayBack();
// Without a listener, an iPhone never shows a button as pressed.
addEventListener("touchstart", () => {}, { passive: true });
