// The stock page, as a player meets it. With SCREENSHOTS set to a folder, it leaves pictures there.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash, X509Certificate } from "node:crypto";
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  badNetwork,
  newFolder,
  newPage,
  Player,
  press,
  serve,
  shows,
  site,
  textOf,
  until,
} from "./support.js";

const ARENA = ["--web", site("arena")];
const PHONE = { width: 390, height: 780, isMobile: true, hasTouch: true };

async function photograph(page, name) {
  if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });
}

const position = (page) =>
  page.evaluate(
    () => JSON.parse(client.sketch()).things.find((thing) => thing.id === client.playerEntity()).pose,
  );

/** Waits until the own player is a metre further along the axis, in the direction of `sign`. */
async function assertMoves(page, axis, sign, start) {
  const from = (await position(page))[axis];
  await start();
  await until("the player to move", async () => ((await position(page))[axis] - from) * sign > 1, 20);
}

test("the keyboard and a gamepad steer, and a player's name stays text", async (t) => {
  const [server, page] = [await serve(t, "tickseal-server", ARENA), await newPage(t, "chromium")];
  await page.setViewport({ width: 1100, height: 680 });
  await new Player(page).enter(server, "<img src=x>");
  await shows(page, "<img src=x>");
  await assertMoves(page, 0, 1, () => page.keyboard.down("ArrowRight"));
  await page.keyboard.up("ArrowRight");
  const plugIn = () => {
    navigator.getGamepads = () => [null, { axes: [0, 1], buttons: [] }];
  };
  await assertMoves(page, 2, 1, () => page.evaluate(plugIn));
  await photograph(page, "desktop");
  await press(page, "Leave");
  await press(page, "Make a room");
  await until("a second room", async () =>
    `${(await server.rooms()).map((room) => room.players).sort()}`.endsWith("1"),
  );
  await shows(page, "Red 0 : 0 Blue");
});

test("on a phone, touch steers and jumps, and nothing is out of sight", async (t) => {
  const [server, page] = [await serve(t, "tickseal-server", ARENA), await newPage(t, "chromium")];
  await page.setViewport(PHONE);
  await page.goto(server.lobby);
  await shows(page, "Make a room");
  await photograph(page, "phone-form");
  await new Player(page).enter(server, "ada");
  const middleOf = async (selector) => {
    const { x, y, width, height } = await (await page.$(selector)).boundingBox();
    return [x + width / 2, y + height / 2];
  };
  const [x, y] = await middleOf(".stick");
  const thumb = await page.touchscreen.touchStart(x, y);
  await assertMoves(page, 2, -1, () => thumb.move(x, y - 50));
  const height = (await position(page))[1];
  await page.touchscreen.touchStart(...(await middleOf(".pad .a")));
  await until("a jump", async () => (await position(page))[1] > height + 0.3, 20);
  for (const [name, viewport] of Object.entries({
    phone: PHONE,
    "phone-wide": { ...PHONE, width: 780, height: 390 },
  })) {
    await page.setViewport(viewport);
    await new Player(page).playTicks(30);
    const outside = await page.$$eval("header > *, .stick, .pad button, .score", (all) =>
      all
        .filter((each) => {
          const { left, right, bottom } = each.getBoundingClientRect();
          return left < 0 || right > innerWidth || bottom > innerHeight;
        })
        .map((each) => each.outerHTML),
    );
    assert.deepEqual(outside, []);
    await photograph(page, name);
  }
});

test("two strangers who ask for a quick match meet, and a third gets the next room", async (t) => {
  const [server, codes] = [await serve(t, "tickseal-server", [...ARENA, "--seats", "2"]), []];
  for (let count = 0; count < 3; count += 1) {
    const page = await newPage(t, "chromium");
    await page.goto(server.lobby);
    await press(page, "Quick match");
    await new Player(page).playTicks(1);
    codes.push(await page.$eval(".room-code", (found) => found.textContent));
  }
  assert.ok(codes[0] === codes[1] && codes[1] !== codes[2], `${codes}`);
});

test("it shows progress while it loads, and downloads at most 1.5 MB", async (t) => {
  const [server, page] = [await serve(t, "tickseal-server", ARENA), await newPage(t, "chromium")];
  await page.emulateNetworkConditions({ download: 500_000, upload: 500_000, latency: 10 });
  await page.goto(server.lobby, { waitUntil: "domcontentloaded" });
  const progress = () => page.evaluate(() => document.querySelector("progress").value);
  await until("progress", () => progress().then((value) => value > 0.2 && value < 0.9));
  await shows(page, "Make a room");
  const sizes = await page.evaluate(() =>
    performance.getEntries().map((entry) => entry.encodedBodySize ?? 0),
  );
  const bytes = sizes.reduce((sum, size) => sum + size);
  t.diagnostic(`${bytes} bytes`);
  assert.ok(bytes > 500_000 && bytes <= 1_500_000, `${bytes} bytes`);
});

