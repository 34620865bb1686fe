import { Game } from "../../core/game";
import { Hash } from "../../core/hash";
import { Outline } from "../../core/outline";
import { bookmark } from "../../core/output";
import { Rules, register } from "../../core/rules";
import { releaseWorld } from "../../physics/world/create";
import { World } from "../../physics/world/world";
import { SHOTBLAST_ID } from "./contract";
import { drawShotblast } from "./draw";
import { createField } from "./field";
import { hashShotblast } from "./hash";
import { inspectShotblast } from "./inspect";
import { pilotShotblast } from "./pilot";
import { beginShotblast, stepShotblast } from "./play";
import { skipToRound } from "./round";
import { SHAPES } from "./shapes";
import { Carried, SHOTBLAST_BYTES, Shotblast } from "./state";
import { validateShotblast } from "./validate";

class ShotblastRules extends Rules {
  blockBytes(): usize {
    return SHOTBLAST_BYTES;
  }
  outlines(): StaticArray<Outline> {
    return SHAPES;
  }
  acquire(game: Game): bool {
    return createField(changetype<Shotblast>(game));
  }
  release(game: Game): void {
    const world = load<usize>(changetype<usize>(game), offsetof<Shotblast>("world"));
    if (world) releaseWorld(changetype<World>(world));
  }
  begin(game: Game): void {
    beginShotblast(changetype<Shotblast>(game));
  }
  step(game: Game): void {
    stepShotblast(changetype<Shotblast>(game));
  }
  validate(game: Game): void {
    if (!ASC_NO_ASSERT) validateShotblast(changetype<Shotblast>(game));
  }
  pilot(game: Game): i32 {
    return pilotShotblast(changetype<Shotblast>(game));
  }
  draw(game: Game): void {
    drawShotblast(changetype<Shotblast>(game));
  }
  hash(game: Game, hash: Hash): void {
    hashShotblast(changetype<Shotblast>(game), hash);
  }
  inspect(game: Game): void {
    inspectShotblast(changetype<Shotblast>(game));
  }
  showBookmark(game: Game): i32 {
    const carried = changetype<Shotblast>(game).carried;
    bookmark.show(changetype<StaticArray<u8>>(carried), i32(offsetof<Carried>()));
    return carried.tick;
  }
  skipTo(game: Game, tick: i32, mark: usize, bytes: usize): bool {
    const carried = changetype<Carried>(mark);
    if (bytes !== offsetof<Carried>() || carried.tick !== tick) return false;
    return skipToRound(changetype<Shotblast>(game), carried);
  }
}

register(SHOTBLAST_ID, new ShotblastRules());
