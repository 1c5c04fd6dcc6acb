import { ask, showTrouble } from "./api.js";
import { showDesync } from "./desync.js";
import { byId } from "./dom.js";
import { showLive } from "./live.js";
import { showReplay } from "./replay.js";

async function start(): Promise<void> {
  const about = await ask("about", {});
  byId("game").textContent = about.game;
  byId("title").textContent = about.title;
  document.title = `${about.game}: ${about.title} · Tickseal`;
  if (about.view === "live") await showLive(byId("view"), about);
  else if (about.view === "replay") await showReplay(byId("view"), about);
  else showDesync(byId("view"), about.report);
}

start().catch((error: Error) => showTrouble(`The page has stopped: ${error.message}`));
