import { Closable } from "../../common/base/closable.ts";
import { ArcadeError, quote } from "../../common/base/errors.ts";
import { hashText } from "../../common/base/hash.ts";
import { checkTicks, packInput, plainInput, plainInputs } from "../../common/engine/input.ts";
import type {
  Advance,
  AdvanceOptions,
  Bookmark,
  Game,
  GameEvent,
  Input,
  Status,
} from "../../common/engine/types.ts";
import type { Session } from "./session.ts";

/** The public face of a session. Every argument is checked before anything changes. */
export class LocalGame extends Closable<Session> implements Game {
  constructor(session: Session, onClose: () => void) {
    super("game", session, onClose);
  }

  step(input: Input, ticks = 1): void {
    const session = this.live;
    const word = packInput(plainInput(input));
    session.attempt(() => {
      for (let left = checkTicks(ticks); left > 0 && session.play(word); ) left--;
    });
  }

  advance(inputs: readonly Input[], options?: AdvanceOptions): Advance {
    const session = this.live;
    const words = plainInputs(inputs).map(packInput);
    return show(session, words.length, (index) => session.play(words[index]), options);
  }

  autoplay(ticks: number): void {
    const session = this.live;
    session.attempt(() => {
      for (let left = checkTicks(ticks); left > 0 && session.playPilot(); ) left--;
    });
  }

  watch(ticks: number, options?: AdvanceOptions): Advance {
    const session = this.live;
    return show(session, checkTicks(ticks), () => session.playPilot(), options);
  }

  status(): Status {
    return this.live.status();
  }

  inspect(): object {
    return this.live.simulation.inspect();
  }

  hash(): string {
    return hashText(this.live.hash());
  }

  save(): object {
    const { simulation, setup } = this.live;
    const save = simulation.save?.();
    if (save) return save;
    throw new ArcadeError("cannot-save", `${setup.game} has no saves; keep its replay`);
  }

  replay(): Uint8Array {
    return this.live.replay();
  }

  bookmark(): Bookmark | undefined {
    return this.live.bookmark();
  }

  skipTo(bookmark: Bookmark, inputs: readonly Input[]): boolean {
    const session = this.live;
    const words = plainInputs(inputs).map(packInput);
    const isWhole = [bookmark?.state, bookmark?.checkpoints].every(
      (list) => Array.isArray(list) && list.every(Number.isInteger),
    );
    return isWhole && bookmark.tick === words.length && session.skipTo(bookmark, words);
  }
}

function show(
  session: Session,
  ticks: number,
  play: (index: number) => boolean,
  options: AdvanceOptions | undefined,
): Advance {
  const { simulation } = session;
  const from = options?.from;
  if (from !== undefined && from !== session.tick) {
    const message = `the inputs follow tick ${quote(from)}, but the game is at ${session.tick}`;
    throw new ArcadeError("out-of-step", message);
  }
  return session.attempt(() => {
    const events: GameEvent[] = [];
    for (let index = 0; index < ticks && play(index); index++) {
      simulation.readEvents(session.tick, events);
    }
    const frame = simulation.frame(session.tick, options?.recycle?.figures?.buffer);
    return { frame, events, status: session.status() };
  });
}
