import { expect, test } from "vitest";
import { readZip } from "../../../dist/formats.js";
import { drop, fingerOn } from "../../support/arcade.js";
import { PHONE } from "../../support/browser.js";
import { DESK, openWorkshop, visit, workshopOn } from "./support.js";

test("a board has CREATION's keys, and a digit on a filled cell only beeps", async () => {
  const countBeeps = () => {
    window.beeps = 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (...when) {
      window.beeps++;
      start.apply(this, when);
    };
  };
  const shop = await openWorkshop("board", { before: (page) => page.addInitScript(countBeeps) });
  const beeps = () => shop.page.evaluate(() => window.beeps);
  await shop.keys("Left Up 4 Right");
  // The 7 of a French keyboard, unshifted.
  await shop.page.dispatchEvent(".grid", "keydown", { key: "è", code: "Digit7" });
  expect([await shop.corner(3, 1), await shop.total(), await beeps()]).toEqual([
    ["470"],
    "Total 95",
    0,
  ]);
  await expect.poll(() => shop.keys("1").then(beeps)).toBeGreaterThan(0);
  expect([await shop.corner(3, 1), await shop.line()]).toEqual([
    ["470"],
    "This cell is taken. E erases it.",
  ]);
  await shop.keys("Shift+E 1");
  expect(await shop.corner(3, 1)).toEqual(["410"]);
  await shop.drag([0, 0], [0, 0]);
  expect(await shop.corner(3, 1)).toEqual(["110"]);

  await shop.keys("Space");
  expect(await shop.total()).toBe("Total 0");
  await shop.keys("Control+z Control+z Control+Shift+z");
  expect(await shop.corner(3, 1)).toEqual(["110"]);
  await shop.keys("g");
  await shop.page.keyboard.type("mine");
  expect((await shop.downloadBy(() => shop.keys("Enter"))).name).toBe("MINE.TBL");
  await shop.keys("c");
  await shop.page.getByRole("dialog", { name: "Open" }).waitFor();
  await shop.keys("Escape q");
  await shop.page.getByRole("link", { name: "Make a board" }).click();
  await shop.page.getByText("Total 4", { exact: true }).waitFor();
});

test("a key that is still held as a trial ends does nothing to the board", async () => {
  const shop = await openWorkshop("board");
  const { keyboard } = shop.page;
  await shop.keys("8 Right 2 t");
  await shop.page.locator("phosphor-arcade").evaluate((it) => it.ready);
  await keyboard.down("Space");
  await shop.button("‹ Back to the editor").click();
  // A second `down` is the key repeating.
  await keyboard.down("Space");
  await keyboard.up("Space");
  for (let repeats = 0; repeats < 2; repeats++) await keyboard.down("ArrowRight");
  await shop.keys("Right 1");
  await expect.poll(() => shop.corner(5, 1)).toEqual(["82001"]);
});

test("keys that are typed while the workshop loads are not lost", async () => {
  let release;
  const typed = new Promise((resolve) => {
    release = resolve;
  });
  const before = (page) => page.route(/\/page-.*js/, (route) => typed.then(() => route.continue()));
  const page = await visit("site/?workshop=board", { ...DESK, before });
  for (const key of ["3", "ArrowRight", "5"]) await page.keyboard.press(key);
  release();
  expect(await (await workshopOn(page, "board")).corner(3, 1)).toEqual(["350"]);
});

test("the mouse works each tool, and each stroke is one step to undo", async () => {
  const shop = await openWorkshop("board");
  await shop.button("Rectangle").click();
  await shop.drag([0, 0], [2, 2]);
  await shop.button("Line").click();
  await shop.drag([0, 2], [2, 0], "right");
  await shop.page.getByRole("radio", { name: /Target 5/ }).click();
  await shop.button("Fill").click();
  await shop.drag([2, 2], [2, 2]);
  const drawn = ["1100", "1050", "0550"];
  expect(await shop.corner(4, 3)).toEqual(drawn);

  await shop.button("Select and move").click();
  await shop.drag([0, 0], [2, 2]);
  await shop.drag([1, 1], [2, 0]);
  expect(await shop.corner(4, 3)).toEqual(["0110", "0105", "0055"]);
  await shop.button("Flip ↔").click();
  expect(await shop.corner(4, 3)).toEqual(["0011", "0501", "0550"]);
  await shop.keys("Control+z Control+z");
  expect(await shop.corner(4, 3)).toEqual(drawn);

  await shop.keys("Space p m");
  await shop.drag([0, 0], [1, 0]);
  expect(await shop.corner(40, 1)).toEqual([`55${"0".repeat(36)}55`]);
});

