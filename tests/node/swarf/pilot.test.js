import { expect, test } from "vitest";
import { seeds } from "../../support/play.js";
import { fresh } from "./support.js";

test("the pilot's looking ahead leaves no trace in events or in other games", () => {
  const [alone, crowded, other] = [fresh(5), fresh(5), fresh(6)];
  const { events } = alone.watch(900);
  const interleaved = seeds(900).flatMap(() => {
    other.autoplay(1);
    return crowded.watch(1).events;
  });
  expect(interleaved).toEqual(events);
  expect(crowded.hash()).toBe(alone.hash());
});
