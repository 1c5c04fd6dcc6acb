// The JavaScript package as `npm pack` builds it, in a page of a developer's own.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import {
  assertAgrees,
  badNetwork,
  newFolder,
  newPage,
  Player,
  ROOT,
  serve,
  site,
  truthOf,
  until,
} from "./support.js";

const web = newFolder();
cpSync(site("hazards"), join(web, "game"), { recursive: true });
const [packed] = JSON.parse(
  execFileSync("npm", ["pack", "--json", "--pack-destination", web], { cwd: join(ROOT, "shared/web/js") }),
);
execFileSync("tar", ["xf", packed.filename], { cwd: web });
const imports = '<script type="importmap">{"imports": {"tickseal": "./package/dist/index.js"}}</script>';
writeFileSync(join(web, "index.html"), `<!doctype html><link rel="icon" href="data:,">${imports}`);

async function playing(t, browser, options, network) {
  const server = await serve(t, "hazards", [
    "--web",
    web,
    ...(network ? ["--open", "--public-address", network.address] : []),
  ]);
  if (network) network.serverPort = Number(server.addr.split(":")[1]);
  const player = new Player(await newPage(t, browser));
  await player.page.goto(server.lobby);
  await player.page.evaluate(async (options) => {
    const { Game, Lobby } = await import("tickseal");
    const game = await Game.load("game");
    Object.assign(globalThis, {
      game,
      changes: [],
      client: await game.join(await new Lobby().openRoom("ada"), options),
    });
    const frame = () => {
      globalThis.onFrame?.();
      changes.push(...client.advance());
      requestAnimationFrame(frame);
    };
    frame();
  }, options);
  await player.playTicks(10);
  return { server, player, page: player.page };
}

const walker = (page) =>
  page.evaluate(() => client.state(client.playerEntity(), "walker", "confirmed").steps);

for (const browser of ["chromium", "firefox"]) {
  test(`${browser}: inputs, commands, state, poses and secrets go through as plain values`, async (t) => {
    const { player, page } = await playing(t, browser);
    await page.evaluate(() => {
      client.setInput("run", 1);
      client.send("note", { text: "<b>é😀", number: 2n ** 64n - 1n });
    });
    await player.playTicks(60);
    await page.evaluate(() => client.setInput("run", 0));
    await player.playTicks(60);
    const seen = await page.evaluate(() => {
      const { steps, text, number } = client.state(client.playerEntity(), "walker");
      const card = client.peek(client.state(client.playerEntity(), "hand").card);
      const heard = changes.find((change) => change.name === "note").payload.text;
      return { steps, card, plain: [text, `${number}`, heard], pose: [...client.poses().poses] };
    });
    assert.deepEqual(seen.plain, ["<b>é😀", "18446744073709551615", "<b>é😀"]);
    assert.ok(seen.steps >= 50 && Number.isInteger(seen.card) && seen.card < 52);
    assert.deepEqual(seen.pose, [seen.steps, 2, 3, 0, 0, 0, 1, 1, 1, 1]);

    const refusals = await page.evaluate(() => {
      const loop = {};
      loop.text = loop;
      const mistakes = [
        () => client.setInput("rnu", 1),
        () => client.setInput("run", 500),
        () => client.setInput("run", 1, 3),
        () => client.send("note", loop),
        () => client.send("nope"),
        () => client.send(7),
        () => client.state(-1, "walker"),
        () => client.state(1, "wlaker"),
        () => client.entitiesWith(),
      ];
      return mistakes.map((mistake) => {
        try {
          return mistake();
        } catch (error) {
          return `${error.name}: ${error.message}`;
        }
      });
    });
    const causes = [
      "rnu",
      "127",
      "local player 3",
      "deep",
      "nope",
      "a string",
      "whole number",
      "wlaker",
      "a string",
    ];
    for (const [index, cause] of causes.entries())
      assert.match(`${refusals[index]}`, new RegExp(`^TicksealError: .*${cause}`));
    await player.playTicks(10);
    assert.deepEqual(await page.evaluate(() => client.takeNotices()), []);
  });

  test(`${browser}: after a panic or a runaway the client has the server's world, or says why not`, async (t) => {
    const { server, player, page } = await playing(t, browser);
    const notices = () =>
      page.evaluate(() =>
        client
          .takeNotices()
          .map((notice) => notice.message)
          .join(),
      );
    await page.evaluate(() => {
      globalThis.onFrame = () => client.setInput("run", client.entitiesWith("walker").length);
      // Between two frames too, reading must not throw while the client starts again.
      setInterval(() => client.entitiesWith("walker"), 1);
    });
    for (const [command, said] of [
      ["panic", "a planted panic, at"],
      ["run_away", "too many calls"],
    ]) {
      await page.evaluate((command) => client.send(command), command);
      await until("the crash", async () => (await notices()).includes(said));
      const { seats } = await player.playTicks(30);
      const before = await walker(page);
      await player.playTicks(30);
      assert.ok(seats[0] === 0 && (await walker(page)) > before);
    }
    const kinds = await page.evaluate(() => changes.map((change) => change.kind));
    const count = (kind) => kinds.filter((found) => found === kind).length;
    assert.ok(count("node_shown") - count("node_hidden") === 1 && count("gap") >= 2, `${kinds}`);

    await page.evaluate(() => client.send("curse"));
    assert.match(
      await until("the end", async () => (await player.status()).message),
      /keeps crashing.*a curse on browsers/,
    );
    assertAgrees(browser, player.checksums, await truthOf(server, "hazards"), 120);
  });

  test(`${browser}: the largest datagrams get through each way`, async (t) => {
    // Each datagram repeats what is not acknowledged, so a long round trip fills it.
    const network = await badNetwork(t, { roundTripMs: 200, loss: 0 });
    const { player, page } = await playing(t, browser, { localPlayers: 3 }, network);
    await page.evaluate(() => {
      client.takeNotices();
      const { write } = WritableStreamDefaultWriter.prototype;
      globalThis.longestWrite = 0;
      WritableStreamDefaultWriter.prototype.write = function (bytes) {
        longestWrite = Math.max(longestWrite, bytes.length);
        return write.call(this, bytes);
      };
      globalThis.onFrame = () => {
        for (let player = 0; player < 3; player += 1) {
          client.setInput("", { run: 1, filler: crypto.getRandomValues(new Uint8Array(31)) }, player);
        }
      };
    });
    await player.playTicks(60);
    const before = await walker(page);
    await player.playTicks(240);
    const [largest, quality, notices] = await page.evaluate(() => [
      longestWrite,
      client.quality(),
      client.takeNotices(),
    ]);
    t.diagnostic(`${largest} bytes: ${JSON.stringify(quality)}`);
    assert.ok(
      largest > 950 && largest <= 1024 && quality.loss < 0.05 && (await walker(page)) - before >= 200,
    );
    assert.deepEqual(notices, []);
  });
}

