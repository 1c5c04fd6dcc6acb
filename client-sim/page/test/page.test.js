import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import {
  answer,
  ask,
  GOLDEN,
  launch,
  onlyFile,
  open,
  own,
  ROOT,
  SIM,
  scratch,
  serve,
  start,
  until,
} from "./support.js";

const HOSTILE_NAME = "<script>alert(1)</script><b>";

async function seek(page, tick) {
  const arrived = answer(page, (frame) => frame.tick === tick);
  await page.getByLabel("Timeline").fill(`${tick}`);
  await page.getByText(`tick ${tick} ·`).waitFor();
  return arrived;
}

const GAMES = {
  arena: [[SIM], /Red \d+ : \d+ Blue/],
  duel: [["duel"], /♥/],
  shooter: [["shooter"], /Red \d+ : \d+ Blue/],
  siege: [[SIM, "--game", join(ROOT, "examples/siege")], /water \d+/],
};
for (const [game, [binary, score]] of Object.entries(GAMES)) {
  test(`${game}: a key moves the player, and the match's replay opens`, async (t) => {
    const bots = game === "duel" ? "1" : "0";
    const play = await start(t, [...binary, "play", "--bots", bots, "--name", HOSTILE_NAME, "--data", game]);
    const page = await open(t, play.url);
    const before = own(await answer(page, (frame) => own(frame)?.ghost));
    // Away from the middle, where the duel's bot cannot have pushed it further than it walks.
    const [key, sign] = before.pose[0] > 0 ? ["KeyD", 1] : ["KeyA", -1];
    await page.keyboard.down(key);
    await answer(page, (frame) => (own(frame)?.ghost?.[0] - before.pose[0]) * sign > 1);
    await page.keyboard.up(key);
    assert.equal(await page.locator(".label.chosen").textContent(), HOSTILE_NAME);
    await page.locator(".score").getByText(score).waitFor();
    assert.equal(await play.stop(), 0);
    await page.getByText("Disconnected").waitFor();

    const inspect = await start(t, [...binary, "inspect", onlyFile(game, "replays")]);
    await page.close();
    const replay = await open(t, inspect.url);
    await replay.getByText("tick 0 ·").waitFor();
    await replay.keyboard.press("End");
    await replay
      .getByRole("region", { name: "Inputs" })
      .getByText(HOSTILE_NAME)
      .or(replay.getByText("Nobody has a seat"))
      .waitFor();
    const { marks } = await ask(inspect.url, { ask: "about" });
    const joins = await Promise.all(
      marks.command.slice(0, 4).map((tick) => ask(inspect.url, { ask: "tick", tick })),
    );
    await seek(
      replay,
      joins.find((frame) => frame.happenings.some(({ text }) => text.startsWith(HOSTILE_NAME))).tick,
    );
    await replay.getByText(`${HOSTILE_NAME} takes seat`).waitFor();
    assert.equal(await replay.locator("main script, main b").count(), 0);
  });
}

test("a gamepad moves the player", async (t) => {
  const page = await open(t, (await start(t, [SIM, "play", "--bots", "0"])).url);
  const before = own(await answer(page, own));
  await page.evaluate(() => {
    navigator.getGamepads = () => [null, { axes: [0, 1], buttons: [] }];
  });
  await answer(page, (frame) => own(frame)?.pose[2] > before.pose[2] + 2);
});

test("raising the delay deepens the rollbacks", async (t) => {
  const page = await open(
    t,
    (await start(t, [SIM, "play", "--rtt-ms", "20", "--jitter-ms", "0", "--loss", "0"])).url,
  );
  const reading = page.getByRole("region", { name: "Rollback depth" }).locator("output");
  const depth = async () => Number.parseFloat(await reading.textContent());
  await until(async () => (await depth()) > 0 && (await depth()) < 9);
  await page.getByRole("slider", { name: "Round trip" }).fill("300");
  await until(async () => (await depth()) > 15);
});

test("seeking shows what `replay verify` computes, and re-runs at most 120 ticks", async (t) => {
  assert.equal(await launch(t, [SIM, "replay", "verify", GOLDEN, "--hashes", "verified"]).exited, 0);
  const verified = readFileSync(join(scratch, "verified/replay.txt"), "utf8").split("\n");
  const page = await open(t, (await start(t, [SIM, "inspect", GOLDEN])).url);
  for (const tick of [1800, 1, 1200, 1199, 601, 0, 733]) {
    assert.ok((await seek(page, tick)).ticks_run <= 120);
    await page.getByText(`checksum ${verified[tick].split(" ")[1]}`).waitFor();
  }
  await page.getByLabel("Entity").selectOption({ label: "#2 Football: ball" });
  await page.getByRole("region", { name: "State" }).locator("mark").first().waitFor();
  await page.getByRole("region", { name: "Cost" }).getByText("runner").waitFor();
  await page.locator(".stage canvas").focus();
  await page.keyboard.press("ArrowLeft");
  await page.getByText("tick 732 ·").waitFor();
  await page.keyboard.press("Space");
  await answer(page, (frame) => frame.tick > 760);
});

