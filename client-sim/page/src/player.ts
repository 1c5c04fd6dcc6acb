// The web client's page: it loads the game, gets a ticket and plays.
import { browserProblem, Game } from "../../../shared/web/js/src/index.js";
import { byId, element } from "./dom.js";
import { askForTicket, sentence } from "./player/entrance.js";
import { play } from "./player/match.js";
import { forgetSeat, keptSeat } from "./player/seat.js";

async function start(view: HTMLElement): Promise<never> {
  const problem = browserProblem();
  if (problem) throw new Error(problem);
  const progress = view.querySelector("progress");
  const game = await Game.load(new URL(".", location.href), {
    onProgress: (fraction) => progress?.setAttribute("value", `${fraction}`),
  });
  document.title = game.name;
  for (;;) {
    await play(view, game, keptSeat() ?? { ticket: await askForTicket(view, game) });
    forgetSeat();
  }
}

start(byId("view")).catch((error: Error) => {
  const problem = element("p", { class: "error", role: "alert" }, sentence(error.message));
  byId("view").replaceChildren(element("div", { class: "card" }, element("h1", {}, "Cannot play"), problem));
});
// A link to another room, pasted over this page's address, changes only what follows the `#`.
addEventListener("hashchange", () => location.reload());
