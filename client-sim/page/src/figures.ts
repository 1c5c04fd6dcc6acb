// The 3D object that stands for one entity.
import type { Part, Placement, Thing } from "./api.js";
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
  type Object3D,
  SphereGeometry,
} from "./vendor.js";

const HIGH_WALL = 3;
const AT_ORIGIN: Placement = [0, 0, 0, 0, 0, 0, 1];
const PLAYER_MARKER: Part = {
  kind: "capsule",
  size: [0.7, 1.8, 0.7],
  offset: [0, 0.9, 0, 0, 0, 0, 1],
  solid: true,
  mesh: null,
};
const NODE_MARKER: Part = {
  kind: "ball",
  size: [0.25, 0.25, 0.25],
  offset: AT_ORIGIN,
  solid: true,
  mesh: null,
};
const GHOST = new MeshBasicMaterial({ color: 0xffffff, transparent: true, opacity: 0.22, depthWrite: false });
const UNSEEN_EDGES = new LineBasicMaterial({ color: 0x8fa3bf, transparent: true, opacity: 0.14 });
const VOLUME_EDGES = new LineBasicMaterial({ color: 0x5fe0a8, transparent: true, opacity: 0.45 });

const meshes = new Map<string, BufferGeometry>();

/** Gives the corners of each triangle of a mesh, end to end. */
export type MeshSource = (key: string) => Promise<ArrayLike<number>>;

/** It is empty until the source has answered. */
function meshGeometry(key: string, source: MeshSource, whenLoaded: () => void): BufferGeometry {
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
    () => meshes.delete(key),
  );
  return geometry;
}

function geometryOf({ kind, size: [x, y, z] }: Part): BufferGeometry {
  if (kind === "ball") return new SphereGeometry(x / 2, 20, 14);
  if (kind === "capsule") return new CapsuleGeometry(x / 2, Math.max(y - x, 0), 6, 16);
  if (kind === "cylinder") return new CylinderGeometry(x / 2, x / 2, y, 24);
  return new BoxGeometry(x, y, z);
}

function isFlat({ size: [x, y, z] }: Part): boolean {
  return y < Math.min(x, z) / 3;
}

/** A tile map that is seen from the side is the level itself, with nothing behind it. */
function isSideView({ kind, size: [x, y, z] }: Part): boolean {
  return kind === "mesh" && z < Math.min(x, y) / 3;
}

/** It would hide what is behind it, so it is drawn like glass. */
export function isHighWall(thing: Thing): boolean {
  return (
    thing.fixed && thing.parts.some((part) => part.size[1] >= HIGH_WALL && !isFlat(part) && !isSideView(part))
  );
}

/** Even seats are warm and odd ones cool, which is how most games split their teams. */
function colorOf(thing: Thing): Color {
  if (thing.seat !== null)
    return new Color().setHSL(
      (thing.seat % 2 ? 0.58 : 0.01) + (Math.floor(thing.seat / 2) % 3) * 0.025,
      0.85,
      0.5,
    );
  if (thing.fixed && thing.parts.some((part) => !part.solid)) return new Color(0x5fe0a8);
  if (thing.fixed) return new Color(thing.parts.every(isFlat) ? 0x39465c : 0x8395b3);
  const hash = [...thing.class].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 997, 7);
  return new Color().setHSL(0.1 + (hash / 997) * 0.25, 0.6, 0.62);
}

export function place(object: Object3D, [x, y, z, ...rotation]: Placement): void {
  object.position.set(x, y, z);
  object.quaternion.fromArray(rotation).normalize();
}

export function partsOf(thing: Thing): Part[] {
  return thing.parts.length > 0 || !thing.has_node
    ? thing.parts
    : [thing.is_player ? PLAYER_MARKER : NODE_MARKER];
}

export class Figure {
  readonly body = new Group();
  readonly ghost = new Group();
  readonly material: MeshLambertMaterial;
  private readonly owned: BufferGeometry[] = [];

  /** What has no node is invisible in the game, so it gets only its edges. */
  constructor(thing: Thing, meshSource: MeshSource, whenLoaded: () => void) {
    const isVolume = partsOf(thing).every((part) => !part.solid);
    const opacity = isHighWall(thing) ? 0.09 : isVolume ? 0.55 : 1;
    this.material = new MeshLambertMaterial({
      color: colorOf(thing),
      side: DoubleSide,
      shadowSide: BackSide,
      opacity,
      transparent: opacity < 1,
      depthWrite: opacity === 1,
    });
    for (const part of partsOf(thing)) {
      const isFilled = thing.has_node || !thing.fixed || part.mesh !== null;
      const geometry =
        part.mesh === null ? this.own(geometryOf(part)) : meshGeometry(part.mesh, meshSource, whenLoaded);
      const shown = isFilled
        ? new Mesh(geometry, this.material)
        : new LineSegments(
            this.own(new EdgesGeometry(geometry, 10)),
            part.solid ? UNSEEN_EDGES : VOLUME_EDGES,
          );
      shown.castShadow = shown.receiveShadow = isFilled && part.solid && opacity === 1;
      const ghost = new Mesh(geometry, GHOST);
      for (const object of [shown, ghost]) place(object, part.offset);
      this.body.add(shown);
      this.ghost.add(ghost);
    }
  }

  private own(geometry: BufferGeometry): BufferGeometry {
    this.owned.push(geometry);
    return geometry;
  }

  dispose(): void {
    this.body.removeFromParent();
    this.ghost.removeFromParent();
    this.material.dispose();
    for (const geometry of this.owned) geometry.dispose();
  }
}
