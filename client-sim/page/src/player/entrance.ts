// The form in which a player makes a room, joins one by its code, or asks for a quick match.
import { type Game, Lobby, type Ticket } from "../../../../shared/web/js/src/index.js";
import { element, note, setText } from "../dom.js";
import { codeInAddress, keepName, keptName } from "./seat.js";

/** An error's message, as it stands on a page. */
export function sentence(message: string): string {
  return message.charAt(0).toUpperCase() + message.slice(1) + (/[.!?…]$/.test(message) ? "" : ".");
}

/** A page that another site serves names its lobby in its own HTML. */
function pageLobby(): Lobby {
  return new Lobby(document.querySelector<HTMLMetaElement>("meta[name=lobby]")?.content);
}

export function askForTicket(view: HTMLElement, game: Game): Promise<Ticket> {
  const isInvited = codeInAddress() !== "";
  const name = element("input", { value: keptName(), maxlength: "16", placeholder: "Player" });
  const code = element("input", {
    value: codeInAddress(),
    required: "",
    autocapitalize: "characters",
    autocomplete: "off",
    spellcheck: "false",
  });
  const make = element("button", { type: "button", class: isInvited ? "" : "main" }, "Make a room");
  const quick = element("button", { type: "button" }, "Quick match");
  const join = element("button", { class: isInvited ? "main" : "" }, "Join");
  const form = element("form", {}, element("label", {}, "Room code", code), join);
  const problem = element("p", { class: "error", role: "alert" });
  view.replaceChildren(
    element(
      "div",
      { class: "card" },
      element("h1", {}, game.name),
      element("label", {}, "Your name", name),
      ...(isInvited ? [form, make, quick] : [make, quick, form]),
      problem,
      note(game.controlsHelp ?? "This game maps no controls, so you can only watch."),
      element("a", { href: "licences.txt" }, "Licences"),
    ),
  );
  name.addEventListener("keydown", (event) => event.key === "Enter" && (code.value ? join : make).click());
  name.focus();
  return new Promise((resolve) => {
    const ask = async (request: (lobby: Lobby, player: string) => Promise<Ticket>): Promise<void> => {
      keepName(name.value);
      make.disabled = quick.disabled = join.disabled = true;
      await request(pageLobby(), name.value.trim() || "Player").then(resolve, (error: Error) =>
        setText(problem, sentence(error.message)),
      );
      make.disabled = quick.disabled = join.disabled = false;
    };
    make.addEventListener("click", () => ask((lobby, player) => lobby.openRoom(player)));
    quick.addEventListener("click", () => ask((lobby, player) => lobby.quickMatch(player)));
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      // People paste the whole link as often as the code.
      ask((lobby, player) => lobby.joinRoom(code.value.replace(/.*#/, ""), player));
    });
  });
}
