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
function section(title, ...children) {
  return element("section", { "aria-label": title }, element("h2", {}, title), ...children);
}
function row(tag, ...cells) {
  return element("tr", {}, ...cells.map((cell) => element(tag, {}, cell)));
}
function note(text) {
  return element("p", { class: "quiet" }, text);
}
function nextFrame() {
  return new Promise(requestAnimationFrame);
}

// src/api.ts
var RETRY_MS = 1e3;
var wasGone = false;
function pause(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
async function ask(kind, details) {
  const request = {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ ask: kind, ...details })
  };
  for (; ; ) {
    const response = await fetch("ask", request).catch(() => null);
    const text = await response?.text().catch(() => void 0);
    if (response && text !== void 0 && response.status !== 503) {
      if (wasGone) location.reload();
      if (!response.ok) throw new Error(text);
      return JSON.parse(text);
    }
    if (text === void 0) {
      wasGone = true;
      showTrouble(
        "Disconnected: tickseal-sim does not answer. If you start it on this address again, the page comes back."
      );
    }
    await pause(RETRY_MS);
  }
}
function askForMesh(key) {
  return ask("mesh", { key });
}
function showTrouble(text) {
  const banner = byId("disconnected");
  banner.textContent = text;
  banner.hidden = false;
  byId("status").textContent = "";
}

// src/desync.ts
function against(text, other) {
  let same = 0;
  while (same < text.length && text[same] === other[same]) same += 1;
  return element("span", { class: "code" }, text.slice(0, same), element("mark", {}, text.slice(same)));
}
function differenceRow({ entity, class: kind, behavior, field, ours, theirs }) {
  const path = element("span", { class: "code" }, [behavior, field].filter(Boolean).join("."));
  return row(
    "td",
    entity === null ? "the world" : `#${entity} ${kind ?? ""}`,
    path,
    against(ours, theirs),
    against(theirs, ours)
  );
}
function showDesync(view, report) {
  const { client, against: other, tick, cause, differences } = report;
  const table = element(
    "table",
    {},
    element("thead", {}, row("th", "Entity", "Field", `On ${client}`, `On ${other}`)),
    element("tbody", {}, ...differences.map(differenceRow))
  );
  const advice = element(
    "p",
    { class: "quiet" },
    "Behaviors' fields come first, as a fault in one is the usual cause of the rest. To find the hook, give the match's replay to ",
    element("span", { class: "code" }, "synctest --replay"),
    "."
  );
  view.replaceChildren(
    element(
      "div",
      { class: "report" },
      element("h2", {}, `${client} desynced from ${other} at tick ${tick}`),
      cause === null ? null : element("p", { class: "error" }, `On that tick ${cause}.`),
      note(`Match ${report.match_id}`),
      ...differences.length > 0 ? [advice, table] : [note("The report names no field, because the other side's world of that tick could not be had.")]
    )
  );
}

