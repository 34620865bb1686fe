// From a blank grid to a friend's screen, with one way of working throughout.

import { expect, test } from "vitest";
import { readBoard, readStage, readZip } from "../../../dist/formats.js";
import { arcadeOn, fingerOn, storedOn } from "../../support/arcade.js";
import { ADDRESS, PHONE } from "../../support/browser.js";
import { openWorkshop, visit, workshopOn } from "./support.js";

const FILES = { board: "TABLEAU1.TBL", stage: "stage0" };
const READERS = { board: readBoard, stage: readStage };

async function expectPlay(page, serve) {
  const arcade = arcadeOn(page);
  await arcade.ready();
  await arcade.until({ demo: false, phase: "ready" });
  await serve(arcade);
  await arcade.until({ demo: false, phase: "playing" });
}

test.each([
  ["board", "8 Right 2 Down l Enter Right Right Enter", ["8200", "0222"], "Total 120"],
  ["stage", "Shift+M Right a Down 3 l Enter Right Enter", ["####", "#Ma ", "# 33"], "Total 12"],
])(
  "by keys alone, a %s is made, tried, saved, loaded and shared",
  async (kind, keys, corner, total) => {
    const shop = await openWorkshop(kind);
    const { page } = shop;
    await shop.keys(keys);
    expect(await shop.corner(4, corner.length)).toEqual(corner);
    expect(await shop.total()).toBe(total);
    const [{ rows }, stored] = [await shop.level(), await shop.stored()];

    await shop.keys("t");
    await expectPlay(page, () => shop.keys("Space"));
    await shop.keys("Escape");
    await expect.poll(() => page.locator("phosphor-arcade").count()).toBe(0);
    expect(await shop.stored()).toEqual(stored);

    const file = await shop.downloadBy(() => shop.keys("s Enter"));
    expect([file.name, READERS[kind](file.bytes).rows]).toEqual([FILES[kind], rows]);
    await shop.keys("Delete");
    expect((await shop.level()).rows).not.toEqual(rows);
    await shop.pickBy(() => shop.keys("o Enter"), file);
    expect((await shop.level()).rows).toEqual(rows);

    await shop.keys("s");
    await shop.tabTo(shop.button("Share this level"));
    await shop.keys("Enter");
    const friend = await visit(await shop.link());
    await expectPlay(friend, async () => {
      expect(await storedOn(friend)).toEqual({});
      await friend.keyboard.press("Space");
    });
    const edit = friend.getByRole("button", { name: "Edit" });
    while (!(await edit.evaluate((it) => it.matches(":focus"))))
      await friend.keyboard.press("Shift+Tab");
    await friend.keyboard.press("Enter");
    expect((await (await workshopOn(friend, kind)).level()).rows).toEqual(rows);
  },
);

test.each([
  ["board", /Target 3/, ["00000", "00000", "03333"], "Serve"],
  ["stage", /Barred 3/, ["#####", "#    ", "#3333"], "Launch"],
])(
  "by touch alone, a %s is made, tried, saved, loaded and shared",
  async (kind, brick, corner, fire) => {
    const shop = await openWorkshop(kind, PHONE);
    const { page } = shop;
    const finger = await fingerOn(page);
    await page.getByRole("radio", { name: brick }).tap();
    await finger.down(...(await shop.placeOf(1, 2)));
    await finger.move(...(await shop.placeOf(4, 2)));
    await finger.up();
    await expect.poll(() => shop.corner(5, 3).catch(() => [])).toEqual(corner);
    const { rows } = await shop.level();

    await shop.button("Try").tap();
    await expectPlay(page, (arcade) => arcade.key(fire).tap());
    await shop.button("‹ Back to the editor").tap();

    await shop.button("Add").tap();
    await shop.button("Save").tap();
    const zip = await shop.downloadBy(() => shop.button("Download the set as a zip").tap());
    const names = kind === "board" ? ["TABLEAU1.TBL", "TABLEAU2.TBL"] : ["stage0", "stage1"];
    expect(readZip(zip.bytes).map(({ name }) => name)).toEqual(names);
    await shop.button("Close").tap();
    await shop.button("Delete").tap();
    await shop.button("Open").tap();
    await shop.pickBy(() => page.getByLabel("Open files…").tap(), zip);
    const { levels } = await shop.draft();
    expect([levels.length, levels[0].rows]).toEqual([2, rows]);

    await shop.button("Save").tap();
    await shop.button("Share the set").tap();
    const friend = await visit(await shop.link(), PHONE);
    await expectPlay(friend, (arcade) => arcade.key(fire).tap());
    await friend.getByRole("button", { name: "Keep", exact: true }).tap();
    const said = await friend.getByText("In the library").boundingBox();
    expect([said.x >= 0, said.x + said.width <= 360, said.width > 150]).toEqual([true, true, true]);
    const kept = await storedOn(friend);
    const sets = Object.keys(kept).filter((key) => key.includes(":set:"));
    const { $levels } = JSON.parse(kept[sets[0]]).setup[`${kind}s`];
    const { list } = JSON.parse(kept[`phosphor-arcade:levels:${$levels}`]);
    expect([list[0].rows, sets.length]).toEqual([rows, 1]);
  },
);

test.each([
  ["board", "8", "1990"],
  ["stage", "3", undefined],
])(
  "a %s keeps its maker's rules in a trial, a link, the library and an embed",
  async (kind, key, rules) => {
    const shop = await openWorkshop(kind);
    const { page } = shop;
    const rulesOnShow = () =>
      arcadeOn(page).element.evaluate((it) => it.ready.then(() => it.setup().rules));
    await shop.keys(key);
    if (rules) await page.getByLabel("Rules").selectOption(rules);
    await page.reload();
    await shop.button("Try").click();
    expect(await rulesOnShow()).toBe(rules);
    await shop.keys("Escape");

    await shop.button("Save").click();
    await shop.button("Share the set").click();
    const link = await shop.link();
    await page
      .getByRole("button", { name: /in the library/i })
      .first()
      .click();
    await shop.keys("Escape o");
    // A newcomer's own rules are the arcade's.
    await page.getByRole("button", { name: /^Play/ }).click();
    expect(await rulesOnShow()).toBe(rules);
    await page.getByRole("button", { name: "Embed" }).click();
    expect(await page.locator(".embed textarea").inputValue()).toContain(
      `"rules":"${rules ?? "classic"}"`,
    );

    await page.goto(ADDRESS + link);
    expect(await rulesOnShow()).toBe(rules);
    // The link's levels stay in the list while ours are played, and come back with their rules.
    const arcade = arcadeOn(page);
    const hasOwnLevels = () =>
      arcade.element.evaluate((it, field) => field in (it.setup() ?? { [field]: 0 }), `${kind}s`);
    await arcade.key("Menu").click();
    const list = arcade.element.getByRole("combobox");
    await list.selectOption("");
    await expect.poll(hasOwnLevels).toBe(false);
    await list.selectOption({ index: 1 });
    await expect.poll(() => list.inputValue()).toBe(":");
    expect([await rulesOnShow(), await hasOwnLevels()]).toEqual([rules, true]);
  },
);
