// A benchmark: what a tick of the arena costs in each browser, beside the fastest native build: full optimization and LTO.
// All run one replay in turns. The best of each counts, since other work only ever adds time.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { binary, launchBrowser, newFolder, ROOT, serve, site, TARGET } from "./support.js";

const ROUNDS = 7;
const [data, cleanups] = [newFolder(), []];
execFileSync(binary("tickseal-sim"), ["demo", "--players=8", "--seconds=20", "--data", data]);
const replay = join(data, "replays", readdirSync(join(data, "replays"))[0]);
const web = newFolder();
execFileSync("cp", ["-r", `${site("arena")}/.`, join(ROOT, "shared/web/js/dist"), web]);
const server = await serve({ after: (cleanup) => cleanups.push(cleanup) }, "tickseal-server", ["--web", web]);

const runners = {
  native: () =>
    execFileSync(join(TARGET, "lto/examples/time_replay"), [replay], { encoding: "utf8" }).split(" "),
};
for (const name of ["chromium", "firefox"]) {
  const browser = await launchBrowser(name);
  cleanups.push(() => browser.close());
  const page = await browser.newPage();
  await page.goto(server.lobby);
  await page.evaluate(
    async (bytes) => {
      globalThis.game = await (await import("/dist/index.js")).Game.load("/");
      globalThis.replay = new Uint8Array(bytes);
    },
    [...readFileSync(replay)],
  );
  runners[name] = () =>
    page.evaluate(async () => {
      const started = performance.now();
      const { tick, checksum } = await game.verifyReplay(replay);
      return [`${tick}`, checksum, performance.now() - started];
    });
}

const [best, ends] = [{}, new Set()];
for (let round = 0; round < ROUNDS; round += 1) {
  for (const [name, run] of Object.entries(runners)) {
    const [tick, checksum, milliseconds] = await run();
    ends.add(`${tick} ${checksum}`);
    best[name] = Math.min(best[name] ?? Number.POSITIVE_INFINITY, (milliseconds * 1000) / tick);
  }
}
for (const cleanup of cleanups) await cleanup();
assert.equal(ends.size, 1);
for (const [name, micros] of Object.entries(best)) {
  console.log(`${name}: ${micros.toFixed(1)} µs a tick, ${(micros / best.native).toFixed(2)} times native`);
}
