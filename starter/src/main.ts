import { mount } from "phosphor-arcade/case";
import game from "./game.ts";

const arcade = mount(document.body, {
  game,
  finish: "graphite",
  links: true,
  createWorker: () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
});
arcade.focus();
