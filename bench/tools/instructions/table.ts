import { table } from "../../node/table.ts";
import { type Counts, meanMultiple, perUnit } from "../../scenes/result/counts.ts";
import { formatRate } from "../../scenes/result/words.ts";

/** As `docs/instructions.md` has it. */
export function tableOf(counts: Counts): string {
  const cpus = counts.cpus.map(({ name }) => name);
  const rows = counts.scenes.map((scene) => [
    `\`${scene.name}\``,
    scene.unit.replace(/s$/, ""),
    ...cpus.map((cpu) => formatRate(perUnit(scene, cpu))),
  ]);
  const means = cpus.map((cpu) => `**${meanMultiple(counts, cpu).toFixed(2)}**`);
  const all = [["Scene", "For one", ...cpus], ...rows, [`**Against ${cpus[0]}**`, "", ...means]];
  const note = `The last row is a geometric mean over the scenes. The tools were ${counts.tools}.`;
  return `${table(all)}\n\n${note}`;
}