// src/charts.ts
import { uPlot } from "./plot.js";
var SECONDS = 30;
var HEIGHT = 104;
var COLORS = ["#6cc4ff", "#f2c14e"];
function mean(values) {
  const known = values.filter((value) => value !== null);
  return known.reduce((sum, value) => sum + value, 0) / Math.max(known.length, 1);
}
var PLANS = [
  {
    title: "Rollback depth",
    lines: [(s) => s.depth],
    leastTop: 10,
    reading: (recent) => `${mean(recent.map((s) => s.depth)).toFixed(1)} ticks`
  },
  {
    title: "Round trip",
    lines: [(s) => s.rtt_ms],
    leastTop: 100,
    reading: (recent) => `${recent.at(-1)?.rtt_ms.toFixed(0)} ms`
  },
  {
    title: "Late inputs",
    lines: [(s) => s.late_inputs],
    leastTop: 4,
    reading: (_, all) => `${all.reduce((sum, s) => sum + s.late_inputs, 0)} in ${SECONDS} s`
  },
  {
    title: "Bandwidth",
    lines: [(s) => s.kib_down, (s) => s.kib_up],
    leastTop: 10,
    reading: (recent) => `\u2193${mean(recent.map((s) => s.kib_down)).toFixed(1)} \u2191${mean(recent.map((s) => s.kib_up)).toFixed(1)} KiB/s`
  }
];
function makeChart(parent, plan) {
  const [reading, frame] = [
    element("output", { "aria-live": "off" }, "no data yet"),
    element("div", { class: "plot" })
  ];
  parent.append(
    element(
      "section",
      { class: "chart", "aria-label": plan.title },
      element("h2", {}, plan.title, reading),
      frame
    )
  );
  const axis = {
    stroke: "#9aa7ba",
    grid: { stroke: "#2c3544", width: 1 },
    ticks: { show: false },
    font: "11px system-ui"
  };
  const plot = new uPlot(
    {
      width: 200,
      height: HEIGHT,
      legend: { show: false },
      cursor: { show: false },
      padding: [8, 12, 0, 0],
      scales: {
        x: { time: false, range: [-SECONDS, 0] },
        y: { range: (_plot, _low, high) => [0, Math.max(plan.leastTop, (high ?? 0) * 1.15)] }
      },
      axes: [
        {
          ...axis,
          size: 22,
          gap: 2,
          values: (_plot, ticks) => ticks.map((tick) => tick ? `${tick} s` : "now")
        },
        { ...axis, size: 34, space: 22 }
      ],
      series: [
        {},
        ...plan.lines.map((_line, index) => ({
          stroke: COLORS[index],
          width: 1.5,
          spanGaps: true,
          points: { show: false }
        }))
      ]
    },
    [[], ...plan.lines.map(() => [])],
    frame
  );
  new ResizeObserver(() => plot.setSize({ width: frame.clientWidth, height: HEIGHT })).observe(frame);
  return (samples) => {
    const now = samples.at(-1)?.seconds ?? 0;
    plot.setData([
      samples.map((sample) => sample.seconds - now),
      ...plan.lines.map((line) => samples.map(line))
    ]);
    setText(reading, plan.reading(samples.slice(-8), samples));
  };
}
var Charts = class {
  root = element("div", { class: "charts" });
  updates = PLANS.map((plan) => makeChart(this.root, plan));
  samples = [];
  get newest() {
    return this.samples.at(-1)?.number ?? 0;
  }
  add(samples) {
    const last = samples.at(-1);
    if (!last) return;
    this.samples = [...this.samples, ...samples].filter((sample) => sample.seconds > last.seconds - SECONDS);
    for (const update of this.updates) update(this.samples);
  }
};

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

// src/live.ts
var SLIDERS = [
  ["rtt_ms", "Round trip", 400, 10, " ms"],
  ["jitter_ms", "Jitter", 60, 1, " ms"],
  ["loss_percent", "Loss", 30, 1, "%"]
];
function sliders(network) {
  let sent = Promise.resolve();
  return SLIDERS.map(([key, title, most, step, unit]) => {
    const reading = element("span", {}, network[key] + unit);
    const range = {
      min: "0",
      max: `${Math.max(most, network[key])}`,
      step: `${step}`,
      value: `${network[key]}`
    };
    const slider = element("input", { type: "range", "aria-label": title, ...range });
    slider.addEventListener("input", () => {
      network[key] = slider.valueAsNumber;
      reading.textContent = network[key] + unit;
      sent = sent.then(() => ask("network", network));
    });
    return element("label", { class: "slider" }, title, reading, slider);
  });
}
function curtainFor({ status, message, is_replay }) {
  if (is_replay) return "";
  return {
    playing: "",
    joining: "Joining the match\u2026",
    reconnecting: "The server is silent. Trying to reconnect\u2026",
    over: message,
    lost: `Out of the match: ${message}`
  }[status];
}
async function showLive(view, about) {
  const [stage, charts] = [new Stage(true, askForMesh), new Charts()];
  const ghosts = element("input", { type: "checkbox", checked: "" });
  ghosts.addEventListener("change", () => {
    stage.showsGhosts = ghosts.checked;
  });
  const notices = element("p", { class: "error code" });
  const trouble = section("Notices", notices);
  trouble.hidden = true;
  const side = element(
    "aside",
    { class: "side" },
    section(
      "Controls",
      element("p", {}, about.controls ?? "This game maps no controls, so its bot plays your seat."),
      note("Drag with the right button to turn the view.")
    ),
    section(
      "Instant replay",
      element(
        "p",
        {},
        button("Replay", "Show the last seconds again", () => ask("instant_replay", { speed: 1 })),
        " ",
        button("Slow", "Show the last seconds in slow motion", () => ask("instant_replay", { speed: 0.3 })),
        " ",
        button("Live", "Go back to the match", () => ask("instant_replay", { speed: 0 }))
      )
    ),
    section(
      "Network",
      ...about.network ? sliders(about.network) : [note("This is a real connection. A local match has sliders here.")]
    ),
    section(
      "Rollback",
      element("label", {}, ghosts, " Show the confirmed world"),
      note("Solid shapes are predicted. Their ghosts are where every machine agrees they were.")
    ),
    trouble
  );
  view.replaceChildren(element("div", { class: "workspace live" }, stage.root, side), charts.root);
  stage.canvas.focus({ preventScroll: true });
  const readDevices = watchDevices(stage);
  for (; ; ) {
    const [frame] = await Promise.all([
      ask("live", { devices: readDevices(), samples_after: charts.newest }),
      nextFrame()
    ]);
    if (frame.scene) {
      const scoreboard = (frame.is_replay ? "Replay  \xB7  " : "") + frame.scene.scoreboard;
      stage.show(
        { ...frame.scene, scoreboard },
        (thing) => thing.is_player && frame.seats.includes(thing.seat ?? -1)
      );
    }
    stage.say(curtainFor(frame));
    charts.add(frame.samples);
    setText(notices, frame.notices.join("\n"));
    trouble.hidden = frame.notices.length === 0;
    setText(
      byId("status"),
      frame.ticks ? `tick ${frame.ticks[0]}, ${frame.ticks[0] - frame.ticks[1]} ahead of confirmed` : ""
    );
  }
}

