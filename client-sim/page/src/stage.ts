// The 3D view, with its camera, names and score.
import type { Thing, Triple, WorldScene } from "./api.js";
import { button, element, setText } from "./dom.js";
import { Figure, isHighWall, type MeshSource, partsOf, place } from "./figures.js";
import {
  Box3,
  Color,
  DirectionalLight,
  GridHelper,
  HemisphereLight,
  Mesh,
  MOUSE,
  OrbitControls,
  PerspectiveCamera,
  Raycaster,
  Scene,
  Vector2,
  Vector3,
  WebGLRenderer,
} from "./vendor.js";

/** On an upright phone a whole level is too small to play in. So the view is as near as at this aspect, and follows the player. */
const UPRIGHT_BELOW = 0.75;
const FOLLOWING_ASPECT = 1.15;

interface Shown {
  thing: Thing;
  look: string;
  figure: Figure;
  label: HTMLElement;
}

function makeRenderer(canvas: HTMLCanvasElement): WebGLRenderer | null {
  try {
    const renderer = new WebGLRenderer({ canvas, antialias: true });
    renderer.shadowMap.enabled = true;
    return renderer;
  } catch {
    return null;
  }
}

export class Stage {
  readonly canvas = element("canvas", { tabindex: "0", "aria-label": "The match in 3D" });
  readonly root = element("div", { class: "stage" }, this.canvas);
  showsGhosts = true;
  private readonly score = element("p", { class: "score" });
  private readonly curtain = element("p", { class: "curtain", role: "status" });
  private readonly labels = element("div");
  private readonly renderer = makeRenderer(this.canvas);
  private readonly scene = new Scene();
  private readonly camera = new PerspectiveCamera(38, 1, 0.1, 5000);
  private readonly orbit = new OrbitControls(this.camera, this.canvas);
  private readonly sun = new DirectionalLight(0xffffff, 2);
  private readonly grid = new GridHelper(20, 20, 0x46536a, 0x2c3544);
  private readonly shown = new Map<string, Shown>();
  private level: string | null = null;
  private isCameraMoved = false;
  /** How far left and right the camera goes with the player. */
  private followed: [number, number] = [0, 0];
  private readonly fitted = new Box3();
  private isDrawDue = false;