test("a damaged replay shows its good part and names the damage", async (t) => {
  const bytes = readFileSync(GOLDEN);
  bytes[bytes.length >> 1] ^= 1;
  writeFileSync(join(scratch, "damaged.replay"), bytes);
  const page = await open(t, (await start(t, [SIM, "inspect", "damaged.replay"])).url);
  const good = Number(
    /damaged after tick (\d+)/.exec(await page.getByText("Only the first").textContent())[1],
  );
  assert.ok(good > 300 && good < 1500);
  for (const tick of [good, 100]) await seek(page, tick);
});

test("a desync report shows its field, and `play` joins a server", async (t) => {
  const server = await serve(t, 0);
  const there = ["--server", server.addr, "--fingerprint", server.fingerprint, "--room", "r"];
  assert.equal(
    await launch(t, [SIM, "bots", ...there, "--seconds", "3", "--corrupt-at", "60", "--reports", "reports"])
      .exited,
    1,
  );
  const [first] = JSON.parse(readFileSync(onlyFile("reports"))).differences;
  const report = await open(t, (await start(t, [SIM, "inspect", onlyFile("reports")])).url);
  await report.getByText("bot desynced from the server").waitFor();
  const [, field, ...values] = await report.locator("tbody tr").first().locator("td").allTextContents();
  assert.deepEqual(
    [field, ...values.map((value) => JSON.parse(value))],
    [`${first.behavior}.${first.field}`, first.ours, first.theirs],
  );

  const play = await start(t, [SIM, "play", ...there]);
  const page = await open(t, play.url);
  await answer(page, own);
  await server.stop();
  await page.getByText("the server has shut down").waitFor();
  assert.equal(await play.stop(), 3);
});

test("a tab that stalls or closes holds up nothing, and lets go of its keys", async (t) => {
  const { url } = await start(t, [SIM, "play", "--bots", "0"]);
  const live = (keys) => ask(url, { ask: "live", devices: { keys }, samples_after: 0 });
  const { ticks, samples } = await until(async () => own(await live([])) && live(["KeyW"]));
  const stalled = connect(new URL(url).port, "127.0.0.1", () =>
    stalled.write("GET /vendor.js HTTP/1.1\r\nHost: localhost\r\n\r\n".repeat(50)),
  ).pause();
  t.after(() => stalled.destroy());
  await new Promise((resolve) => setTimeout(resolve, 3000));
  const later = await live([]);
  assert.ok(later.ticks[1] > ticks[1] + 100 && later.samples.length > samples.length + 6);
  assert.ok(Math.abs(own(later).pose[2] - own(later).ghost[2]) < 0.05);
});

test("it listens on loopback alone, and refuses a foreign Host or Origin", async (t) => {
  assert.equal(await launch(t, [SIM, "inspect", GOLDEN, "--http", "0.0.0.0:0"]).exited, 2);
  const { url } = await start(t, [SIM, "inspect", GOLDEN]);
  const status = (headers) =>
    new Promise((resolve) => get(url, { headers }, (response) => resolve(response.resume().statusCode)));
  const tries = [
    {},
    { Origin: url.slice(0, -1) },
    { Host: "example.com" },
    { Host: "localhost.example.com:80" },
    { Origin: "http://example.com" },
    { Origin: "null" },
  ];
  assert.deepEqual(await Promise.all(tries.map(status)), [200, 200, 403, 403, 403, 403]);
});

test("a desync report of format 1 opens", async (t) => {
  const page = await open(
    t,
    (await start(t, [SIM, "inspect", join(ROOT, "tests/fixtures/desync-1.json")])).url,
  );
  await page.getByText("ball.last_touch").waitFor();
});

test("racer: a key starts the race, and its last seconds are shown again while it goes on", async (t) => {
  const page = await open(t, (await start(t, ["racer", "play", "--bots", "0"])).url);
  const grid = own(await answer(page, own));
  await page.keyboard.down("KeyW");
  await answer(page, (frame) => own(frame)?.pose[0] > grid.pose[0] + 8);
  await page.getByRole("button", { name: "Show the last seconds in slow motion" }).click();
  const replayed = await answer(page, (frame) => frame.is_replay);
  assert.ok(own(replayed).pose[0] < grid.pose[0] + 2);
  await answer(page, (frame) => frame.is_replay && frame.ticks[1] > replayed.ticks[1] + 30);
  await page.getByRole("button", { name: "Go back to the match" }).click();
  await answer(page, (frame) => frame.scene && !frame.is_replay);
});

test("platformer: two players at one keyboard each have their own keys", async (t) => {
  const play = await start(t, ["platformer", "play", "--bots", "0", "--local-players", "2"]);
  const page = await open(t, play.url);
  const places = (frame) =>
    (frame.seats ?? []).map(
      (seat) => frame.scene?.things.find((it) => it.is_player && it.seat === seat)?.pose[0],
    );
  const before = places(await answer(page, (frame) => places(frame).filter(Boolean).length === 2));
  await page.keyboard.down("KeyA");
  await page.keyboard.down("ArrowRight");
  await answer(page, (frame) => places(frame)[0] < before[0] - 0.5 && places(frame)[1] > before[1] + 2);
});
