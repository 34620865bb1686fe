// Compiled against the installed package, as a host's page would be.

import { mount } from "phosphor-arcade";
import { createTube, path } from "phosphor-arcade/tube";
import { connect } from "phosphor-arcade/worker";

mount(document.body, { game: "bouscule", rules: "1990" }).hooks({
  over: (it) => it.score.toFixed(),
});
document.querySelector("phosphor-arcade")?.status().paused.valueOf();
// @ts-expect-error There is no such finish.
mount(document.body, { finish: "tartan" });
createTube(document.createElement("canvas")).draw(path(0, 0, 1, 1), { x: 1 });
await connect({ createWorker: () => new Worker("worker.js") });
// @ts-expect-error That is no worker.
await connect({ createWorker: () => "worker.js" });
