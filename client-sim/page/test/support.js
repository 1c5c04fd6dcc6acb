// Starts the real binaries on loopback, and a headless Chromium to look at them.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { after } from "node:test";
import { chromium } from "playwright-core";

export const ROOT = resolve(import.meta.dirname, "../../..");
const BINARIES = join(process.env.CARGO_TARGET_DIR ?? join(ROOT, "target"), "debug");
const FLAGS = [
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];
const executablePath =
  process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath, args: FLAGS });

export const SIM = "tickseal-sim";
export const GOLDEN = join(ROOT, "tests/fixtures/arena-sim1.replay");
export const scratch = mkdtempSync(join(tmpdir(), "tickseal-page-"));
after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true, force: true });
});

export function onlyFile(...folder) {
  return join(scratch, ...folder, readdirSync(join(scratch, ...folder))[0]);
}

export function launch(test, [binary, ...words]) {
  const child = spawn(join(BINARIES, binary), [...words, "--json"], {
    cwd: scratch,
    env: { ...process.env, TMPDIR: scratch },
    stdio: ["ignore", "pipe", "ignore"],
  });
  test.after(() => child.kill("SIGKILL"));
  return { child, exited: once(child, "close").then(([code]) => code) };
}

/** Gives the process, with the fields of its `listening` event, and the other `events` that it prints. */
export async function start(test, words) {
  const { child, exited } = launch(test, words);
  const events = [];
  const listening = new Promise((resolve) => {
    createInterface(child.stdout).on("line", (line) => {
      const event = JSON.parse(line);
      if (event.event === "listening") resolve(event);
      else events.push(event);
    });
  });
  const event = await Promise.race([listening, exited.then((code) => ({ event: `exit ${code}` }))]);
  assert.equal(event.event, "listening");
  return { ...event, events, exited, stop: () => child.kill("SIGTERM") && exited };
}

export function serve(test, grace, listen = "127.0.0.1:0", ...more) {
  const flags = { listen, admin: "127.0.0.1:0", "max-load-percent": 0, "shutdown-grace-seconds": grace };
  const words = Object.entries(flags).map(([flag, value]) => `--${flag}=${value}`);
  return start(test, ["tickseal-server", "serve", ...words, ...more]);
}

/** The player's own entity in a frame of `play`. */
export function own(frame) {
  return frame.scene?.things.find((thing) => thing.is_player && thing.seat === frame.seat);
}

/** The test fails if the page throws, breaks its security policy, or asks anything of another address. */
export async function open(test, url) {
  const page = await browser.newPage({ viewport: { width: 1000, height: 640 } });
  const faults = [];
  page.setDefaultTimeout(60_000);
  page.on("pageerror", (error) => faults.push(error.message));
  page.on(
    "console",
    (message) => message.text().includes("Content Security Policy") && faults.push(message.text()),
  );
  page.on("request", (request) => request.url().startsWith(url) || faults.push(request.url()));
  test.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(url);
  return page;
}

/** The next answer that the page gets and that `isWanted`. */
export async function answer(page, isWanted) {
  const matches = async (response) =>
    response.url().endsWith("/ask") && Boolean(isWanted((await response.json().catch(() => null)) ?? {}));
  return (await page.waitForResponse(matches)).json();
}

export async function ask(url, question) {
  const headers = { "Content-Type": "application/json" };
  return (await fetch(`${url}ask`, { method: "POST", headers, body: JSON.stringify(question) })).json();
}

export async function until(look) {
  for (let tries = 0; tries < 1200; tries += 1) {
    const found = await look();
    if (found) return found;
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  assert.fail(`gave up waiting for ${look}`);
}
