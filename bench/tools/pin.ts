// `npm run bench:pin`: renews the pinned hashes, after a change that was meant to alter a scene.

import { writeFileSync } from "node:fs";
import { loadEngines } from "../scenes/engines.ts";
import { PINNED_HASHES } from "../scenes/pins.ts";
import { hashOf } from "../scenes/portable/digest.ts";
import { SCENES } from "../scenes/portable/list.ts";
import { settled } from "../scenes/portable/scene.ts";

loadEngines().then((engines) => {
  const pins: Record<string, string> = {};
  for (const scene of SCENES) {
    const [hash, other = hash] = engines.map((engine) =>
      hashOf(settled(scene.start(engine), scene).outcome()),
    );
    if (hash !== other) throw new Error(`the two builds disagree on ${scene.name}`);
    if (hash !== PINNED_HASHES[scene.name]) console.log(`${scene.name} is now ${hash}`);
    pins[scene.name] = hash;
  }
  writeFileSync("bench/scenes/pins.json", `${JSON.stringify(pins, null, 2)}\n`);
});
