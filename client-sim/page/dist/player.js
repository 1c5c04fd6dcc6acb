// ../../shared/web/js/src/changes.ts
var MAX_EVENTS = 4096;
function subjectOf(change) {
  if ("node" in change) return `node ${change.node}`;
  return "voice" in change ? `voice ${change.voice}` : null;
}
var ChangeQueue = class {
  /** In the order in which they happened. */
  waiting = /* @__PURE__ */ new Set();
  /** For each node that is shown and each voice that plays, the change that started it. */
  started = /* @__PURE__ */ new Map();
  add(changes) {
    for (const change of changes) {
      const subject = subjectOf(change);
      const start2 = subject === null ? void 0 : this.started.get(subject);
      const isStop = change.kind === "node_hidden" || change.kind === "sound_stopped";
      if (subject !== null && isStop) this.started.delete(subject);
      else if (subject !== null) this.started.set(subject, change);
      if (!(isStop && start2 && this.waiting.delete(start2))) this.waiting.add(change);
    }
    if (this.waiting.size > 2 * (MAX_EVENTS + this.started.size)) this.dropOldEvents();
  }
  /** Hides every node and stops every sound, as when the client starts again with nothing. */
  stopAll() {
    const stops = [...this.started.values()].flatMap((start2) => {
      if (start2.kind === "node_shown") return [{ kind: "node_hidden", node: start2.node }];
      return start2.kind === "sound_started" ? [{ kind: "sound_stopped", voice: start2.voice }] : [];
    });
    this.add(stops);
  }
  take() {
    const taken = [...this.waiting];
    this.waiting.clear();
    return taken;
  }
  dropOldEvents() {
    const all = this.take();
    const dropped = new Set(all.filter((change) => subjectOf(change) === null).slice(0, -MAX_EVENTS));
    let [first, last] = [Number.POSITIVE_INFINITY, 0];
    for (const change of dropped) {
      if (change.kind === "event")
        [first, last] = [Math.min(first, change.tick), Math.max(last, change.tick)];
      if (change.kind === "gap") [first, last] = [Math.min(first, change.first), Math.max(last, change.last)];
    }
    if (first <= last) this.waiting.add({ kind: "gap", first, last });
    for (const change of all) if (!dropped.has(change)) this.waiting.add(change);
  }
};

// ../../shared/web/js/src/error.ts
var TicksealError = class extends Error {
  name = "TicksealError";
};
function messageOf(thrown) {
  return thrown instanceof Error ? thrown.message : String(thrown);
}

