// The workshop's desk, with no browser.

import { vi } from "vitest";
import { deviceWith } from "./device.js";

vi.stubGlobal("location", { search: "" });
/** The names of the Web Locks that are held. Clear it to close every tab. */
export const heldLocks = new Set();
const locks = {
  async request(name, { ifAvailable }, use) {
    if (ifAvailable) return use([...heldLocks].some((it) => it.name === name) ? null : { name });
    const lock = { name };
    heldLocks.add(lock);
    await use(lock);
    heldLocks.delete(lock);
  },
};
vi.stubGlobal("navigator", { languages: ["en"], locks });
export const { KINDS } = await import("../../web/games/workshops.ts");
export const { Desk } = await import("../../web/workshop/desk.ts");
export const { listDrafts } = await import("../../web/workshop/draft-keeper.ts");

export async function deskOn(kind, items) {
  const device = await deviceWith(items);
  return [new Desk(kind, device.store), device];
}
