import { Game } from "../../core/game";
import { Hash } from "../../core/hash";
import { Outline } from "../../core/outline";
import { Rules, register } from "../../core/rules";
import { hashArcade } from "../../court/arcade";
import { COURT_SHAPES } from "../../court/shapes";
import { BLOCKBUSTER_ID, STAGE_CELLS } from "./contract";
import { drawBlockbuster } from "./draw";
import { inspectBlockbuster, saveBlockbuster } from "./inspect";
import { pilotBlockbuster } from "./pilot";
import { beginBlockbuster, isBetweenStages, stepBlockbuster } from "./play";
import { BLOCKBUSTER_BYTES, Blockbuster } from "./state";
import { validateBlockbuster } from "./validate";

class BlockbusterRules extends Rules {
  blockBytes(): usize {
    return BLOCKBUSTER_BYTES;
  }
  outlines(): StaticArray<Outline> {
    return COURT_SHAPES;
  }
  begin(game: Game): void {
    beginBlockbuster(changetype<Blockbuster>(game));
  }
  step(game: Game): void {
    stepBlockbuster(changetype<Blockbuster>(game));
  }
  validate(game: Game): void {
    if (!ASC_NO_ASSERT) validateBlockbuster(changetype<Blockbuster>(game));
  }
  pilot(game: Game): i32 {
    return pilotBlockbuster(changetype<Blockbuster>(game));
  }
  draw(game: Game): void {
    drawBlockbuster(changetype<Blockbuster>(game));
  }
  inspect(game: Game): void {
    inspectBlockbuster(changetype<Blockbuster>(game));
  }
  save(head: Game): bool {
    const game = changetype<Blockbuster>(head);
    if (isBetweenStages(game)) saveBlockbuster(game);
    return isBetweenStages(game);
  }
  hash(head: Game, hash: Hash): void {
    const game = changetype<Blockbuster>(head);
    game.hashCourt(hash);
    hash.float(game.launchSpeed);
    hash.float(game.shrinkage);
    hash.float(game.expansion);
    hash.float(game.nextExpansion);
    hash.float(game.unclipped);
    hash.int(game.stage);
    hash.int(game.multiplier);
    hash.int(game.lastBusted);
    hash.bytes(game.codes, STAGE_CELLS);
    hash.bytes(game.hits, STAGE_CELLS);
    hash.bytes(game.restored, STAGE_CELLS);
    if (!game.isArcade) return;
    hashArcade(game, hash);
    hash.int(i32(game.chainRewarded));
  }
}

register(BLOCKBUSTER_ID, new BlockbusterRules());