test("it says why it cannot play", async (t) => {
  const server = await serve(t, "tickseal-server", ARENA);
  const page = await newPage(t, "chromium", ["--host-resolver-rules=MAP game.test 127.0.0.1"]);
  await page.goto(server.lobby.replace("127.0.0.1", "game.test"));
  await shows(page, "only on localhost or over HTTPS");

  const { identifier } = await page.evaluateOnNewDocument(() => delete globalThis.WebTransport);
  await page.goto(server.lobby);
  await shows(page, "This browser has no WebTransport");
  await page.removeScriptToEvaluateOnNewDocument(identifier);

  await page.goto(`${server.lobby}/#3333333`);
  await press(page, "Join");
  await shows(page, "No room has this code");
  await server.end("SIGKILL");
  await press(page, "Make a room");
  await shows(page, "does not answer");

  const firewall = await badNetwork(t, { roundTripMs: 0, loss: 1 });
  const broken = newFolder();
  cpSync(site("arena"), broken, { recursive: true });
  for (const name of ["game.wasm", "game.wasm.br", "game.wasm.gz"]) rmSync(join(broken, name));
  await page.goto((await serve(t, "tickseal-server", ["--web", broken])).lobby);
  await shows(page, "game.wasm gave 404");
  for (const [program, flags, said] of [
    ["hazards", [], "run `web` again, with the same `--game`"],
    ["tickseal-server", ["--public-address", firewall.address], "a firewall may block UDP"],
  ]) {
    await page.goto((await serve(t, program, [...ARENA, ...flags])).lobby);
    await press(page, "Make a room");
    await shows(page, "Out of the match");
    assert.ok((await textOf(page)).includes(said), await textOf(page));
    await photograph(page, `lost-${program}`);
    const edge = (selector, side) => page.$eval(selector, (it, s) => it.getBoundingClientRect()[s], side);
    assert.ok((await edge(".again", "bottom")) <= (await edge(".curtain", "top")));
    await press(page, "Back to the start");
    await shows(page, "Your name");
  }
});

test("a page on another site plays at the lobby that it names", async (t) => {
  const [server, copy] = [await serve(t, "tickseal-server", []), newFolder()];
  cpSync(site("arena"), copy, { recursive: true });
  for (const name of ["index.html.br", "index.html.gz"]) rmSync(join(copy, name), { force: true });
  const html = readFileSync(join(copy, "index.html"), "utf8");
  writeFileSync(join(copy, "index.html"), html.replace('content="."', `content="${server.lobby}"`));
  const otherSite = await serve(t, "tickseal-server", ["--web", copy]);
  await new Player(await newPage(t, "chromium")).enter(otherSite, "guest");
  assert.deepEqual([(await server.rooms()).length, (await otherSite.rooms()).length], [1, 0]);
});

test("with an operator's certificate, the page comes over HTTPS and no hash is pinned", async (t) => {
  const cwd = newFolder();
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 90";
  for (const rest of [
    "-subj /CN=authority -keyout ca.key -out ca.pem",
    "-subj /CN=game.test -addext subjectAltName=DNS:game.test -CA ca.pem -CAkey ca.key -keyout key.pem -out cert.pem",
  ]) {
    execFileSync("openssl", `${request} ${rest}`.split(" "), { cwd, stdio: "ignore" });
  }
  const key = new X509Certificate(readFileSync(join(cwd, "cert.pem"))).publicKey.export({
    type: "spki",
    format: "der",
  });
  const network = await badNetwork(t, { roundTripMs: 0, loss: 0 });
  const address = network.address.replace("127.0.0.1", "game.test");
  const files = ["--cert-file", join(cwd, "cert.pem"), "--key-file", join(cwd, "key.pem")];
  const server = await serve(t, "tickseal-server", [...ARENA, ...files, "--public-address", address]);
  network.serverPort = Number(server.addr.split(":")[1]);
  // These flags stand in for a public authority: Chromium takes no other for WebTransport.
  const page = await newPage(t, "chromium", [
    "--host-resolver-rules=MAP game.test 127.0.0.1",
    `--ignore-certificate-errors-spki-list=${createHash("sha256").update(key).digest("base64")}`,
    "--webtransport-developer-mode",
  ]);
  await new Player(page).enter({ lobby: server.lobby.replace("127.0.0.1", "game.test") }, "ada");
  const kept = await page.evaluate(() => JSON.parse(sessionStorage.getItem("tickseal-seat")).ticket);
  assert.deepEqual([kept.lobby.slice(0, 6), kept.certificate_hashes], ["https:", []]);
});
