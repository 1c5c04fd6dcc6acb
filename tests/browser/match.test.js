// Chromium, Firefox and native bots in one match. The truth is a native run of the server's replay.
import assert from "node:assert/strict";
import { appendFileSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import {
  assertAgrees,
  badNetwork,
  launch,
  newFolder,
  newPage,
  Player,
  press,
  ROOT,
  readHashes,
  serve,
  site,
  ticket,
  truthOf,
  until,
} from "./support.js";

async function startBot(t, server, code, name, hashes) {
  const { addr, fingerprint, room, token } = await ticket(server, code, name);
  const where = ["--server", addr, "--fingerprint", fingerprint, "--room", room, "--token", token];
  return launch(t, ["tickseal-sim", "bots", ...where, "--name", name, "--seconds=600", "--hashes", hashes]);
}

const all = (players, action) => Promise.all(players.map(action));

test("browsers and bots agree through lag, loss, a reload and a crash of the server", async (t) => {
  const network = await badNetwork(t, { roundTripMs: 100, loss: 0.05 });
  let server = await serve(t, "tickseal-server", [
    "--web",
    site("arena"),
    "--public-address",
    network.address,
  ]);
  network.serverPort = Number(server.addr.split(":")[1]);
  const players = [new Player(await newPage(t, "chromium")), new Player(await newPage(t, "firefox"))];
  const [ada, bob] = players;
  const [code, hashes] = [await ada.enter(server, "ada"), newFolder()];
  const bots = [
    await startBot(t, server, code, "one", hashes),
    await startBot(t, server, code, "two", hashes),
  ];
  await ada.page.keyboard.down("KeyD");
  await ada.playTicks(300);

  await bob.enter(server, "bob", code);
  assert.ok(Math.min(...bob.checksums.keys()) > 250, "the late one loads a snapshot");
  await bob.page.keyboard.down("KeyA");
  const seats = (await all(players, (player) => player.playTicks(300))).map((status) => status.seats);

  for (const [index, player] of players.entries()) {
    await player.status();
    await player.page.reload();
    assert.deepEqual((await player.playTicks(120)).seats, seats[index]);
  }

  await server.end("SIGKILL");
  await all(players, (player) =>
    until("the silence", async () => (await player.status()).phase === "reconnecting"),
  );
  await pause(8000);
  server = await server.again();
  const restartedAt = Date.now();
  await all(players, (player) => player.playTicks(1));
  t.diagnostic(`both were back ${Date.now() - restartedAt} ms after the server was`);
  assert.deepEqual(
    (await all(players, (player) => player.playTicks(300))).map((status) => status.seats),
    seats,
  );
  assert.equal((await server.rooms())[0].players, 4);

  for (const player of players) {
    const quality = await player.page.evaluate(() => client.quality());
    t.diagnostic(JSON.stringify(quality));
    assert.ok(quality.rollbacks > 0 && quality.desyncs === 0 && quality.round_trip_ms >= 90);
  }
  await press(bob.page, "Leave");
  await until("the goodbye", async () => (await server.rooms())[0].players === 3, 10);
  const truth = await truthOf(server, "tickseal-sim");
  await all(bots, (bot) => bot.exited);
  assertAgrees("Chromium", ada.checksums, truth, 1000);
  assertAgrees("Firefox", bob.checksums, truth, 700);
  for (const name of ["one", "two"]) assertAgrees(name, readHashes(join(hashes, `${name}.txt`)), truth, 1000);
  t.diagnostic(
    `${ada.checksums.size} and ${bob.checksums.size} ticks agree; ${network.dropped} of ${network.dropped + network.passed} packets were lost`,
  );
  const farewell = await until("the end", async () => (await ada.status()).message);
  assert.match(farewell, /shutting down/);
});

test("a script is reloaded with browsers in the room", async (t) => {
  const game = newFolder();
  cpSync(join(ROOT, "examples/siege"), game, { recursive: true });
  const server = await serve(t, "tickseal-server", ["--web", site("siege"), "--game", game, "--watch"]);
  const players = [new Player(await newPage(t, "chromium")), new Player(await newPage(t, "firefox"))];
  const code = await players[0].enter(server, "ada");
  await players[0].playTicks(120);

  const script = join(game, "scripts/well.rhai");
  writeFileSync(script, readFileSync(script, "utf8").replace("fn defaults() {", "fn old_defaults() {"));
  appendFileSync(script, "\nfn defaults() { let all = old_defaults(); all.patch = 7; all }\n");
  const patchOf = ({ page }) =>
    page.evaluate(() => client.state(client.entitiesWith("well")[0], "well").patch);
  await until("the new script", async () => (await patchOf(players[0])) === 7);
  // Its download has the old script, and the room sends it the new.
  await players[1].enter(server, "bob", code);
  assert.equal(await patchOf(players[1]), 7);
  await all(players, (player) => player.playTicks(300));
  const truth = await truthOf(server, "tickseal-sim", ["--game", join(ROOT, "examples/siege")]);
  for (const player of players) assertAgrees("a browser", player.checksums, truth, 300);
});

test("a hidden tab keeps its seat past the grace period, and has every tick", async (t) => {
  const server = await serve(t, "tickseal-server", ["--web", site("arena"), "--seat-grace-seconds=2"]);
  const ada = new Player(await newPage(t, "chromium"));
  await ada.enter(server, "ada");
  await ada.page.keyboard.down("KeyW");
  await (await ada.page.browser().newPage()).bringToFront();
  assert.equal(await ada.page.evaluate(() => document.hidden), true);
  await pause(15_000);
  await ada.page.bringToFront();
  const status = await ada.playTicks(30);
  assert.ok(
    status.confirmed_tick > 900 && Math.abs((await server.rooms())[0].tick - status.confirmed_tick) < 60,
  );
  const ticks = [...ada.checksums.keys()];
  assert.equal(ticks.length, ticks.at(-1) - ticks[0] + 1);
  assert.deepEqual(
    ada.notices.filter((notice) => notice.startsWith("reconnected")),
    [],
  );
  assertAgrees("Chromium", ada.checksums, await truthOf(server, "tickseal-sim"), 900);
});
