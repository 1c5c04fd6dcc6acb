// A gamepad on the screen: the left stick and the four face buttons.
import type { Devices } from "../api.js";
import { element } from "../dom.js";

/** In the order of the standard gamepad. */
const BUTTONS = ["A", "B", "X", "Y"];

/** Calls `onMove` for as long as a finger that came down on `target` stays down, and then with `null`. */
function follow(target: HTMLElement, onMove: (finger: PointerEvent | null) => void): void {
  target.addEventListener("pointerdown", (event) => {
    target.setPointerCapture(event.pointerId);
    onMove(event);
  });
  target.addEventListener(
    "pointermove",
    (event) => target.hasPointerCapture(event.pointerId) && onMove(event),
  );
  for (const end of ["pointerup", "pointercancel"]) target.addEventListener(end, () => onMove(null));
  target.addEventListener("contextmenu", (event) => event.preventDefault());
}

/** Shows it within `root` on a touch screen. Gives a function that adds what it holds to the real devices. */
export function addTouchPad(root: HTMLElement): (devices: Devices) => Devices {
  let axes = [0, 0];
  const [held, tapped] = [new Set<number>(), new Set<number>()];
  const knob = element("div");
  const stick = element("div", { class: "stick", "aria-label": "Stick" }, knob);
  follow(stick, (finger) => {
    const { left, top, width } = stick.getBoundingClientRect();
    const offset = finger
      ? [finger.clientX - left, finger.clientY - top].map((part) => part - width / 2)
      : [0, 0];
    axes = offset.map((part) => part / Math.max(Math.hypot(...offset), width / 3));
    knob.style.translate = axes.map((axis) => `${(axis * width) / 3}px`).join(" ");
  });
  const buttons = BUTTONS.map((name, index) => {
    const button = element("button", { type: "button", class: name.toLowerCase(), tabindex: "-1" }, name);
    follow(button, (finger) => {
      if (finger) for (const set of [held, tapped]) set.add(index);
      else held.delete(index);
      button.classList.toggle("down", finger !== null);
    });
    return button;
  });
  root.append(stick, element("div", { class: "pad" }, ...buttons));
  root.classList.toggle("touch", matchMedia("(pointer: coarse)").matches);
  root.addEventListener(
    "pointerdown",
    (event) => event.pointerType === "touch" && root.classList.add("touch"),
  );
  return (devices) => {
    const merged = { ...devices, buttons: [...devices.buttons], axes: [...devices.axes] };
    BUTTONS.forEach((_, index) => {
      merged.buttons[index] = devices.buttons[index] || held.has(index) || tapped.has(index);
    });
    axes.forEach((axis, index) => {
      merged.axes[index] = axis || (devices.axes[index] ?? 0);
    });
    tapped.clear();
    return merged;
  };
}
