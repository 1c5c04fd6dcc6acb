// The keys and the controls of `inspect`.
import assert from "node:assert/strict";
import { test } from "node:test";
import { ask, GOLDEN, open, SIM, start, until } from "./support.js";

async function inspect(t) {
  const { url } = await start(t, [SIM, "inspect", GOLDEN]);
  const page = await open(t, url);
  const shows = (tick) => page.getByText(`tick ${tick} ·`).waitFor();
  await shows(0);
  const { marks } = await ask(url, { ask: "about" });
  const ticks = Object.values(marks).flat();
  return {
    page,
    shows,
    field: page.getByRole("spinbutton", { name: "Tick" }),
    playButton: page.getByRole("button", { name: "Play or pause" }),
    markAfter: (now) => Math.min(...ticks.filter((tick) => tick > now)),
    markBefore: (now) => Math.max(...ticks.filter((tick) => tick < now)),
  };
}

test("each key works wherever the focus is, and changes nothing else", async (t) => {
  const { page, shows, field, playButton, markAfter, markBefore } = await inspect(t);
  const entity = page.getByLabel("Entity");
  await entity.selectOption({ label: "#2 Football: ball" });
  const controls = [
    entity,
    field,
    page.getByLabel("Speed"),
    page.getByLabel("Timeline"),
    page.locator("summary").first(),
  ];
  for (const control of controls) {
    for (const [key, tick] of [
      ["ArrowRight", 301],
      ["Shift+ArrowLeft", 240],
      ["]", markAfter(300)],
      ["[", markBefore(300)],
      ["End", 1800],
      ["Home", 0],
    ]) {
      await field.fill("300");
      await control.focus();
      await page.keyboard.press(key);
      await shows(tick);
      assert.equal(await field.inputValue(), `${tick}`);
    }
    for (const label of ["Pause", "Play"]) {
      await control.focus();
      await page.keyboard.press("Space");
      assert.equal(await playButton.textContent(), label);
    }
  }
  assert.deepEqual([await entity.inputValue(), await page.getByLabel("Speed").inputValue()], ["2", "1"]);
  assert.equal(await page.locator("details[open]").count(), 3);
});

test("the brackets work on German, Mac, French and Russian keyboards", async (t) => {
  const { page, shows, field, markAfter } = await inspect(t);
  for (const press of [
    { key: "]", code: "Digit9", ctrlKey: true, altKey: true },
    { key: "]", code: "Digit6", altKey: true },
    { key: "$", code: "BracketRight" },
    { key: "ъ", code: "BracketRight" },
  ]) {
    await field.fill("300");
    await shows(300);
    await page.locator("body").dispatchEvent("keydown", press);
    await shows(markAfter(300));
  }
});

test("Space plays after a button was clicked, and does not press it again", async (t) => {
  const { page, field, playButton } = await inspect(t);
  await page.evaluate(() => {
    globalThis.clicks = 0;
    addEventListener("click", () => {
      globalThis.clicks += 1;
    });
  });
  const names = ["One tick on", "Next mark", "Zoom in"];
  for (const name of names) {
    await field.fill("300");
    await page.getByRole("button", { name }).click();
    for (const label of ["Pause", "Play"]) {
      await page.keyboard.press("Space");
      assert.equal(await playButton.textContent(), label);
    }
  }
  assert.equal(await page.evaluate(() => globalThis.clicks), names.length);
});

test("a tick that is typed during playback is gone to, and playback has a speed", async (t) => {
  const { page, shows, field } = await inspect(t);
  await page.keyboard.press("Space");
  await until(async () => Number(await field.inputValue()) > 10);
  await field.click();
  await page.keyboard.type("1234", { delay: 200 });
  await page.keyboard.press("Enter");
  await shows(1234);
  assert.equal(await field.inputValue(), "1234");

  // Playback never runs ahead of the clock, so these bounds hold on a slow machine too.
  const secondsToPlay = async (speed, ticks) => {
    await page.keyboard.press("Home");
    await page.getByLabel("Speed").selectOption(speed);
    const started = performance.now();
    await page.keyboard.press("Space");
    await until(async () => Number(await field.inputValue()) >= ticks);
    return (performance.now() - started) / 1000;
  };
  assert.ok((await secondsToPlay("0.1", 12)) >= 2);
  assert.ok((await secondsToPlay("8", 1500)) < 25);
});