// src/panels.ts
function stateTable({ state }) {
  const rows = state.flatMap(({ behavior, field, value, before }, index) => {
    const heading = behavior === state[index - 1]?.behavior ? [] : [element("tr", {}, element("th", { colspan: "2" }, behavior))];
    const shown = before === null ? value : element("span", {}, element("mark", {}, value), element("span", { class: "was" }, `was ${before}`));
    return [...heading, ...field === "" && value === "{}" ? [] : [row("td", field, shown)]];
  });
  return element("table", { class: "state code" }, ...rows);
}
function costTable({ costs }) {
  const rows = costs.toSorted((a, b) => b.mean_micros - a.mean_micros).map(
    (cost) => row("td", cost.behavior, `${cost.calls}`, cost.micros.toFixed(1), cost.mean_micros.toFixed(1))
  );
  return element("table", { class: "costs code" }, row("th", "Behavior", "Calls", "\xB5s", "Mean \xB5s"), ...rows);
}
function inputTable({ inputs }) {
  return element(
    "table",
    { class: "state code" },
    ...inputs.map(({ seat, player, input }) => row("td", `${seat} ${player}`, input))
  );
}
function titleOf(thing) {
  return `#${thing.id} ${thing.class}${thing.name ? `: ${thing.name}` : ""}`;
}
var Panels = class {
  root = element("aside", { class: "side" });
  /** The entity whose state is shown. */
  chosen = null;
  chooser = element("select", { "aria-label": "Entity" });
  listed = "";
  parts = {
    happenings: element("div"),
    state: element("div"),
    inputs: element("div"),
    costs: element("div")
  };
  constructor() {
    this.chooser.addEventListener("change", () => {
      this.chosen = Number(this.chooser.value) || null;
    });
    const { happenings, state, inputs, costs } = this.parts;
    const fold = (title, part) => element(
      "section",
      { "aria-label": title },
      element("details", { open: "" }, element("summary", {}, element("h2", {}, title)), part)
    );
    this.root.append(
      section("On this tick", happenings),
      fold("State", element("div", {}, this.chooser, state)),
      fold("Inputs", inputs),
      fold("Cost", costs)
    );
  }
  show(frame) {
    this.list(frame.scene.things);
    const { happenings, state, inputs, costs } = this.parts;
    const lines = frame.happenings.map(({ kind, text }) => element("p", { class: `code ${kind}` }, text));
    happenings.replaceChildren(...lines.length > 0 ? lines : [note("No event, command or error.")]);
    const noState = this.chosen === null ? "Pick one here, or click it in the scene." : "It does not exist on this tick.";
    state.replaceChildren(frame.state.length > 0 ? stateTable(frame) : note(noState));
    inputs.replaceChildren(frame.inputs.length > 0 ? inputTable(frame) : note("Nobody has a seat."));
    costs.replaceChildren(frame.costs.length > 0 ? costTable(frame) : note("The replay has no ticks."));
  }
  /** Only when the entities change, so that an open list stays open. */
  list(things) {
    const entries = things.map((thing) => [`${thing.id}`, titleOf(thing)]);
    if (this.chosen !== null && !things.some((thing) => thing.id === this.chosen))
      entries.push([`${this.chosen}`, `#${this.chosen}`]);
    if (this.listed !== entries.join()) {
      this.listed = entries.join();
      this.chooser.replaceChildren(
        new Option("No entity", ""),
        ...entries.map(([id, title]) => new Option(title, id))
      );
    }
    this.chooser.value = `${this.chosen ?? ""}`;
  }
};