// ../../shared/web/js/src/links.ts
var MAX_DATAGRAM_AGE_MS = 100;
var WAITING_DATAGRAMS = 64;
var LINGER_MS = 2e3;
var LOBBY_TIMEOUT_MS = 2e3;
var BLIND_DIAL_EVERY_MS = 6e3;
function bytesOfHex(hex) {
  return Uint8Array.from(hex.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
}
function ignore() {
}
async function readAll(stream, take) {
  const reader = stream.getReader();
  for (let read = await reader.read(); !read.done; read = await reader.read()) take(read.value);
}
function datagramWriter({ datagrams }) {
  const newer = datagrams;
  return (newer.createWritable?.() ?? datagrams.writable).getWriter();
}
var Links = class {
  constructor(ticket, receiver) {
    this.ticket = ticket;
    this.receiver = receiver;
    this.hashes = ticket.certificate_hashes ?? [];
  }
  ticket;
  receiver;
  open = /* @__PURE__ */ new Map();
  hashes;
  dialedAt = null;
  dial(id) {
    const link = { unsent: [] };
    this.open.set(id, link);
    const end = (problem) => {
      if (this.open.delete(id)) this.receiver.ended(id, problem);
      link.transport?.close();
    };
    this.run(id, link).then(
      () => end(),
      (thrown) => end(messageOf(thrown))
    );
  }
  sendDatagram(id, bytes) {
    this.open.get(id)?.datagrams?.write(bytes).catch(ignore);
  }
  write(id, bytes) {
    const link = this.open.get(id);
    if (link?.stream) link.stream.write(bytes).catch(ignore);
    else link?.unsent.push(bytes);
  }
  /** Closing the session would drop the last messages. So the stream ends, and the server answers in kind. */
  close(id) {
    const link = this.open.get(id);
    this.open.delete(id);
    link?.stream?.close().catch(ignore);
    if (link?.transport) setTimeout(() => link.transport?.close(), link.stream ? LINGER_MS : 0);
  }
  /** Ends every link with no goodbye, so that the server keeps the seat. */
  closeAll() {
    for (const id of [...this.open.keys()]) this.close(id);
  }
  async run(id, link) {
    await this.waitForTurn();
    if (!this.open.has(id)) return;
    const pins = this.hashes.map((hash) => ({ algorithm: "sha-256", value: bytesOfHex(hash) }));
    const options = pins.length > 0 ? { serverCertificateHashes: pins } : {};
    const transport = new WebTransport(`https://${this.ticket.addr}/tickseal`, options);
    link.transport = transport;
    transport.closed.catch(ignore);
    await transport.ready.catch((thrown) => {
      const causes = "a firewall may block UDP, or this device's clock may be days off";
      throw new Error(`WebTransport to ${this.ticket.addr} failed: ${causes}. ${messageOf(thrown)}`);
    });
    Object.assign(transport.datagrams, {
      outgoingMaxAge: MAX_DATAGRAM_AGE_MS,
      incomingHighWaterMark: WAITING_DATAGRAMS,
      incomingMaxBufferedDatagrams: WAITING_DATAGRAMS
    });
    link.datagrams = datagramWriter(transport);
    const { readable, writable } = await transport.createBidirectionalStream();
    link.stream = writable.getWriter();
    for (const bytes of link.unsent.splice(0)) this.write(id, bytes);
    const whileOpen = (take) => (bytes) => {
      if (this.open.has(id)) take(id, bytes);
    };
    readAll(transport.datagrams.readable, whileOpen(this.receiver.datagram)).catch(ignore);
    await readAll(readable, whileOpen(this.receiver.chunk));
  }
  /**
   * Chromium delays each WebTransport handshake of a page for longer after each that has failed. So a
   * client first asks the lobby whether the server is back, and gets the current hashes with that.
   */
  async waitForTurn() {
    if (this.dialedAt !== null && this.ticket.lobby) {
      const signal = AbortSignal.timeout(LOBBY_TIMEOUT_MS);
      const answer = await fetch(new URL("v1/certificates", this.ticket.lobby), { signal, cache: "no-store" }).then((response) => response.json()).catch(() => null);
      if (Array.isArray(answer?.certificate_hashes)) this.hashes = answer.certificate_hashes;
      else if (answer?.certificate_hashes !== null && performance.now() < this.dialedAt + BLIND_DIAL_EVERY_MS)
        throw new Error("the lobby is silent too");
    }
    this.dialedAt = performance.now();
  }
};

// ../../shared/web/js/src/client.ts
var IDLE_AFTER_MS = 100;
var IDLE_FRAME_MS = 15;
var IDLE_TIMER_MS = 100;
var MAX_CRASHES = 5;
var CRASH_WINDOW_MS = 3e4;
var RESTART_DELAY_MS = 400;
var MAX_NOTICES = 1024;
function requireStrings(named) {
  for (const [name, value] of Object.entries(named)) {
    if (typeof value !== "string")
      throw new TicksealError(`\`${name}\` must be a string, not ${typeof value}`);
  }
}
function randomHex(bytes) {
  const digits = (byte) => byte.toString(16).padStart(2, "0");
  return Array.from(crypto.getRandomValues(new Uint8Array(bytes)), digits).join("");
}
var Client = class {
  /** @internal */
  constructor(runtime, newRuntime, ticket, options) {
    this.newRuntime = newRuntime;
    this.ticket = ticket;
    this.options = options;
    this.resumeSecret = options.resumeSecret ?? randomHex(16);
    this.run = this.start(runtime);
    this.lastStatus = this.run.session.status();
    this.timer = setInterval(() => this.advanceIfIdle(), IDLE_TIMER_MS);
    this.step();
  }
  newRuntime;
  ticket;
  options;
  /** Keep it in `sessionStorage` with the ticket, and a reloaded page can have its seat back. */
  resumeSecret;
  run;
  /** It stands while there is no run. */
  lastStatus;
  changes = new ChangeQueue();
  notices = [];
  crashTimes = [];
  /** The last tick that was confirmed before a crash, until the client is past it again. */
  missedAfter = null;
  framedAt = performance.now();
  advancedAt = performance.now();
  isNeutral = false;
  timer;
  /** Runs the ticks that are due by now. Gives what has changed since the last call. */
  advance() {
    this.framedAt = performance.now();
    this.isNeutral = false;
    this.step();
    return this.changes.take();
  }
  /**
   * Sets one field of a local player's input, which holds until it is set again or the tab is hidden.
   * `field` is a name, or a path such as `stick.x`. An empty one is the whole input.
   */
  setInput(field, value, localPlayer = 0) {
    requireStrings({ field });
    this.call((session) => session.set_input(localPlayer, field, value));
  }
  /** Sets a local player's whole input by the game's own `controls`. */
  setDevices(devices, localPlayer = 0) {
    const json = JSON.stringify(devices ?? {});
    this.call((session) => session.set_devices(localPlayer, json));
  }
  /** The neutral input, which shows the fields that an input has. */
  neutralInput() {
    return this.call((session) => session.neutral_input()) ?? null;
  }
  /** Sends a command that the game lists. It throws unless the client has its seats. */
  send(name, payload = null, localPlayer = 0) {
    requireStrings({ name });
    this.call((session) => session.send(localPlayer, name, payload));
    if (!this.run) throw new TicksealError("the command was not sent, because the game has crashed");
  }
  /** Where the client stood after it last advanced. */
  status() {
    return this.lastStatus;
  }
  /** How the connection is doing. It is `null` while the client starts again. */
  quality() {
    return this.call((session) => session.quality()) ?? null;
  }
  /** Where to draw each visible node in this frame. */
  poses() {
    const [nodes, poses] = this.call((session) => session.poses()) ?? [new Uint32Array(), new Float32Array()];
    return { nodes, poses };
  }
  /** The entities that have a behavior. There are none until the client has joined. */
  entitiesWith(behavior, world = "predicted") {
    requireStrings({ behavior });
    return this.read((session) => session.entities_with(world === "confirmed", behavior)) ?? [];
  }
  /** The entity that the player in `seat` controls, by default the first local player's. */
  playerEntity(seat = this.lastStatus.seats[0], world = "predicted") {
    if (seat === void 0) return null;
    return this.read((session) => session.player_entity(world === "confirmed", seat)) ?? null;
  }
  /** The state of an entity's behavior, field by field. It is `null` until the client has joined. */
  state(entity, behavior, world = "predicted") {
    requireStrings({ behavior });
    return this.read((session) => session.state(world === "confirmed", entity, behavior)) ?? null;
  }
  /** The value of a secret that a local player may know, by the number that state holds for it. */
  peek(secret) {
    return this.read((session) => session.peek(secret)) ?? null;
  }
  /** Takes what has happened since the last call. At most 1,024 notices wait. */
  takeNotices() {
    return this.notices.splice(0);
  }
  /** Takes the checksum of each tick that was confirmed since the last call, for up to a minute. */
  takeChecksums() {
    return this.call((session) => session.take_checksums()) ?? [];
  }
  /** Gives up its seats, and stops. A page that is only closed keeps them for the server's grace period. */
  leave() {
    this.call((session) => session.leave());
    this.step();
    if (!this.run) this.stop("this client has left the match");
  }
  /** @internal The world as plain shapes in JSON, for Tickseal's own page. */
  sketch() {
    return this.call((session) => session.sketch());
  }
  /** @internal */
  sketchMesh(key) {
    return this.call((session) => session.sketch_mesh(key));
  }
  start(runtime) {
    const receive = (action) => {
      this.call(action);
      this.advanceIfIdle();
    };
    const links = new Links(this.ticket, {
      datagram: (link, bytes) => receive((session2) => session2.receive_datagram(link, bytes)),
      chunk: (link, bytes) => receive((session2) => session2.receive_chunk(link, bytes)),
      ended: (link, problem) => receive((session2) => session2.link_ended(link, problem))
    });
    const { addr, room, player, token } = this.ticket;
    requireStrings({ addr, room, player, token: token ?? "" });
    const { joinData, localPlayers = 1 } = this.options;
    const secret = bytesOfHex(this.resumeSecret);
    const { bindings, rules } = runtime;
    const session = runtime.call(
      () => new bindings.Session(rules, links, room, player, token, joinData, localPlayers, secret)
    );
    this.advancedAt = performance.now();
    return { runtime, session, links };
  }
  /** Gives nothing if the wasm crashes, or has crashed. Its own errors are thrown. */
  call(action) {
    const run = this.run;
    try {
      return run?.runtime.call(() => action(run.session));
    } catch (thrown) {
      if (!run?.runtime.crash) throw thrown;
      this.restart(run, run.runtime.crash);
      return void 0;
    }
  }
  read(action) {
    return this.lastStatus.confirmed_tick === null ? void 0 : this.call(action);
  }
  step() {
    const now = performance.now();
    this.call((session) => {
      const changes = session.advance(now - this.advancedAt);
      this.noteStatus(session.status());
      this.changes.add(changes);
      this.notify(session.take_notices());
    });
    this.advancedAt = now;
  }
  noteStatus(status) {
    const [missedAfter, tick] = [this.missedAfter, status.confirmed_tick];
    if (missedAfter !== null && tick !== null) {
      if (tick > missedAfter) this.changes.add([{ kind: "gap", first: missedAfter + 1, last: tick }]);
      this.missedAfter = null;
    }
    const isComingBack = status.phase === "joining" && this.missedAfter !== null;
    this.lastStatus = isComingBack ? { ...status, phase: "reconnecting" } : status;
    if (status.phase === "over" || status.phase === "lost") clearInterval(this.timer);
  }
  notify(notices) {
    this.notices.push(...notices.slice(0, MAX_NOTICES - this.notices.length));
  }
  /** A hidden tab gets no animation frames and few timers, but it still gets its packets. */
  advanceIfIdle() {
    const now = performance.now();
    if (now - this.framedAt < IDLE_AFTER_MS || now - this.advancedAt < IDLE_FRAME_MS) return;
    if (globalThis.document?.hidden && !this.isNeutral) {
      this.isNeutral = true;
      const players = this.options.localPlayers ?? 1;
      for (let player = 0; player < players; player += 1) this.setInput("", this.neutralInput(), player);
    }
    this.step();
  }
  /** The server has caught what the wasm could not, so its snapshot is the way back. */
  restart(run, crash) {
    const now = performance.now();
    this.run = null;
    run.links.closeAll();
    this.changes.stopAll();
    this.missedAfter ??= this.lastStatus.confirmed_tick;
    this.crashTimes = [...this.crashTimes.filter((time) => now - time < CRASH_WINDOW_MS), now];
    const lostCommands = "The client starts again from the server's world, and may have lost its last commands";
    this.notify([{ kind: "crashed", message: `the game crashed: ${crash}. ${lostCommands}` }]);
    if (this.crashTimes.length >= MAX_CRASHES) {
      this.stop(`the game keeps crashing in this browser: ${crash}`);
      return;
    }
    if (this.lastStatus.phase === "over" || this.lastStatus.phase === "lost") return;
    this.lastStatus = { ...this.lastStatus, phase: "reconnecting" };
    const startAgain = async () => {
      const runtime = await this.newRuntime();
      if (this.lastStatus.phase === "lost") return;
      this.run = this.start(runtime);
      this.step();
    };
    const giveUp = (thrown) => this.stop(`the game cannot start again: ${messageOf(thrown)}`);
    setTimeout(() => startAgain().catch(giveUp), this.crashTimes.length * RESTART_DELAY_MS);
  }
  stop(message) {
    this.noteStatus({ ...this.lastStatus, phase: "lost", message });
  }
};

// ../../shared/web/js/src/runtime.ts
var Runtime = class _Runtime {
  constructor(bindings, folder) {
    this.bindings = bindings;
    const onPanic = (message) => {
      this.crash = message;
    };
    this.rules = this.call(() => bindings.tickseal_rules(folder, onPanic));
  }
  bindings;
  /** Why the instance has trapped, if it has. Its memory is then in no known state. */
  crash = null;
  rules;
  static async start({ module, newBindings, folder }) {
    const bindings = newBindings();
    await bindings({ module_or_path: module });
    return new _Runtime(bindings, folder);
  }
  /** The wasm throws its own errors as strings. Anything else has cut it short: a panic, or the end of the stack. */
  call(action) {
    try {
      if (this.crash === null) return action();
    } catch (thrown) {
      if (typeof thrown === "string") throw new TicksealError(thrown);
      this.crash ??= messageOf(thrown);
    }
    throw new TicksealError(`the game has crashed: ${this.crash}`);
  }
};

// ../../shared/web/js/src/support.ts
function browserProblem() {
  if (!globalThis.isSecureContext) {
    return `This page was loaded from ${location.origin}, which is not a secure address. Browsers allow WebTransport only on localhost or over HTTPS. The server's operator can give it a certificate with --cert-file.`;
  }
  if (typeof WebTransport === "undefined") {
    return "This browser has no WebTransport, which the game needs. Try a current Chrome, Edge or Firefox.";
  }
  return null;
}

// ../../shared/web/js/src/game.ts
var FORMAT = 1;
async function download(url, onBytes) {
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`${url.pathname} gave ${response.status}`);
  const [reader, chunks] = [response.body.getReader(), []];
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    onBytes(read.value.length);
  }
  return new Blob(chunks);
}
async function compile(base, { onProgress }) {
  const manifest = JSON.parse(
    await (await download(new URL("client.json", base), () => {
    })).text()
  );
  if (manifest.format !== FORMAT) {
    throw new Error(`it has format ${manifest.format}, and this package reads format ${FORMAT}`);
  }
  let loaded = 0;
  const bytesOf = async (name) => {
    const blob = await download(new URL(name, base), (count) => {
      loaded += count;
      onProgress?.(Math.min(loaded / (manifest.wasm_bytes + (manifest.folder_bytes ?? 0)), 1));
    });
    return new Uint8Array(await blob.arrayBuffer());
  };
  const [module, bindings, folder] = await Promise.all([
    bytesOf("game.wasm").then((bytes) => WebAssembly.compile(bytes)),
    import(
      /* @vite-ignore */
      /* webpackIgnore: true */
      new URL("game.js", base).href
    ),
    manifest.folder_bytes === null ? void 0 : bytesOf("folder.bin")
  ]);
  return { module, newBindings: bindings.default, folder };
}
var Game = class _Game {
  constructor(compiled, runtime) {
    this.compiled = compiled;
    this.name = runtime.rules.name();
    this.controlsHelp = runtime.rules.controls_help() ?? null;
    this.spare = runtime;
  }
  compiled;
  name;
  /** The game's own words on its controls, if it maps any. */
  controlsHelp;
  /** The instance that read the game, until a client takes it. */
  spare;
  /** Loads the folder that `tickseal-sim web` wrote, by its URL. */
  static async load(folder, options = {}) {
    const base = new URL(folder, location.href);
    base.pathname = base.pathname.replace(/\/?$/, "/");
    try {
      const compiled = await compile(base, options);
      return new _Game(compiled, await Runtime.start(compiled));
    } catch (thrown) {
      throw new TicksealError(`the game cannot be loaded: ${messageOf(thrown)}`);
    }
  }
  /** Makes a client, which starts to dial at once. Its `status` tells how that goes. */
  async join(ticket, options = {}) {
    const problem = browserProblem();
    if (problem) throw new TicksealError(problem);
    return new Client(await this.newRuntime(), () => this.newRuntime(), ticket, options);
  }
  /** Runs a replay to its end, and gives its last tick and checksum. It throws if any tick differs. */
  async verifyReplay(bytes) {
    const runtime = await this.newRuntime();
    const [tick, checksum = ""] = runtime.call(() => runtime.rules.verify_replay(bytes)).split(" ");
    this.spare = runtime;
    return { tick: Number(tick), checksum };
  }
  /** Each client has an instance of its own, so that a crash stays its own and its memory goes with it. */
  async newRuntime() {
    const spare = this.spare;
    this.spare = null;
    return spare ?? Runtime.start(this.compiled);
  }
};

