import { Game } from "../../core/game";
import { Hash } from "../../core/hash";
import { Outline } from "../../core/outline";
import { Rules, register } from "../../core/rules";
import { hashArcade } from "../../court/arcade";
import { MOST_BALLS } from "../../court/court";
import { COURT_SHAPES } from "../../court/shapes";
import { BOARD_CELLS, BOUSCULE_ID } from "./contract";
import { pilotBouscule } from "./pilot";
import { beginBouscule, canSave, stepBouscule } from "./play";
import { drawBouscule, inspectBouscule, saveBouscule } from "./show";
import { BOUSCULE_BYTES, Bouscule } from "./state";
import { validateBouscule } from "./validate";

class BousculeRules extends Rules {
  blockBytes(): usize {
    return BOUSCULE_BYTES;
  }
  outlines(): StaticArray<Outline> {
    return COURT_SHAPES;
  }
  begin(game: Game): void {
    beginBouscule(changetype<Bouscule>(game));
  }
  step(game: Game): void {
    stepBouscule(changetype<Bouscule>(game));
  }
  validate(game: Game): void {
    if (!ASC_NO_ASSERT) validateBouscule(changetype<Bouscule>(game));
  }
  pilot(game: Game): i32 {
    return pilotBouscule(changetype<Bouscule>(game));
  }
  draw(game: Game): void {
    drawBouscule(changetype<Bouscule>(game));
  }
  inspect(game: Game): void {
    inspectBouscule(changetype<Bouscule>(game));
  }
  save(head: Game): bool {
    const game = changetype<Bouscule>(head);
    if (canSave(game)) saveBouscule(game);
    return canSave(game);
  }
  hash(head: Game, hash: Hash): void {
    const game = changetype<Bouscule>(head);
    game.hashCourt(hash);
    hash.int(game.board);
    hash.int(game.earlierTotal);
    hash.int(game.clears);
    hash.int(game.served);
    hash.int(game.ballX);
    hash.int(game.ballY);
    hash.int(game.stepX);
    hash.int(game.stepY);
    hash.int(game.racket);
    hash.int(game.typed);
    hash.bytes(game.codes, BOARD_CELLS);
    if (!game.isArcade) return;
    hashArcade(game, hash);
    hash.int(game.qualifying);
    hash.bytes(game.fuses, BOARD_CELLS);
    for (let index = 0; index < MOST_BALLS; index++) hash.int(game.ball(index).ploughTicks);
  }
}

register(BOUSCULE_ID, new BousculeRules());
