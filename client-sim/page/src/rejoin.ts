// The way back into a match, once the client is out of it.
import { ask, type LiveFrame } from "./api.js";
import { element, setText } from "./dom.js";

export class Rejoin {
  private readonly fingerprint = element("input", {
    type: "text",
    placeholder: "The fingerprint that the server printed",
    "aria-label": "Fingerprint",
    spellcheck: "false",
  });
  private readonly problem = element("p", { class: "error", role: "alert" });
  readonly root = element(
    "form",
    { class: "rejoin", hidden: "" },
    this.fingerprint,
    element("button", {}, "Join again"),
    this.problem,
  );

  constructor() {
    this.root.addEventListener("submit", (event) => {
      event.preventDefault();
      ask("join_again", { fingerprint: this.fingerprint.hidden ? null : this.fingerprint.value }).then(
        () => setText(this.problem, ""),
        (error: Error) => setText(this.problem, error.message),
      );
    });
  }

  show({ status, needs_fingerprint }: LiveFrame): void {
    this.root.hidden = status !== "over" && status !== "lost";
    this.fingerprint.hidden = !needs_fingerprint;
  }
}