// ../../shared/web/js/src/lobby.ts
var TIMEOUT_MS = 1e4;
var Lobby = class {
  url;
  headers = { "Content-Type": "application/json" };
  /** By default it is where the page came from. `accountToken` is for a lobby that asks for one. */
  constructor(url = new URL(".", location.href), { accountToken } = {}) {
    if (accountToken !== void 0) this.headers.Authorization = `Bearer ${accountToken}`;
    this.url = new URL(url, location.href);
    this.url.pathname = this.url.pathname.replace(/\/?$/, "/");
  }
  /** Opens a room with a new code. */
  openRoom(player) {
    return this.ask("v1/rooms", { player });
  }
  /** Joins the room with this code. Letter case, spaces and dashes do not matter. */
  joinRoom(code, player) {
    return this.ask(`v1/rooms/${encodeURIComponent(code)}/join`, { player });
  }
  /** Joins the room that is filling for this mode and size, or opens one. By default it has the server's seats. */
  quickMatch(player, mode = "", players) {
    return this.ask("v1/quick-match", { player, mode, players });
  }
  async ask(route, body) {
    const response = await fetch(new URL(route, this.url), {
      method: "POST",
      headers: this.headers,
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT_MS)
    }).catch(() => {
      throw new TicksealError(`the lobby at ${this.url} does not answer`);
    });
    const answer = await response.json().catch(() => null);
    if (!response.ok || typeof answer?.addr !== "string") {
      throw new TicksealError(
        answer?.error ?? `there is no lobby at ${this.url}: it answered ${response.status}`
      );
    }
    return { ...answer, lobby: this.url.href };
  }
};

