import { Game } from "../../core/game";
import { Hash } from "../../core/hash";
import { Outline } from "../../core/outline";
import { Rules, register } from "../../core/rules";
import { drawArcade } from "./arcade/draw";
import { hashArcade } from "./arcade/hash";
import { inspectArcade } from "./arcade/inspect";
import { pilotArcade } from "./arcade/pilot";
import { beginArcade, stepArcade } from "./arcade/play";
import { ARCADE_BYTES, Arcade } from "./arcade/state";
import { HEAD_BYTES } from "./base";
import { SWARF_ID, SwarfField } from "./contract";
import { drawSwarf } from "./draw";
import { hashSwarf } from "./hash";
import { inspectSwarf } from "./inspect";
import { pilotSwarf } from "./pilot";
import { beginSwarf, stepSwarf } from "./play";
import { SHAPES } from "./shapes";
import { SWARF_BYTES, Swarf } from "./state";
import { validateArcade, validateSwarf } from "./validate";

function isArcade(game: Game): bool {
  return game.setting(SwarfField.waves) > 0;
}

/** The manual's rules are in this folder, and the arcade rules in `arcade/`. */
class SwarfRules extends Rules {
  blockBytes(): usize {
    assert(
      max(offsetof<Swarf>(), offsetof<Arcade>()) <= HEAD_BYTES,
      "Swarf's fields overlap its parts",
    );
    return max(SWARF_BYTES, ARCADE_BYTES);
  }
  outlines(): StaticArray<Outline> {
    return SHAPES;
  }
  begin(game: Game): void {
    if (isArcade(game)) beginArcade(changetype<Arcade>(game));
    else beginSwarf(changetype<Swarf>(game));
  }
  step(game: Game): void {
    if (isArcade(game)) stepArcade(changetype<Arcade>(game));
    else stepSwarf(changetype<Swarf>(game));
  }
  validate(game: Game): void {
    if (ASC_NO_ASSERT) return;
    if (isArcade(game)) validateArcade(changetype<Arcade>(game));
    else validateSwarf(changetype<Swarf>(game));
  }
  pilot(game: Game): i32 {
    if (isArcade(game)) return pilotArcade(changetype<Arcade>(game));
    return pilotSwarf(changetype<Swarf>(game));
  }
  draw(game: Game): void {
    if (isArcade(game)) drawArcade(changetype<Arcade>(game));
    else drawSwarf(changetype<Swarf>(game));
  }
  hash(game: Game, hash: Hash): void {
    if (isArcade(game)) hashArcade(changetype<Arcade>(game), hash);
    else hashSwarf(changetype<Swarf>(game), hash);
  }
  inspect(game: Game): void {
    if (isArcade(game)) inspectArcade(changetype<Arcade>(game));
    else inspectSwarf(changetype<Swarf>(game));
  }
}

register(SWARF_ID, new SwarfRules());