test("a hidden tab's input is neutral, and what it missed comes as changes", async (t) => {
  const { player, page } = await playing(t, "chromium");
  await page.evaluate(() => client.setInput("run", 1));
  await player.playTicks(30);
  await (await page.browser().newPage()).bringToFront();
  await pause(1000);
  const steps = await walker(page);
  await page.evaluate(() => client.send("note", { text: "meanwhile", number: 1 }));
  await player.playTicks(120);
  const hasHeard = () => page.evaluate(() => changes.some((change) => change.payload?.text === "meanwhile"));
  assert.ok(steps > 0 && (await walker(page)) === steps && !(await hasHeard()));
  await page.bringToFront();
  await until("the event", hasHeard);
});

test("changes that nobody takes stay bounded, and say what was missed", async () => {
  const { ChangeQueue } = await import(join(web, "package/dist/changes.js"));
  const queue = new ChangeQueue();
  queue.add([{ kind: "node_shown", node: 0 }]);
  for (let tick = 1; tick <= 100_000; tick += 1) {
    queue.add([
      { kind: "node_shown", node: 1 },
      { kind: "event", tick },
      { kind: "node_hidden", node: 1 },
    ]);
  }
  const [gap, shown, ...events] = queue.take();
  assert.deepEqual(
    [gap, shown],
    [
      { kind: "gap", first: 1, last: events[0].tick - 1 },
      { kind: "node_shown", node: 0 },
    ],
  );
  assert.ok(events.length < 10_000 && events.length === 100_000 - gap.last);
});

test("the manual's program passes the type checker against the packed types, and plays", async (t) => {
  const manual = readFileSync(join(ROOT, "docs/browser.md"), "utf8");
  const program = manual.match(/```ts\n(.*?)```/s)[1];
  const project = newFolder();
  writeFileSync(join(project, "package.json"), '{"type": "module"}');
  writeFileSync(join(project, "main.ts"), program);
  execFileSync("npm", ["install", "--no-audit", "--no-fund", "--offline", join(web, packed.filename)], {
    cwd: project,
  });
  const flags = ["--strict", "--target", "es2022", "--module", "nodenext", "main.ts"];
  execFileSync(join(ROOT, "shared/web/js/node_modules/.bin/tsc"), flags, { cwd: project, stdio: "inherit" });
  cpSync(site("arena"), join(project, "game"), { recursive: true });
  cpSync(join(web, "package"), join(project, "package"), { recursive: true });
  writeFileSync(
    join(project, "index.html"),
    `<!doctype html>${imports}<script type="module" src="main.js"></script>`,
  );
  const [server, page] = [
    await serve(t, "tickseal-server", ["--web", project]),
    await newPage(t, "chromium"),
  ];
  await page.goto(server.lobby);
  await until("a player", async () => (await server.rooms())[0]?.players === 1);
  const isDrawn = () =>
    document.querySelector("canvas").getContext("2d").getImageData(0, 0, 640, 400).data.some(Boolean);
  await until("a picture", () => page.evaluate(isDrawn));
});