  /** In play the main mouse button is the game's, so the other one turns the camera. */
  constructor(
    private readonly isForPlay: boolean,
    private readonly meshSource: MeshSource,
  ) {
    this.scene.background = new Color(0x10141b);
    this.sun.castShadow = true;
    this.sun.shadow.mapSize.set(1024, 1024);
    this.sun.shadow.normalBias = 0.08;
    this.scene.add(new HemisphereLight(0xffffff, 0x30384a, 1.5), this.sun, this.sun.target, this.grid);
    if (isForPlay) this.orbit.mouseButtons = { MIDDLE: MOUSE.PAN, RIGHT: MOUSE.ROTATE };
    this.orbit.addEventListener("change", () => this.drawSoon());
    this.orbit.addEventListener("start", () => {
      this.isCameraMoved = true;
    });
    const move = (change: (offset: Vector3) => Vector3) => () => {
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
        move((offset) => offset.multiplyScalar(0.8)),
      ),
      button(
        "−",
        "Zoom out",
        move((offset) => offset.multiplyScalar(1.25)),
      ),
      button(
        "↻",
        "Turn the view",
        move((offset) => offset.applyAxisAngle(this.camera.up, Math.PI / 4)),
      ),
      button("Fit", "Fit the level in view", () => this.fit()),
    );
    this.root.append(this.labels, this.score, this.curtain, camera);
    this.say("");
    new ResizeObserver(() => this.resize()).observe(this.root);
  }

  /** Words across the middle of the view. */
  say(text: string): void {
    setText(
      this.curtain,
      text || (this.renderer ? "" : "This browser has no WebGL, so the scene cannot be drawn."),
    );
  }

  show(world: WorldScene, isChosen: (thing: Thing) => boolean): void {
    const gone = new Set(this.shown.keys());
    for (const thing of world.things.filter((thing) => partsOf(thing).length > 0)) {
      gone.delete(thing.key);
      const { figure, label } = this.shownFor(thing);
      place(figure.body, thing.pose);
      figure.ghost.visible =
        this.showsGhosts &&
        thing.ghost?.some((part, index) => Math.abs(part - (thing.pose[index] ?? 0)) > 0.02) === true;
      if (thing.ghost) place(figure.ghost, thing.ghost);
      figure.material.emissive.setHex(isChosen(thing) ? 0x303030 : 0);
      label.classList.toggle("chosen", isChosen(thing));
      setText(label, thing.is_player || isChosen(thing) ? thing.name || thing.class : "");
    }
    for (const key of gone) this.remove(key);
    this.grid.visible = !world.things.some((thing) => thing.fixed);
    setText(
      this.score,
      world.scoreboard + (world.left_out > 0 ? ` (${world.left_out} more entities are not drawn)` : ""),
    );
    if (this.level !== world.level || this.hasWalkedOut(world.things.find(isChosen))) this.fit();
    this.level = world.level;
    if (this.isFollowing() && !this.isCameraMoved) this.follow(world.things.find(isChosen));
    this.drawSoon();
  }

  /** A browser keeps only a few WebGL contexts. */
  dispose(): void {
    for (const key of [...this.shown.keys()]) this.remove(key);
    this.orbit.dispose();
    this.renderer?.dispose();
    this.renderer?.forceContextLoss();
  }

  /** What is under the pointer. */
  pick({ clientX, clientY }: MouseEvent): { thing: Thing; point: Triple } | null {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    const ray = new Raycaster();
    ray.setFromCamera(
      new Vector2(((clientX - left) / width) * 2 - 1, 1 - ((clientY - top) / height) * 2),
      this.camera,
    );
    const pickable = [...this.shown.values()].filter(({ thing }) => !isHighWall(thing));
    const hits = pickable.flatMap(({ thing, figure }) =>
      ray
        .intersectObjects(figure.body.children.filter((child) => child instanceof Mesh))
        .map((hit) => ({ thing, hit })),
    );
    const [nearest] = hits.sort((a, b) => a.hit.distance - b.hit.distance);
    return nearest ? { thing: nearest.thing, point: nearest.hit.point.toArray() } : null;
  }

  private shownFor(thing: Thing): Shown {
    const look = JSON.stringify([thing.class, thing.seat, thing.fixed, thing.parts]);
    let shown = this.shown.get(thing.key);
    if (shown?.look !== look) {
      this.remove(thing.key);
      shown = {
        thing,
        look,
        figure: new Figure(thing, this.meshSource, () =>
          thing.fixed && !this.isCameraMoved ? this.resize() : this.drawSoon(),
        ),
        label: element("span", { class: "label" }),
      };
      this.shown.set(thing.key, shown);
      this.scene.add(shown.figure.body, shown.figure.ghost);
      this.labels.append(shown.label);
    }
    shown.thing = thing;
    return shown;
  }

  private remove(key: string): void {
    this.shown.get(key)?.figure.dispose();
    this.shown.get(key)?.label.remove();
    this.shown.delete(key);
  }

  private isFollowing(): boolean {
    return this.isForPlay && this.camera.aspect < UPRIGHT_BELOW;
  }

  private follow(player: Thing | undefined): void {
    if (!player) return;
    const [left, right] = this.followed;
    const step = (Math.min(Math.max(player.pose[0], left), right) - this.orbit.target.x) * 0.15;
    this.orbit.target.x += step;
    this.camera.position.x += step;
  }

  /** A floor with no node is not fitted, so a player can walk past all that is. One who falls is left to it. */
  private hasWalkedOut(thing: Thing | undefined): boolean {
    if (!thing?.is_player || this.isCameraMoved) return false;
    const [x, y, z] = thing.pose;
    const { min, max } = this.fitted;
    return y >= min.y && (x < min.x || x > max.x || z < min.z || z > max.z);
  }

  private fit(): void {
    const bounds = this.fitted.set(new Vector3(-5, 0, -2), new Vector3(5, 2, 2));
    for (const { thing, figure } of this.shown.values()) {
      if ((thing.has_node || !thing.fixed) && !isHighWall(thing)) bounds.expandByObject(figure.body);
    }
    const [middle, size] = [bounds.getCenter(new Vector3()), bounds.getSize(new Vector3())];
    const back = new Vector3(0, size.z >= 6 ? 1.15 : size.y > 2 * size.z ? 0.1 : 0.35, 1).normalize();
    const up = new Vector3(0, back.z, -back.y);
    const tangent = Math.tan((this.camera.fov * Math.PI) / 360);
    const aspect = this.isFollowing() ? FOLLOWING_ASPECT : this.camera.aspect;
    const unseen = (size.x / 2) * (1 - this.camera.aspect / aspect);
    this.followed = [middle.x - unseen, middle.x + unseen];
    // The nearest edge is the widest and the lowest on the screen.
    const corner = new Vector3(size.x, -size.y, size.z).multiplyScalar(0.5);
    const distance = corner.dot(back) + Math.max(corner.x / aspect, -corner.dot(up) * 0.9) / tangent;
    this.orbit.target.copy(middle).z += size.z * 0.07;
    this.camera.position
      .copy(back)
      .multiplyScalar(distance * 1.08)
      .add(this.orbit.target);
    const reach = size.length() / 2;
    this.sun.target.position.copy(middle);
    this.sun.position.set(-0.5, 1.4, 0.35).multiplyScalar(reach).add(middle);
    Object.assign(this.sun.shadow.camera, {
      left: -reach,
      right: reach,
      top: reach,
      bottom: -reach,
      far: reach * 4,
    });
    this.sun.shadow.camera.updateProjectionMatrix();
    this.isCameraMoved = false;
    this.orbit.update();
  }

  private resize(): void {
    const [width, height] = [this.root.clientWidth, Math.max(this.root.clientHeight, 1)];
    this.renderer?.setPixelRatio(Math.min(devicePixelRatio, 2));
    this.renderer?.setSize(width, height, false);
    this.camera.aspect = width / height;
    this.camera.updateProjectionMatrix();
    if (!this.isCameraMoved) this.fit();
    this.drawSoon();
  }

  private drawSoon(): void {
    if (this.isDrawDue) return;
    this.isDrawDue = true;
    requestAnimationFrame(() => {
      this.isDrawDue = false;
      this.renderer?.render(this.scene, this.camera);
      this.placeLabels();
    });
  }

  private placeLabels(): void {
    const [width, height] = [this.root.clientWidth, this.root.clientHeight];
    this.camera.updateMatrixWorld();
    for (const { thing, figure, label } of this.shown.values()) {
      const top = Math.max(...partsOf(thing).map((part) => part.offset[1] + part.size[1] / 2));
      const at = figure.body.position
        .clone()
        .setY(figure.body.position.y + top + 0.25)
        .project(this.camera);
      label.hidden = label.textContent === "" || at.z > 1;
      if (!label.hidden)
        label.style.transform = `translate(${((at.x + 1) / 2) * width}px, ${((1 - at.y) / 2) * height}px) translate(-50%, -100%)`;
    }
  }
}