// src/dom.ts
function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children.filter((child) => child !== null));
  return made;
}
function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}
function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}
function button(text, label, action) {
  const made = element("button", { type: "button", title: label, "aria-label": label }, text);
  made.addEventListener("click", action);
  return made;
}
function note(text) {
  return element("p", { class: "quiet" }, text);
}
function nextFrame() {
  return new Promise(requestAnimationFrame);
}

// src/player/seat.ts
function tryStorage(action) {
  try {
    return action();
  } catch {
    return null;
  }
}
function codeInAddress() {
  return location.hash.slice(1);
}
function keepSeat(seat) {
  history.replaceState(null, "", `#${seat.ticket.code}`);
  tryStorage(() => sessionStorage.setItem("tickseal-seat", JSON.stringify(seat)));
}
function keptSeat() {
  const seat = tryStorage(() => JSON.parse(sessionStorage.getItem("tickseal-seat") ?? "null"));
  return seat?.ticket.code === codeInAddress() ? seat : null;
}
function forgetSeat() {
  tryStorage(() => sessionStorage.removeItem("tickseal-seat"));
}
function keptName() {
  return tryStorage(() => localStorage.getItem("tickseal-name")) ?? "";
}
function keepName(name) {
  tryStorage(() => localStorage.setItem("tickseal-name", name));
}