// src/transport.ts
var TICKS_PER_SECOND = 60;
var LANES = [
  ["event", "Events"],
  ["command", "Commands"],
  ["error", "Errors"]
];
function clock(tick) {
  const seconds = Math.floor(tick / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}
var Transport = class {
  constructor(last, marks) {
    this.last = last;
    this.marks = marks;
    for (const input of [this.slider, this.field]) input.max = `${last}`;
    this.slider.addEventListener("input", () => this.seek(this.slider.valueAsNumber));
    this.field.addEventListener("change", () => this.seek(this.field.valueAsNumber || 0));
    this.play.className = "play";
    const buttons = element(
      "div",
      { class: "buttons" },
      this.play,
      button("\u2039", "One tick back (\u2190)", () => this.step(-1)),
      button("\u203A", "One tick on (\u2192)", () => this.step(1)),
      button("\xAB Mark", "Previous mark ([)", () => this.jump(-1)),
      button("Mark \xBB", "Next mark (])", () => this.jump(1)),
      this.field,
      this.reading
    );
    const lanes = LANES.flatMap(([kind, title]) => [
      element("span", { class: kind }, title),
      this.lane(kind, title)
    ]);
    this.root.append(
      buttons,
      element(
        "div",
        { class: "timeline" },
        element("span", { class: "quiet" }, "Tick"),
        this.slider,
        ...lanes
      )
    );
    addEventListener("keydown", (event) => this.onKey(event));
  }
  last;
  marks;
  root = element("div", { class: "transport" });
  reading = element("span", { class: "code quiet" });
  position = 0;
  /** The time at which `position` was reached, while playing. */
  playedAt = null;
  play = button("Play", "Play or pause (Space)", () => this.toggle());
  slider = element("input", {
    type: "range",
    min: "0",
    value: "0",
    "aria-label": "Timeline"
  });
  field = element("input", { type: "number", min: "0", value: "0", "aria-label": "Tick" });
  /** The tick to show now. */
  wanted() {
    if (this.playedAt !== null) {
      const now = performance.now();
      this.moveTo(this.position + Math.min(now - this.playedAt, 500) / 1e3 * TICKS_PER_SECOND);
      this.setPlaying(this.position < this.last);
    }
    return Math.floor(this.position);
  }
  moveTo(tick) {
    this.position = Math.min(Math.max(tick, 0), this.last);
    this.slider.value = this.field.value = `${Math.floor(this.position)}`;
  }
  setPlaying(isPlaying) {
    this.playedAt = isPlaying ? performance.now() : null;
    this.play.textContent = isPlaying ? "Pause" : "Play";
  }
  toggle() {
    if (this.position >= this.last) this.moveTo(0);
    this.setPlaying(this.playedAt === null);
  }
  seek(tick) {
    this.setPlaying(false);
    this.moveTo(tick);
  }
  step(ticks) {
    this.seek(Math.floor(this.position) + ticks);
  }
  nearest(ticks, to) {
    return ticks.reduce(
      (best, tick) => Math.abs(tick - to) < Math.abs(best - to) ? tick : best,
      ticks[0] ?? this.position
    );
  }
  jump(direction) {
    const now = Math.floor(this.position);
    this.seek(
      this.nearest(
        Object.values(this.marks).flat().filter((tick) => (tick - now) * direction > 0),
        now
      )
    );
  }
  onKey(event) {
    const isTaken = event.target instanceof HTMLElement && event.target.matches(event.key === " " ? "button, select, summary" : "select, [type=number]");
    const stride = event.shiftKey ? TICKS_PER_SECOND : 1;
    const actions = {
      " ": () => this.toggle(),
      ArrowLeft: () => this.step(-stride),
      ArrowRight: () => this.step(stride),
      "[": () => this.jump(-1),
      "]": () => this.jump(1),
      Home: () => this.seek(0),
      End: () => this.seek(this.last)
    };
    const action = actions[event.key];
    if (!action || isTaken || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  }
  lane(kind, title) {
    const ticks = this.marks[kind];
    const lane = element("canvas", {
      class: kind,
      role: "img",
      "aria-label": `${title} on ${ticks.length} ticks`,
      height: "1"
    });
    new ResizeObserver(() => {
      lane.width = lane.clientWidth;
      const pen = lane.getContext("2d");
      if (!pen) return;
      pen.fillStyle = getComputedStyle(lane).color;
      for (const tick of ticks)
        pen.fillRect(Math.round(tick / Math.max(this.last, 1) * (lane.width - 2)), 0, 2, 1);
    }).observe(lane);
    lane.addEventListener(
      "click",
      (event) => this.seek(this.nearest(ticks, event.offsetX / lane.clientWidth * this.last))
    );
    return lane;
  }
};

// src/replay.ts
var HEARTBEAT_MS = 2e3;
var CLICK_SLACK = 4;
async function whenIndexed(view, first) {
  const [words, bar] = [element("span"), element("progress", { "aria-label": "Indexing" })];
  view.replaceChildren(element("p", { class: "empty" }, words, bar));
  for (let about = first; ; await pause(100)) {
    if (about.marks) return { ...about, marks: about.marks };
    words.textContent = `Running the replay once, to index it: ${clock(about.indexed)} of ${clock(about.ticks)}`;
    Object.assign(bar, { max: Math.max(about.ticks, 1), value: about.indexed });
    const next = await ask("about", {});
    if (next.view === "replay") about = next;
  }
}
async function showReplay(view, first) {
  const { ticks, marks, damage } = await whenIndexed(view, first);
  const [stage, panels, transport] = [
    new Stage(false, askForMesh),
    new Panels(),
    new Transport(ticks, marks)
  ];
  const warning = damage === null ? [] : [
    element(
      "p",
      { class: "banner", role: "alert" },
      `Only the first ${ticks} ticks can be shown: ${damage}.`
    )
  ];
  view.replaceChildren(
    ...warning,
    element("div", { class: "workspace" }, stage.root, panels.root),
    transport.root
  );
  let pressed = null;
  stage.canvas.addEventListener("pointerdown", (event) => {
    pressed = event;
  });
  stage.canvas.addEventListener("click", (event) => {
    if (pressed && Math.hypot(event.x - pressed.x, event.y - pressed.y) < CLICK_SLACK)
      panels.chosen = stage.pick(event)?.thing.id ?? null;
  });
  for (let shown = "", askedAt = 0; ; ) {
    const now = await nextFrame();
    const wanted = { tick: transport.wanted(), entity: panels.chosen };
    if (JSON.stringify(wanted) === shown) {
      if (now - askedAt > HEARTBEAT_MS) {
        askedAt = now;
        ask("mesh", { key: "" }).catch(() => null);
      }
      continue;
    }
    [shown, askedAt] = [JSON.stringify(wanted), now];
    const frame = await ask("tick", wanted);
    stage.show(frame.scene, (thing) => thing.id === wanted.entity);
    panels.show(frame);
    setText(transport.reading, `checksum ${frame.checksum}`);
    setText(byId("status"), `tick ${frame.tick} \xB7 ${clock(frame.tick)} of ${clock(ticks)}`);
  }
}

// src/page.ts
async function start() {
  const about = await ask("about", {});
  byId("game").textContent = about.game;
  byId("title").textContent = about.title;
  document.title = `${about.game}: ${about.title} \xB7 Tickseal`;
  if (about.view === "live") await showLive(byId("view"), about);
  else if (about.view === "replay") await showReplay(byId("view"), about);
  else showDesync(byId("view"), about.report);
}
start().catch((error) => showTrouble(`The page has stopped: ${error.message}`));
