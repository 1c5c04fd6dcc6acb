// Starts real servers and bots on loopback, and headless browsers to play on them. `.ci/browser` builds what they need.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as pause } from "node:timers/promises";
import puppeteer from "puppeteer-core";

export const ROOT = resolve(import.meta.dirname, "../..");
export const TARGET = process.env.CARGO_TARGET_DIR ?? join(ROOT, "target");
export const site = (name) => join(TARGET, "browser", name);
export const binary = (name) => join(TARGET, "debug", name);

const scratch = mkdtempSync(join(tmpdir(), "tickseal-browser-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
export const newFolder = () => mkdtempSync(join(scratch, "t"));

export async function until(what, look, seconds = 60) {
  for (const deadline = Date.now() + seconds * 1000; Date.now() < deadline; await pause(100)) {
    const found = await look();
    if (found) return found;
  }
  assert.fail(`gave up waiting for ${what}`);
}

const CHROMIUM_FLAGS = [
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader",
  "--disable-component-update",
];
/** Puppeteer's defaults would spare a hidden tab what a player's browser does to it. */
const THROTTLING_FLAGS = [
  "--disable-background-timer-throttling",
  "--disable-backgrounding-occluded-windows",
  "--disable-renderer-backgrounding",
];

/** `name` is `chromium` or `firefox`. */
export function launchBrowser(name, flags = []) {
  const program = process.env[name.toUpperCase()] ?? { chromium: "chromium", firefox: "firefox-esr" }[name];
  const executablePath = execFileSync("which", [program], { encoding: "utf8" }).trim();
  const defaultViewport = { width: 480, height: 360 };
  if (name === "firefox") return puppeteer.launch({ browser: name, executablePath, defaultViewport });
  const args = [...CHROMIUM_FLAGS, ...flags, ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])];
  return puppeteer.launch({ executablePath, defaultViewport, args, ignoreDefaultArgs: THROTTLING_FLAGS });
}

/** A page in a browser of its own. The test fails if it throws. */
export async function newPage(test, name, flags) {
  const browser = await launchBrowser(name, flags);
  const [page, faults] = [await browser.newPage(), []];
  page.on("pageerror", (error) => faults.push(error.message));
  test.after(async () => {
    await browser.close();
    assert.deepEqual(faults, []);
  });
  return page;
}

export function launch(test, [program, ...words]) {
  const child = spawn(binary(program), [...words, "--json"], { stdio: ["ignore", "pipe", "pipe"] });
  let log = "";
  child.stderr.on("data", (bytes) => {
    log += bytes;
  });
  const exited = once(child, "close").then(([code]) => code);
  const end = (signal) => {
    child.kill(signal);
    return exited;
  };
  test.after(() => end("SIGKILL"));
  return { child, exited, end, log: () => log };
}

/** Gives the process, with the fields of its `listening` event. `again` starts it anew on the same ports and data. */
export async function serve(
  test,
  program,
  flags,
  { addr = "127.0.0.1:0", lobby = "//127.0.0.1:0", data = newFolder() } = {},
) {
  const ports = ["--listen", addr, "--lobby", lobby.split("//")[1], "--admin", "127.0.0.1:0"];
  // The browsers keep the cores busy, so the server must not refuse players for load.
  const server = launch(test, [program, "serve", ...ports, "--data", data, "--max-load-percent=0", ...flags]);
  const failure = server.exited.then(() => [JSON.stringify({ event: server.log() })]);
  const event = JSON.parse(
    (await Promise.race([once(createInterface(server.child.stdout), "line"), failure]))[0],
  );
  assert.equal(event.event, "listening");
  const rooms = async () => (await fetch(`http://${event.admin}/rooms`)).json();
  return { ...server, ...event, data, rooms, again: () => serve(test, program, flags, { ...event, data }) };
}

export async function ticket(server, code, player) {
  const request = {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ player }),
  };
  return (await fetch(`${server.lobby}/v1/rooms${code ? `/${code}/join` : ""}`, request)).json();
}

