import { configOf } from "./any-game.ts";
import type { Fields } from "./config.ts";

/** Those of a game's fields without which it would be another game. */
export function essentialsOf(common: Fields, given: Fields): Fields {
  const settled = (some: Fields): string => {
    try {
      return JSON.stringify(configOf({ ...common, ...some }));
    } catch {
      return "";
    }
  };
  const fields = { ...given };
  const whole = settled(fields);
  for (const name of Object.keys(fields)) {
    if (settled({ ...fields, [name]: undefined }) === whole) delete fields[name];
  }
  return fields;
}