// src/player/entrance.ts
function sentence(message) {
  return message.charAt(0).toUpperCase() + message.slice(1) + (/[.!?…]$/.test(message) ? "" : ".");
}
function pageLobby() {
  return new Lobby(document.querySelector("meta[name=lobby]")?.content);
}
function askForTicket(view, game) {
  const isInvited = codeInAddress() !== "";
  const name = element("input", { value: keptName(), maxlength: "16", placeholder: "Player" });
  const code = element("input", {
    value: codeInAddress(),
    required: "",
    autocapitalize: "characters",
    autocomplete: "off",
    spellcheck: "false"
  });
  const make = element("button", { type: "button", class: isInvited ? "" : "main" }, "Make a room");
  const quick = element("button", { type: "button" }, "Quick match");
  const join = element("button", { class: isInvited ? "main" : "" }, "Join");
  const form = element("form", {}, element("label", {}, "Room code", code), join);
  const problem = element("p", { class: "error", role: "alert" });
  view.replaceChildren(
    element(
      "div",
      { class: "card" },
      element("h1", {}, game.name),
      element("label", {}, "Your name", name),
      ...isInvited ? [form, make, quick] : [make, quick, form],
      problem,
      note(game.controlsHelp ?? "This game maps no controls, so you can only watch."),
      element("a", { href: "licences.txt" }, "Licences")
    )
  );
  name.addEventListener("keydown", (event) => event.key === "Enter" && (code.value ? join : make).click());
  name.focus();
  return new Promise((resolve) => {
    const ask = async (request) => {
      keepName(name.value);
      make.disabled = quick.disabled = join.disabled = true;
      await request(pageLobby(), name.value.trim() || "Player").then(
        resolve,
        (error) => setText(problem, sentence(error.message))
      );
      make.disabled = quick.disabled = join.disabled = false;
    };
    make.addEventListener("click", () => ask((lobby, player) => lobby.openRoom(player)));
    quick.addEventListener("click", () => ask((lobby, player) => lobby.quickMatch(player)));
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      ask((lobby, player) => lobby.joinRoom(code.value.replace(/.*#/, ""), player));
    });
  });
}

// src/devices.ts
var MAX_KEYS = 32;
function watchDevices(stage, signal) {
  const [held, tapped] = [/* @__PURE__ */ new Set(), /* @__PURE__ */ new Set()];
  let mouse = null;
  const press = (code) => {
    held.add(code);
    tapped.add(code);
  };
  const listen = (kind, listener) => addEventListener(kind, listener, { signal });
  listen("keydown", (event) => {
    const isForControl = event.target instanceof HTMLElement && event.target.matches("input, button, a") && !event.code.startsWith("Key");
    if (isForControl || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.code === "Space" || event.code.startsWith("Arrow")) event.preventDefault();
    press(event.code);
  });
  listen("keyup", (event) => held.delete(event.code));
  listen("blur", () => held.clear());
  stage.canvas.addEventListener("pointerdown", (event) => press(`Mouse${event.button}`));
  stage.canvas.addEventListener("pointermove", (event) => {
    mouse = event;
  });
  listen("pointerup", (event) => {
    held.delete(`Mouse${event.button}`);
    setTimeout(() => stage.canvas.focus({ preventScroll: true }));
  });
  return () => {
    const pads = (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
    const [first, ...more] = pads.map((pad) => [
      pad.buttons.map((each) => each.pressed),
      [...pad.axes]
    ]);
    const keys = [.../* @__PURE__ */ new Set([...held, ...tapped])].slice(0, MAX_KEYS);
    tapped.clear();
    return {
      keys,
      buttons: first?.[0] ?? [],
      axes: first?.[1] ?? [],
      more_pads: more,
      pointer: (mouse && stage.pick(mouse)?.point) ?? null
    };
  };
}

// src/figures.ts
import {
  BackSide,
  BoxGeometry,
  BufferAttribute,
  BufferGeometry,
  CapsuleGeometry,
  Color,
  CylinderGeometry,
  DoubleSide,
  EdgesGeometry,
  Group,
  LineBasicMaterial,
  LineSegments,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  SphereGeometry
} from "./vendor.js";
var HIGH_WALL = 3;
var AT_ORIGIN = [0, 0, 0, 0, 0, 0, 1];
var PLAYER_MARKER = {
  kind: "capsule",
  size: [0.7, 1.8, 0.7],
  offset: [0, 0.9, 0, 0, 0, 0, 1],
  solid: true,
  mesh: null
};
var NODE_MARKER = {
  kind: "ball",
  size: [0.25, 0.25, 0.25],
  offset: AT_ORIGIN,
  solid: true,
  mesh: null
};
var GHOST = new MeshBasicMaterial({ color: 16777215, transparent: true, opacity: 0.22, depthWrite: false });
var UNSEEN_EDGES = new LineBasicMaterial({ color: 9413567, transparent: true, opacity: 0.14 });
var VOLUME_EDGES = new LineBasicMaterial({ color: 6283432, transparent: true, opacity: 0.45 });
var meshes = /* @__PURE__ */ new Map();
function meshGeometry(key, source, whenLoaded) {
  const known = meshes.get(key);
  if (known) return known;
  const geometry = new BufferGeometry();
  meshes.set(key, geometry);
  source(key).then(
    (corners) => {
      geometry.setAttribute("position", new BufferAttribute(new Float32Array(corners), 3));
      geometry.computeVertexNormals();
      geometry.computeBoundingSphere();
      geometry.computeBoundingBox();
      whenLoaded();
    },
    () => meshes.delete(key)
  );
  return geometry;
}
function geometryOf({ kind, size: [x, y, z] }) {
  if (kind === "ball") return new SphereGeometry(x / 2, 20, 14);
  if (kind === "capsule") return new CapsuleGeometry(x / 2, Math.max(y - x, 0), 6, 16);
  if (kind === "cylinder") return new CylinderGeometry(x / 2, x / 2, y, 24);
  return new BoxGeometry(x, y, z);
}
function isFlat({ size: [x, y, z] }) {
  return y < Math.min(x, z) / 3;
}
function isSideView({ kind, size: [x, y, z] }) {
  return kind === "mesh" && z < Math.min(x, y) / 3;
}
function isHighWall(thing) {
  return thing.fixed && thing.parts.some((part) => part.size[1] >= HIGH_WALL && !isFlat(part) && !isSideView(part));
}
function colorOf(thing) {
  if (thing.seat !== null)
    return new Color().setHSL(
      (thing.seat % 2 ? 0.58 : 0.01) + Math.floor(thing.seat / 2) % 3 * 0.025,
      0.85,
      0.5
    );
  if (thing.fixed && thing.parts.some((part) => !part.solid)) return new Color(6283432);
  if (thing.fixed) return new Color(thing.parts.every(isFlat) ? 3753564 : 8623539);
  const hash = [...thing.class].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 997, 7);
  return new Color().setHSL(0.1 + hash / 997 * 0.25, 0.6, 0.62);
}
function place(object, [x, y, z, ...rotation]) {
  object.position.set(x, y, z);
  object.quaternion.fromArray(rotation).normalize();
}
function partsOf(thing) {
  return thing.parts.length > 0 || !thing.has_node ? thing.parts : [thing.is_player ? PLAYER_MARKER : NODE_MARKER];
}
var Figure = class {
  body = new Group();
  ghost = new Group();
  material;
  owned = [];
  /** What has no node is invisible in the game, so it gets only its edges. */
  constructor(thing, meshSource, whenLoaded) {
    const isVolume = partsOf(thing).every((part) => !part.solid);
    const opacity = isHighWall(thing) ? 0.09 : isVolume ? 0.55 : 1;
    this.material = new MeshLambertMaterial({
      color: colorOf(thing),
      side: DoubleSide,
      shadowSide: BackSide,
      opacity,
      transparent: opacity < 1,
      depthWrite: opacity === 1
    });
    for (const part of partsOf(thing)) {
      const isFilled = thing.has_node || !thing.fixed || part.mesh !== null;
      const geometry = part.mesh === null ? this.own(geometryOf(part)) : meshGeometry(part.mesh, meshSource, whenLoaded);
      const shown = isFilled ? new Mesh(geometry, this.material) : new LineSegments(
        this.own(new EdgesGeometry(geometry, 10)),
        part.solid ? UNSEEN_EDGES : VOLUME_EDGES
      );
      shown.castShadow = shown.receiveShadow = isFilled && part.solid && opacity === 1;
      const ghost = new Mesh(geometry, GHOST);
      for (const object of [shown, ghost]) place(object, part.offset);
      this.body.add(shown);
      this.ghost.add(ghost);
    }
  }
  own(geometry) {
    this.owned.push(geometry);
    return geometry;
  }
  dispose() {
    this.body.removeFromParent();
    this.ghost.removeFromParent();
    this.material.dispose();
    for (const geometry of this.owned) geometry.dispose();
  }
};

// src/stage.ts
import {
  Box3,
  Color as Color2,
  DirectionalLight,
  GridHelper,
  HemisphereLight,
  Mesh as Mesh2,
  MOUSE,
  OrbitControls,
  PerspectiveCamera,
  Raycaster,
  Scene,
  Vector2,
  Vector3,
  WebGLRenderer
} from "./vendor.js";
var UPRIGHT_BELOW = 0.75;
var FOLLOWING_ASPECT = 1.15;
function makeRenderer(canvas) {
  try {
    const renderer = new WebGLRenderer({ canvas, antialias: true });
    renderer.shadowMap.enabled = true;
    return renderer;
  } catch {
    return null;
  }
}
var Stage = class {
  /** In play the main mouse button is the game's, so the other one turns the camera. */
  constructor(isForPlay, meshSource) {
    this.isForPlay = isForPlay;
    this.meshSource = meshSource;
    this.scene.background = new Color2(1053723);
    this.sun.castShadow = true;
    this.sun.shadow.mapSize.set(1024, 1024);
    this.sun.shadow.normalBias = 0.08;
    this.scene.add(new HemisphereLight(16777215, 3160138, 1.5), this.sun, this.sun.target, this.grid);
    if (isForPlay) this.orbit.mouseButtons = { MIDDLE: MOUSE.PAN, RIGHT: MOUSE.ROTATE };
    this.orbit.addEventListener("change", () => this.drawSoon());
    this.orbit.addEventListener("start", () => {
      this.isCameraMoved = true;
    });
    const move = (change) => () => {
      this.isCameraMoved = true;
      change(this.camera.position.sub(this.orbit.target)).add(this.orbit.target);
      this.orbit.update();
    };
    const camera = element(
      "div",
      { class: "camera" },
      button(
        "+",
        "Zoom in",
        move((offset) => offset.multiplyScalar(0.8))
      ),
      button(
        "\u2212",
        "Zoom out",
        move((offset) => offset.multiplyScalar(1.25))
      ),
      button(
        "\u21BB",
        "Turn the view",
        move((offset) => offset.applyAxisAngle(this.camera.up, Math.PI / 4))
      ),
      button("Fit", "Fit the level in view", () => this.fit())
    );
    this.root.append(this.labels, this.score, this.curtain, camera);
    this.say("");
    new ResizeObserver(() => this.resize()).observe(this.root);
  }
  isForPlay;
  meshSource;
  canvas = element("canvas", { tabindex: "0", "aria-label": "The match in 3D" });
  root = element("div", { class: "stage" }, this.canvas);
  showsGhosts = true;
  score = element("p", { class: "score" });
  curtain = element("p", { class: "curtain", role: "status" });
  labels = element("div");
  renderer = makeRenderer(this.canvas);
  scene = new Scene();
  camera = new PerspectiveCamera(38, 1, 0.1, 5e3);
  orbit = new OrbitControls(this.camera, this.canvas);
  sun = new DirectionalLight(16777215, 2);
  grid = new GridHelper(20, 20, 4608874, 2897220);
  shown = /* @__PURE__ */ new Map();
  level = null;
  isCameraMoved = false;
  /** How far left and right the camera goes with the player. */
  followed = [0, 0];
  fitted = new Box3();
  isDrawDue = false;
  /** Words across the middle of the view. */
  say(text) {
    setText(
      this.curtain,
      text || (this.renderer ? "" : "This browser has no WebGL, so the scene cannot be drawn.")
    );
  }
  show(world, isChosen) {
    const gone = new Set(this.shown.keys());
    for (const thing of world.things.filter((thing2) => partsOf(thing2).length > 0)) {
      gone.delete(thing.key);
      const { figure, label } = this.shownFor(thing);
      place(figure.body, thing.pose);
      figure.ghost.visible = this.showsGhosts && thing.ghost?.some((part, index) => Math.abs(part - (thing.pose[index] ?? 0)) > 0.02) === true;
      if (thing.ghost) place(figure.ghost, thing.ghost);
      figure.material.emissive.setHex(isChosen(thing) ? 3158064 : 0);
      label.classList.toggle("chosen", isChosen(thing));
      setText(label, thing.is_player || isChosen(thing) ? thing.name || thing.class : "");
    }
    for (const key of gone) this.remove(key);
    this.grid.visible = !world.things.some((thing) => thing.fixed);
    setText(
      this.score,
      world.scoreboard + (world.left_out > 0 ? ` (${world.left_out} more entities are not drawn)` : "")
    );
    if (this.level !== world.level || this.hasWalkedOut(world.things.find(isChosen))) this.fit();
    this.level = world.level;
    if (this.isFollowing() && !this.isCameraMoved) this.follow(world.things.find(isChosen));
    this.drawSoon();
  }
  /** A browser keeps only a few WebGL contexts. */
  dispose() {
    for (const key of [...this.shown.keys()]) this.remove(key);
    this.orbit.dispose();
    this.renderer?.dispose();
    this.renderer?.forceContextLoss();
  }
  /** What is under the pointer. */
  pick({ clientX, clientY }) {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    const ray = new Raycaster();
    ray.setFromCamera(
      new Vector2((clientX - left) / width * 2 - 1, 1 - (clientY - top) / height * 2),
      this.camera
    );
    const pickable = [...this.shown.values()].filter(({ thing }) => !isHighWall(thing));
    const hits = pickable.flatMap(
      ({ thing, figure }) => ray.intersectObjects(figure.body.children.filter((child) => child instanceof Mesh2)).map((hit) => ({ thing, hit }))
    );
    const [nearest] = hits.sort((a, b) => a.hit.distance - b.hit.distance);
    return nearest ? { thing: nearest.thing, point: nearest.hit.point.toArray() } : null;
  }
  shownFor(thing) {
    const look = JSON.stringify([thing.class, thing.seat, thing.fixed, thing.parts]);
    let shown = this.shown.get(thing.key);
    if (shown?.look !== look) {
      this.remove(thing.key);
      shown = {
        thing,
        look,
        figure: new Figure(
          thing,
          this.meshSource,
          () => thing.fixed && !this.isCameraMoved ? this.resize() : this.drawSoon()
        ),
        label: element("span", { class: "label" })
      };
      this.shown.set(thing.key, shown);
      this.scene.add(shown.figure.body, shown.figure.ghost);
      this.labels.append(shown.label);
    }
    shown.thing = thing;
    return shown;
  }
  remove(key) {
    this.shown.get(key)?.figure.dispose();
    this.shown.get(key)?.label.remove();
    this.shown.delete(key);
  }
  isFollowing() {
    return this.isForPlay && this.camera.aspect < UPRIGHT_BELOW;
  }
  follow(player) {
    if (!player) return;
    const [left, right] = this.followed;
    const step = (Math.min(Math.max(player.pose[0], left), right) - this.orbit.target.x) * 0.15;
    this.orbit.target.x += step;
    this.camera.position.x += step;
  }
  /** A floor with no node is not fitted, so a player can walk past all that is. One who falls is left to it. */
  hasWalkedOut(thing) {
    if (!thing?.is_player || this.isCameraMoved) return false;
    const [x, y, z] = thing.pose;
    const { min, max } = this.fitted;
    return y >= min.y && (x < min.x || x > max.x || z < min.z || z > max.z);
  }
  fit() {
    const bounds = this.fitted.set(new Vector3(-5, 0, -2), new Vector3(5, 2, 2));
    for (const { thing, figure } of this.shown.values()) {
      if ((thing.has_node || !thing.fixed) && !isHighWall(thing)) bounds.expandByObject(figure.body);
    }
    const [middle, size] = [bounds.getCenter(new Vector3()), bounds.getSize(new Vector3())];
    const back = new Vector3(0, size.z >= 6 ? 1.15 : size.y > 2 * size.z ? 0.1 : 0.35, 1).normalize();
    const up = new Vector3(0, back.z, -back.y);
    const tangent = Math.tan(this.camera.fov * Math.PI / 360);
    const aspect = this.isFollowing() ? FOLLOWING_ASPECT : this.camera.aspect;
    const unseen = size.x / 2 * (1 - this.camera.aspect / aspect);
    this.followed = [middle.x - unseen, middle.x + unseen];
    const corner = new Vector3(size.x, -size.y, size.z).multiplyScalar(0.5);
    const distance = corner.dot(back) + Math.max(corner.x / aspect, -corner.dot(up) * 0.9) / tangent;
    this.orbit.target.copy(middle).z += size.z * 0.07;
    this.camera.position.copy(back).multiplyScalar(distance * 1.08).add(this.orbit.target);
    const reach = size.length() / 2;
    this.sun.target.position.copy(middle);
    this.sun.position.set(-0.5, 1.4, 0.35).multiplyScalar(reach).add(middle);
    Object.assign(this.sun.shadow.camera, {
      left: -reach,
      right: reach,
      top: reach,
      bottom: -reach,
      far: reach * 4
    });
    this.sun.shadow.camera.updateProjectionMatrix();
    this.isCameraMoved = false;
    this.orbit.update();
  }
  resize() {
    const [width, height] = [this.root.clientWidth, Math.max(this.root.clientHeight, 1)];
    this.renderer?.setPixelRatio(Math.min(devicePixelRatio, 2));
    this.renderer?.setSize(width, height, false);
    this.camera.aspect = width / height;
    this.camera.updateProjectionMatrix();
    if (!this.isCameraMoved) this.fit();
    this.drawSoon();
  }
  drawSoon() {
    if (this.isDrawDue) return;
    this.isDrawDue = true;
    requestAnimationFrame(() => {
      this.isDrawDue = false;
      this.renderer?.render(this.scene, this.camera);
      this.placeLabels();
    });
  }
  placeLabels() {
    const [width, height] = [this.root.clientWidth, this.root.clientHeight];
    this.camera.updateMatrixWorld();
    for (const { thing, figure, label } of this.shown.values()) {
      const top = Math.max(...partsOf(thing).map((part) => part.offset[1] + part.size[1] / 2));
      const at = figure.body.position.clone().setY(figure.body.position.y + top + 0.25).project(this.camera);
      label.hidden = label.textContent === "" || at.z > 1;
      if (!label.hidden)
        label.style.transform = `translate(${(at.x + 1) / 2 * width}px, ${(1 - at.y) / 2 * height}px) translate(-50%, -100%)`;
    }
  }
};

// src/player/touch.ts
var BUTTONS = ["A", "B", "X", "Y"];
function follow(target, onMove) {
  target.addEventListener("pointerdown", (event) => {
    target.setPointerCapture(event.pointerId);
    onMove(event);
  });
  target.addEventListener(
    "pointermove",
    (event) => target.hasPointerCapture(event.pointerId) && onMove(event)
  );
  for (const end of ["pointerup", "pointercancel"]) target.addEventListener(end, () => onMove(null));
  target.addEventListener("contextmenu", (event) => event.preventDefault());
}
function addTouchPad(root) {
  let axes = [0, 0];
  const [held, tapped] = [/* @__PURE__ */ new Set(), /* @__PURE__ */ new Set()];
  const knob = element("div");
  const stick = element("div", { class: "stick", "aria-label": "Stick" }, knob);
  follow(stick, (finger) => {
    const { left, top, width } = stick.getBoundingClientRect();
    const offset = finger ? [finger.clientX - left, finger.clientY - top].map((part) => part - width / 2) : [0, 0];
    axes = offset.map((part) => part / Math.max(Math.hypot(...offset), width / 3));
    knob.style.translate = axes.map((axis) => `${axis * width / 3}px`).join(" ");
  });
  const buttons = BUTTONS.map((name, index) => {
    const button2 = element("button", { type: "button", class: name.toLowerCase(), tabindex: "-1" }, name);
    follow(button2, (finger) => {
      if (finger) for (const set of [held, tapped]) set.add(index);
      else held.delete(index);
      button2.classList.toggle("down", finger !== null);
    });
    return button2;
  });
  root.append(stick, element("div", { class: "pad" }, ...buttons));
  root.classList.toggle("touch", matchMedia("(pointer: coarse)").matches);
  root.addEventListener(
    "pointerdown",
    (event) => event.pointerType === "touch" && root.classList.add("touch")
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

// src/player/match.ts
var REBUILD = " If the game is yours, run `web` again, with the same `--game` as the server.";
function curtainFor({ phase, message }) {
  return {
    playing: "",
    joining: "Joining the match\u2026",
    reconnecting: "Reconnecting\u2026",
    over: "The match is over.",
    lost: `Out of the match. ${sentence(message)}${/ differs?[ :]/.test(message) ? REBUILD : ""}`
  }[phase];
}
function inviteButton() {
  const invite = button("Copy link", "Copy a link that lets a friend join", async () => {
    const said = await navigator.clipboard.writeText(location.href).then(
      () => "Copied",
      () => "Copy the address"
    );
    setText(invite, said);
    setTimeout(() => setText(invite, "Copy link"), 2e3);
  });
  return invite;
}
async function meshOf(client, key) {
  const corners = client.sketchMesh(key);
  if (!corners) throw new Error("the client has no world now");
  return corners;
}
async function play(view, game, { ticket, resumeSecret }) {
  const client = await game.join(ticket, { resumeSecret });
  keepSeat({ ticket, resumeSecret: client.resumeSecret });
  Object.assign(globalThis, { client });
  const leaving = new AbortController();
  const stage = new Stage(true, (key) => meshOf(client, key));
  stage.showsGhosts = false;
  const ping = element("span", { class: "ping", role: "status" });
  const again = button("Back to the start", "Join this room again, or another", () => leaving.abort());
  again.className = "again main";
  stage.root.append(again);
  view.replaceChildren(
    element(
      "header",
      {},
      element("h1", {}, game.name),
      element("span", { class: "room-code", title: "The room's code" }, ticket.code ?? ""),
      inviteButton(),
      ping,
      button("Leave", "Give up the seat", () => leaving.abort())
    ),
    stage.root,
    element("p", { class: "help" }, game.controlsHelp ?? "")
  );
  stage.canvas.focus();
  const [readDevices, withTouch] = [watchDevices(stage, leaving.signal), addTouchPad(stage.root)];
  while (!leaving.signal.aborted) {
    if (game.controlsHelp !== null) client.setDevices(withTouch(readDevices()));
    client.advance();
    const [status, sketch, quality] = [client.status(), client.sketch(), client.quality()];
    const isOwn = (thing) => thing.is_player && status.seats.includes(thing.seat ?? -1);
    if (sketch) stage.show(JSON.parse(sketch), isOwn);
    stage.say(curtainFor(status));
    setText(ping, quality && status.phase === "playing" ? `${Math.round(quality.round_trip_ms)} ms` : "");
    again.hidden = status.phase !== "over" && status.phase !== "lost";
    if (!again.hidden) forgetSeat();
    for (const { kind, message } of client.takeNotices()) console.warn(`${kind}: ${message}`);
    await nextFrame();
  }
  client.leave();
  stage.dispose();
}

// src/player.ts
async function start(view) {
  const problem = browserProblem();
  if (problem) throw new Error(problem);
  const progress = view.querySelector("progress");
  const game = await Game.load(new URL(".", location.href), {
    onProgress: (fraction) => progress?.setAttribute("value", `${fraction}`)
  });
  document.title = game.name;
  for (; ; ) {
    await play(view, game, keptSeat() ?? { ticket: await askForTicket(view, game) });
    forgetSeat();
  }
}
start(byId("view")).catch((error) => {
  const problem = element("p", { class: "error", role: "alert" }, sentence(error.message));
  byId("view").replaceChildren(element("div", { class: "card" }, element("h1", {}, "Cannot play"), problem));
});
addEventListener("hashchange", () => location.reload());