test("two fingers zoom and draw nothing, and a tap then finds its cell", async () => {
  const shop = await openWorkshop("board", PHONE);
  const session = await shop.page.context().newCDPSession(shop.page);
  const [x, y] = await shop.placeOf(20, 9);
  const spread = (gap) => [0, 1].map((id) => ({ id, x: x + (id ? gap : -gap), y }));
  const send = (type, touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await send("touchStart", spread(20).slice(0, 1));
  await send("touchStart", spread(20));
  await send("touchMove", spread(60));
  await send("touchEnd", []);
  const width = async () => (await shop.page.locator(".grid > svg").boundingBox()).width;
  await expect.poll(width).toBeGreaterThan(900);
  const finger = await fingerOn(shop.page);
  await finger.down(...(await shop.placeOf(22, 10)));
  await finger.up();
  await expect.poll(shop.total).toBe("Total 2");
  expect((await shop.level()).rows[10].indexOf("1")).toBe(22);
});

test("a stage's problems are marked as it is drawn, and stop a trial", async () => {
  const shop = await openWorkshop("stage");
  const marks = async () => (await shop.page.getAttribute(".faults", "d")).split("z").length - 1;
  expect(await shop.problems()).toEqual(["Nothing to clear: add a plain or barred brick."]);
  await shop.keys("1 Right Shift+A Right Shift+A t");
  expect([await shop.problems(), await marks()]).toEqual([["An absorber needs an emitter."], 2]);
  expect(await shop.line()).toBe("Stage 1 is not ready. An absorber needs an emitter.");
  await shop.keys("Right ^ Right \\");
  expect([await shop.problems(), (await shop.level()).rows[40][0]]).toEqual([[], "#"]);
  await shop.keys("Space");
  await shop.page.reload();
  await expect.poll(shop.problems).toEqual(["No launchpad: place one."]);
  expect(await shop.corner(7, 2)).toEqual(["#######", "#1AA^  "]);
});

test("a stage has a name, walls, and a pallet no longer than its radius", async () => {
  const shop = await openWorkshop("stage");
  const { page } = shop;
  const enter = async (name, text) => {
    await page.getByRole("spinbutton", { name }).fill(text);
    await shop.keys("Enter");
  };
  const arc = await page.getAttribute(".arc", "d");
  await page.getByLabel("Name", { exact: true }).pressSequentially("Top 1");
  await shop.keys("Enter Control+z");
  expect((await shop.level()).name).toBe("");
  await shop.keys("Control+y");
  await enter("Half-length", "500");
  await enter("Curve radius", "-3");
  expect(await shop.line()).toContain("must be a whole number");
  await page.getByLabel("Left wall").uncheck();
  expect(await shop.level()).toMatchObject({ name: "Top 1", pallet: 500, radius: 500 });
  expect(
    (await shop.level()).rows
      .map(([code]) => code)
      .join("")
      .trim(),
  ).toBe("/");
  expect(await page.getAttribute(".arc", "d")).not.toBe(arc);
});

test("patterns are drawn or typed, and travel in a set's zip and link", async () => {
  const shop = await openWorkshop("board");
  const { page } = shop;
  const data = page.getByLabel(/^DATA/);
  const enter = (text) => data.fill(text).then(() => shop.keys("Enter"));
  await shop.keys("1");
  await shop.button("Patterns…").click();
  await enter("1, 2, 3, 4, 5, 6, 7, 8");
  await shop.button("Row 1, dot 1").click();
  await shop.keys("Right Space");
  await enter("140 DATA 208,9,9,9,9,9,9,9,9,213,0,0,0,0,0,0,0,255");
  await page.getByRole("radio", { name: "Ball" }).check({ force: true });
  await enter("7,7,7,7,7,7,7,7");
  await enter("1,2,3,4,5,6,7,256");
  expect(await page.getByRole("alert").textContent()).toContain("eight numbers");
  const { patterns } = await shop.draft();
  expect([0, 2, 7, 12].map((at) => patterns[at].join())).toEqual([
    "193,2,3,4,5,6,7,8",
    "9,9,9,9,9,9,9,9",
    "0,0,0,0,0,0,0,255",
    "7,7,7,7,7,7,7,7",
  ]);

  await shop.keys("Escape s");
  await page.getByLabel("Names that the original expects").selectOption("TABLERO");
  const zip = await shop.downloadBy(() => shop.button("Download the set as a zip").click());
  expect(readZip(zip.bytes).map(({ name }) => name)).toEqual(["TABLERO1.TBL", "PATTERNS.BAS"]);
  await shop.button("Share the set").click();
  const friend = await visit(await shop.link());
  await friend.getByRole("button", { name: "Edit" }).click();
  const theirs = await workshopOn(friend, "board");
  expect((await theirs.draft()).patterns).toEqual(patterns);
  await theirs.keys("Control+z");
  expect((await theirs.draft()).patterns).toBeUndefined();
  await drop(friend, [zip]);
  await expect.poll(async () => (await theirs.draft()).patterns).toEqual(patterns);
});
