// What the page of `play` says when files, servers and windows change under it.
import assert from "node:assert/strict";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { answer, ask, launch, open, own, SIM, scratch, serve, start, until } from "./support.js";

/** Plays the scripted game that `new` writes. `save` edits its first script as it first was. */
async function playNewGame(t, name) {
  assert.equal(await launch(t, [SIM, "new", name, "--scripts"]).exited, 0);
  const path = join(scratch, name, "scripts/roller.rhai");
  const sound = readFileSync(path, "utf8");
  const play = await start(t, [SIM, "play", "--game", name, "--bots", "0"]);
  const page = await open(t, play.url);
  await answer(page, own);
  return {
    page,
    save: (from = "", to = "") => {
      assert.ok(sound.includes(from));
      writeFileSync(path, sound.replace(from, to));
    },
    lineOf: (text) => sound.split("\n").findIndex((line) => line.includes(text)) + 1,
  };
}

async function isInSight(page, locator) {
  const { x, y, width, height } = await locator.boundingBox();
  const size = page.viewportSize();
  const middle = [x + width / 2, y + height / 2];
  const isOnTop = await locator.evaluate((it, at) => it.contains(document.elementFromPoint(...at)), middle);
  return isOnTop && x >= 0 && y >= 0 && x + width <= size.width && y + height <= size.height;
}

test("a saved script is run, and one that does not load stays in sight until it is mended", async (t) => {
  const { page, save, lineOf } = await playNewGame(t, "reloaded");
  save("let velocity =", "let velocity = =");
  const error = page.getByText(`scripts/roller.rhai, line ${lineOf("let velocity =")}:`);
  await error.waitFor();
  for (const [width, height] of [
    [1400, 900],
    [700, 300],
    [360, 640],
  ]) {
    await page.setViewportSize({ width, height });
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    await until(() => isInSight(page, error));
  }
  save("let velocity =", "ctx.position = vec3(0, 40, 0);\nlet velocity =");
  await answer(page, (frame) => own(frame)?.pose[1] > 30);
  await error.waitFor({ state: "hidden" });
  await page.getByText("`roller` was reloaded").waitFor();
});

test("a misspelled prop is a warning, a new type needs a new match, and a level a new run", async (t) => {
  const { page, save, lineOf } = await playNewGame(t, "warned");
  save("ctx.props.dash_speed", "ctx.props.dash_sped");
  const warning = page
    .locator(".files")
    .getByText(`line ${lineOf("ctx.props.dash_speed")}:`)
    .filter({ hasText: "dash_sped" });
  await warning.waitFor();
  save();
  await warning.waitFor({ state: "hidden" });

  save("dashes_at: 0,", "dashes_at: 0.5,");
  const refusal = page.getByText("This match cannot take that script");
  await refusal.waitFor();
  const { ticks } = await answer(page, (frame) => frame.ticks?.[1] > 200);
  await page.getByRole("button", { name: "Start a new match" }).click();
  await answer(page, (frame) => own(frame) && frame.ticks[1] < ticks[1] && frame.file_error === null);
  await refusal.waitFor({ state: "hidden" });

  const level = join(scratch, "warned/level.toml");
  const first = readFileSync(level, "utf8");
  writeFileSync(level, first.replace("radius = 9", "radius = 5"));
  await page.getByText("level.toml has changed").waitFor();
  writeFileSync(level, first);
  await page.getByText("level.toml has changed").waitFor({ state: "hidden" });
  writeFileSync(level, first.replaceAll("\n", "\r\n"));
  writeFileSync(join(scratch, "warned/scripts/shrink.RHAI"), "");
  await page.getByText("shrink.RHAI has changed").waitFor();
});

test("a script's failure has a time, stays while it is so, and goes when the script is mended", async (t) => {
  const { page, save } = await playNewGame(t, "thrown");
  save("let velocity =", 'throw "<b>oops</b>";\nlet velocity =');
  const notices = page.getByRole("log", { name: "Notices" });
  const failure = notices.locator(".error").filter({ hasText: "<b>oops</b>" });
  const at = Date.parse(await failure.locator("time").getAttribute("datetime"));
  assert.ok(Math.abs(at - Date.now()) < 60_000);
  await notices.getByText("was reloaded").waitFor({ state: "hidden" });
  await page.waitForTimeout(1500);
  assert.equal(await failure.count(), 1);
  save();
  await notices.getByText("was reloaded").waitFor();
  assert.equal(await failure.count(), 0);
});

test("a server that stops gives a warning, then the truth, and can be joined again", async (t) => {
  const server = await serve(t, 8);
  const there = ["--server", server.addr, "--fingerprint", server.fingerprint, "--room", "r"];
  const play = await start(t, [SIM, "play", ...there]);
  const page = await open(t, play.url);
  await answer(page, own);
  const warned = answer(page, (frame) => frame.status === "playing" && frame.notices.length > 0);
  const stopped = server.stop();
  assert.match((await warned).notices[0].text, /shutting down, and ends the match in [0-8] s/);
  await page.getByText("the server has shut down").waitFor();
  assert.equal(await page.getByText("shutting down").count(), 0);
  await stopped;

  // It keeps no data, so it comes back with another certificate.
  const { fingerprint } = await serve(t, 0, server.addr);
  const again = page.getByRole("button", { name: "Join again" });
  await again.click();
  await page.getByLabel("Fingerprint").fill("nonsense");
  await again.click();
  await page.locator(".rejoin .error").getByText("hex").waitFor();
  await page.getByLabel("Fingerprint").fill(` ${fingerprint} `);
  await again.click();
  await answer(page, (frame) => frame.status === "playing" && own(frame));
  await again.waitFor({ state: "hidden" });
  assert.equal(await play.stop(), 0);
  assert.equal(play.events.filter(({ event }) => event === "replay").length, 2);
});

