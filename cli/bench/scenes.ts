import { SCENES } from "../../bench/scenes/portable/list.ts";
import type { Scene } from "../../bench/scenes/portable/scene.ts";
import { quote } from "../../common/base/errors.ts";

/** No names means every scene. `others` are names that the caller knows, and that are no scenes. */
export function scenesNamed(names: string[], others: string[] = []): readonly Scene[] {
  const known = [...SCENES.map(({ name }) => name), ...others];
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined) {
    throw new Error(`there is no scene ${quote(unknown)}; the scenes are ${known.join(", ")}`);
  }
  return names.length === 0 ? SCENES : SCENES.filter(({ name }) => names.includes(name));
}
