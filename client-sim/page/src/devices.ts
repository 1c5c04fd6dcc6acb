// Reads the keyboard, the mouse and the gamepads. The game says what they mean.
import type { Devices } from "./api.js";
import type { Stage } from "./stage.js";

const MAX_KEYS = 32;

/** Gives a function that says what is down, or has been since it was last called. It watches until `signal` says to stop. */
export function watchDevices(stage: Stage, signal?: AbortSignal): () => Devices {
  const [held, tapped] = [new Set<string>(), new Set<string>()];
  let mouse: MouseEvent | null = null;
  const press = (code: string): void => {
    held.add(code);
    tapped.add(code);
  };
  const listen = <K extends keyof WindowEventMap>(kind: K, listener: (event: WindowEventMap[K]) => void) =>
    addEventListener(kind, listener, { signal });
  // A button or a slider that was clicked keeps the focus, but the next key is meant for the game.
  // Only one that was reached with Tab gets the keys that work it.
  let isTabbing = false;
  listen("pointerdown", () => {
    isTabbing = false;
  });
  listen("keydown", (event) => {
    const isOn = (selector: string) => event.target instanceof HTMLElement && event.target.matches(selector);
    if (event.code === "Tab" || event.code === "Escape") isTabbing = event.code === "Tab";
    const isForControl =
      isOn("[type=text]") || (isTabbing && isOn("input, button, a") && !event.code.startsWith("Key"));
    if (isForControl || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.code === "Space" || event.code.startsWith("Arrow")) event.preventDefault();
    if (!isTabbing) stage.canvas.focus({ preventScroll: true });
    press(event.code);
  });
  listen("keyup", (event) => held.delete(event.code));
  listen("blur", () => held.clear());
  stage.canvas.addEventListener("pointerdown", (event) => press(`Mouse${event.button}`));
  stage.canvas.addEventListener("pointermove", (event) => {
    mouse = event;
  });
  listen("pointerup", (event) => held.delete(`Mouse${event.button}`));
  return () => {
    const pads = (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
    const [first, ...more] = pads.map((pad): [boolean[], number[]] => [
      pad.buttons.map((each) => each.pressed),
      [...pad.axes],
    ]);
    const keys = [...new Set([...held, ...tapped])].slice(0, MAX_KEYS);
    tapped.clear();
    return {
      keys,
      buttons: first?.[0] ?? [],
      axes: first?.[1] ?? [],
      more_pads: more,
      pointer: (mouse && stage.pick(mouse)?.point) ?? null,
    };
  };
}
