import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "./command.js";

/** Writes a cartridge in TypeScript, far from any copy of the package. */
export function cartridgeFile({ top = "", tick = "", draw = "", pilot = "" }) {
  const folder = scratchFolder();
  writeFileSync(join(folder, "pace.js"), `export const SPEED = 3; ${top}`);
  writeFileSync(
    join(folder, "game.ts"),
    `import { defineGame, type Play, sin } from "phosphor-arcade/game";
    import * as pace from "./pace.js";
    export default defineGame({
      name: "drift", version: 1, title: "Drift",
      start: () => ({ x: 0, seen: 0 }),
      tick(state, input, play: Play) {
        state.x = play.steer(state.x, pace.SPEED) + sin(play.random());
        if (play.pressed.fire) play.addScore(1);
        if (play.tick >= 37) { ${tick} }
      },
      draw(state, tube, play) { tube.write(Math.random(), Math.sin(state.x), 9); if (play.tick >= 37) { ${draw} } },
      pilot(state, play) { if (play.tick >= 37) { ${pilot} } return { fire: play.tick % 2 === 0 }; },
    });`,
  );
  return join(folder, "game.ts");
}
