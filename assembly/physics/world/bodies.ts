import { Pointer } from "../../core/arrays";
import { BODY_BYTES, Body } from "./body";
import { POSE_SIZE, PoseField } from "./contract";
import { List } from "./list";
import { Parts, partBytes } from "./parts";
import { Roster } from "./roster";

/** With fewer loose bodies than one in this many, only their poses are listed again. */
const FEW_LOOSE = 16;

/** The bodies. A tick works only through those that are loose; `filing.ts` tells of the others. */
@unmanaged
export class Bodies {
  slots: List;
  freeSlots: List;
  all: Roster;
  loose: Roster;
  /** Those that may touch cells: the loose ones, and the filed ones that have cells near them. */
  grounded: Roster;
  /** A record of `PoseField` for each. */
  poses: List;
  /** And an i32: the points that it has left. */
  strengths: List;
  /** Whether more may have changed than the poses of loose bodies, since `listPoses`. */
  hasNewOrder: bool;
  hasLeavers: bool;
  /** Every list can hold this many. */
  room: i32;

  static bytes(): usize {
    return partBytes<Bodies>() + 4 * partBytes<List>() + 3 * Roster.bytes();
  }

  static create(parts: Parts): Bodies {
    const bodies = parts.take<Bodies>();
    bodies.slots = parts.list(BODY_BYTES);
    bodies.freeSlots = parts.list(sizeof<i32>());
    bodies.all = Roster.create(parts, bodies.slots);
    bodies.loose = Roster.create(parts, bodies.slots);
    bodies.grounded = Roster.create(parts, bodies.slots);
    bodies.poses = parts.list(POSE_SIZE * sizeof<f32>());
    bodies.strengths = parts.list(sizeof<i32>());
    return bodies;
  }

  get count(): i32 {
    return this.all.count;
  }

  /** In order of id. */
  at(place: i32): Body {
    return this.all.at(place);
  }

  find(id: i32): Body | null {
    const place = this.all.placeOf(id);
    return this.all.has(place, id) ? this.at(place) : null;
  }

  /** Adds a loose body, with nothing set but its id. */
  insert(id: i32): Body {
    const free = this.freeSlots;
    const slot = free.count > 0 ? this.slots.at(free.int(--free.count)) : this.slots.push<usize>();
    memory.fill(slot, 0, BODY_BYTES);
    const body = changetype<Body>(slot);
    body.id = id;
    this.all.add(body);
    this.loose.add(body);
    this.grounded.add(body);
    this.hasNewOrder = true;
    return body;
  }

  dropLeavers(): void {
    if (!this.hasLeavers) return;
    this.all.dropLeavers(this.freeSlots);
    this.loose.dropLeavers();
    this.grounded.dropLeavers();
    this.hasLeavers = false;
    this.hasNewOrder = true;
  }

  setStrength(body: Body, strength: i32): void {
    body.strength = strength;
    if (body.isFiled) this.strengths.setInt(this.all.placeOf(body.id), strength);
  }

  listPoses(): void {
    const loose = this.loose;
    this.poses.count = this.strengths.count = this.count;
    if (this.hasNewOrder || loose.count * FEW_LOOSE > this.count) {
      for (let place = 0; place < this.count; place++) this.listPose(place);
    } else {
      for (let place = 0; place < loose.count; place++)
        this.listPose(this.all.placeOf(loose.at(place).id));
    }
    this.hasNewOrder = false;
  }

  reserve(total: i32): bool {
    const forSlots = this.slots.reserve(total) && this.freeSlots.reserve(total);
    const forRosters = this.all.reserve(total) && this.loose.reserve(total);
    const forHost = this.poses.reserve(total) && this.strengths.reserve(total);
    return forSlots && forRosters && this.grounded.reserve(total) && forHost;
  }

  private listPose(place: i32): void {
    const body = this.at(place);
    const pose = changetype<Pointer<f32>>(this.poses.at(place));
    this.strengths.setInt(place, body.strength);
    pose[PoseField.id] = f32(body.id);
    pose[PoseField.outline] = f32(body.outline);
    pose[PoseField.x] = f32(body.to.x);
    pose[PoseField.y] = f32(body.to.y);
    pose[PoseField.angle] = f32(body.to.angle);
    pose[PoseField.scale] = f32(body.to.scale);
  }
}