test("a spectator joins by a code, and after a restart the room's opener gets a new one", async (t) => {
  const server = await serve(t, 0, "127.0.0.1:0", "--lobby=127.0.0.1:0");
  const play = await start(t, [SIM, "play", "--lobby", server.lobby]);
  const codes = () => play.events.filter(({ event }) => event === "room").map(({ code }) => code);
  const watching = ["--lobby", server.lobby, "--code", codes()[0], "--spectate", "--name", "fan"];
  const fan = await start(t, [SIM, "play", ...watching]);
  const seen = await open(t, fan.url);
  const { seats } = await answer(seen, (frame) => frame.scene?.things.some((thing) => thing.is_player));
  assert.deepEqual(seats, []);
  await seen.close();
  assert.equal(await fan.stop(), 0);

  const page = await open(t, play.url);
  await answer(page, own);
  await server.stop();
  await page.getByText("the server has shut down").waitFor();
  await serve(t, 0, "127.0.0.1:0", `--lobby=${new URL(server.lobby).host}`);
  await page.getByRole("button", { name: "Join again" }).click();
  await answer(page, (frame) => frame.status === "playing" && own(frame));
  assert.equal(new Set(codes()).size, 2);
});

test("with no server there, the page gives the reason, and with no page the command exits", async (t) => {
  const silent = createSocket("udp4");
  await once(silent.bind(0, "127.0.0.1"), "listening");
  t.after(() => silent.close());
  const there = ["--server", `127.0.0.1:${silent.address().port}`, "--fingerprint", "ab".repeat(32)];
  const words = [SIM, "play", ...there, "--room", "r", "--replays", "never"];
  const [seen, unseen] = [await start(t, words), await start(t, words)];
  const page = await open(t, seen.url);
  await page.getByText("the server did not answer within 10 s").waitFor();
  await page.getByRole("button", { name: "Join again" }).waitFor();
  assert.deepEqual([await unseen.exited, await seen.stop()], [3, 3]);
  await page.getByText("Disconnected").waitFor();
  assert.equal(await page.locator(".curtain").isVisible(), false);
  assert.deepEqual([seen.events, readdirSync(join(scratch, "never"))], [[], []]);
});

test("of two windows, the one in which a key is pressed steers, and the other says so", async (t) => {
  const { url } = await start(t, [SIM, "play", "--bots", "0"]);
  const pages = [await open(t, url), await open(t, url)];
  await Promise.all(pages.map((page) => page.setViewportSize({ width: 400, height: 300 })));
  for (const [steering, other, key, sign] of [
    [...pages, "KeyA", -1],
    [...pages.toReversed(), "KeyD", 1],
  ]) {
    const before = own(await answer(steering, own)).pose[0];
    await steering.keyboard.down(key);
    await other.getByText("Another window steers").waitFor();
    await steering.getByText("Another window steers").waitFor({ state: "hidden" });
    await answer(other, (frame) => (own(frame)?.pose[0] - before) * sign > 1);
    await steering.keyboard.up(key);
  }
});

test("a key that one window holds is in every tick, though another window holds none", async (t) => {
  const play = await start(t, [SIM, "play", "--bots", "0", "--loss", "0"]);
  const live = (window, keys) => ask(play.url, { ask: "live", window, devices: { keys }, samples_after: 0 });
  const both = async () => {
    await live(1, ["KeyA"]);
    return live(2, []);
  };
  await until(async () => own(await both()));
  const from = (await both()).ticks[0] + 60;
  await until(async () => (await both()).ticks[1] > from + 40);
  await play.stop();
  const { url } = await start(t, [SIM, "inspect", play.events[0].path]);
  await until(async () => (await ask(url, { ask: "about" })).marks);
  for (let tick = from; tick < from + 40; tick += 1) {
    assert.match((await ask(url, { ask: "tick", tick })).inputs[0].input, /-127/);
  }
});

test("an arrow key moves the player after a slider was used, and a slider that Tab has reached", async (t) => {
  const page = await open(t, (await start(t, [SIM, "play", "--bots", "0"])).url);
  const before = own(await answer(page, own));
  const slider = page.getByRole("slider", { name: "Jitter" });
  await slider.click();
  await slider.focus();
  const value = Number(await slider.inputValue());
  await page.keyboard.down("ArrowLeft");
  await answer(page, (frame) => own(frame)?.pose[0] < before.pose[0] - 1);
  await page.keyboard.up("ArrowLeft");
  assert.equal(Number(await slider.inputValue()), value);

  await page.getByRole("slider", { name: "Round trip" }).focus();
  await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowLeft");
  assert.equal(Number(await slider.inputValue()), value - 1);
});

test("a spectator watches the bots, and each way of playing names a replay that verifies", async (t) => {
  for (const flags of [
    ["--spectate", "--bots", "2"],
    ["--data", "kept"],
    ["--replays", "mine"],
  ]) {
    const play = await start(t, [SIM, "play", ...flags]);
    const page = await open(t, play.url);
    const players = (frame) => frame.scene?.things.filter((thing) => thing.is_player).length;
    const watches = flags[0] === "--spectate";
    const { seats } = await answer(
      page,
      (frame) => players(frame) === (watches ? 2 : 4) && frame.ticks[1] > 60,
    );
    assert.deepEqual(
      [seats.length, await page.getByText("You are watching").count()],
      watches ? [0, 1] : [1, 0],
    );
    await page.close();
    assert.equal(await play.stop(), 0);
    const [{ path }, ...others] = play.events;
    assert.deepEqual([others, path.includes(watches ? scratch : flags[1])], [[], true]);
    assert.equal(await launch(t, [SIM, "replay", "verify", path]).exited, 0);
  }
});