/** A UDP relay on loopback that delays and drops packets each way. Set its `serverPort` before it is used. */
export async function badNetwork(test, { roundTripMs, loss }) {
  const [sockets, network] = [new Map(), { passed: 0, dropped: 0, serverPort: 0, isClosed: false }];
  const pass = (socket, bytes, port) => {
    const isDropped = Math.random() < loss;
    network[isDropped ? "dropped" : "passed"] += 1;
    if (!isDropped)
      setTimeout(() => network.isClosed || socket.send(bytes, port, "127.0.0.1"), roundTripMs / 2);
  };
  const front = createSocket("udp4").on("message", (bytes, { port }) => {
    if (!sockets.has(port)) {
      const back = createSocket("udp4").on("message", (answer) => pass(front, answer, port));
      sockets.set(port, back.bind(0, "127.0.0.1"));
    }
    pass(sockets.get(port), bytes, network.serverPort);
  });
  await once(front.bind(0, "127.0.0.1"), "listening");
  test.after(() => {
    network.isClosed = true;
    for (const socket of [front, ...sockets.values()]) socket.close();
  });
  return Object.assign(network, { address: `127.0.0.1:${front.address().port}` });
}

/** The checksum of each tick in a file of `--hashes`. */
export function readHashes(file) {
  const lines = readFileSync(file, "utf8").trim().split("\n");
  return new Map(lines.map((line) => line.split(" ")).map(([tick, checksum]) => [Number(tick), checksum]));
}

/** Stops the server, and gives what a native run of its one replay has for each tick. */
export async function truthOf(server, tools, flags = []) {
  server.child.kill("SIGTERM");
  await pause(100);
  await server.end("SIGTERM");
  const [replays, out] = [join(server.data, "replays"), newFolder()];
  const [replay, ...more] = readdirSync(replays);
  assert.deepEqual(more, []);
  execFileSync(binary(tools), ["replay", "verify", join(replays, replay), "--hashes", out, ...flags], {
    stdio: "pipe",
  });
  return readHashes(join(out, "replay.txt"));
}

export function assertAgrees(who, checksums, truth, atLeast) {
  assert.ok(checksums.size >= atLeast, `${who} confirmed only ${checksums.size} ticks`);
  for (const [tick, checksum] of checksums)
    assert.equal(checksum, truth.get(tick), `${who}, on tick ${tick}`);
}

export const press = (page, text) => page.locator(`button::-p-text(${text})`).click();
// biome-ignore lint/performance/useDomNodeTextContent: only what a player can see counts.
export const textOf = (page) => page.evaluate(() => document.body.innerText);
export const shows = (page, text) =>
  until(`the words "${text}"`, async () => (await textOf(page)).includes(text));

/** Follows the client of a page, and keeps the checksum of each tick that it confirms. */
export class Player {
  checksums = new Map();
  notices = [];

  constructor(page) {
    this.page = page;
    page.on("console", (message) => this.notices.push(message.text()));
  }

  /** Fills in the stock page's form. With a code it joins, as by a friend's link. */
  async enter(server, name, code) {
    await this.page.goto(code ? `${server.lobby}/#${code}` : server.lobby);
    await this.page.locator("input").fill(name);
    await press(this.page, code ? "Join" : "Make a room");
    await this.playTicks(1);
    return this.page.$eval(".room-code", (found) => found.textContent);
  }

  async status() {
    const [status, checksums] = await this.page.evaluate(() => [
      globalThis.client?.status(),
      globalThis.client?.takeChecksums() ?? [],
    ]);
    for (const [tick, checksum] of checksums) this.checksums.set(tick, checksum);
    return status;
  }

  async playTicks(count) {
    let end;
    return until(`${count} more ticks`, async () => {
      const status = await this.status();
      assert.notEqual(status?.phase, "lost", status?.message);
      if (status?.phase !== "playing") return false;
      end ??= status.confirmed_tick + count;
      return status.confirmed_tick >= end && status;
    });
  }
}
