import { join } from "node:path";
import { expect, test } from "vitest";
import { openGame } from "../support/arcade.js";
import { ADDRESS } from "../support/browser.js";
import { ROOT } from "../support/command.js";
import { engine } from "../support/play.js";
import { host, startOn, visit } from "./hosts.js";

const rows = Array.from({ length: 43 }, () => `#${" ".repeat(10)}#`);
rows[5] = "#1111111111#";
rows[38] = "/          #";
const STAGES = [{ name: "</script><p>*Rock* & 'roll' {{ 🎸 }}", pallet: 40, radius: 200, rows }];

async function snippetOn({ page }, label = "Embed") {
  await page.getByRole("button", { name: label }).click();
  return page.locator(".embed textarea").inputValue();
}

test("the snippet for one of our games is two tags, and Copy copies it", async () => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const arcade = await openGame("game=bouscule&finish=plum&lang=fr", { permissions });
  const { page, element } = arcade;
  await element.evaluate((it) => it.update({ rules: "modern" }) ?? it.ready);
  const snippet = await snippetOn(arcade, "Intégrer");
  expect(snippet.split("\n")).toEqual([
    `<script src="${new URL("phosphor-arcade.js", page.url())}"></script>`,
    '<phosphor-arcade game="bouscule" finish="plum">Ce jeu demande un navigateur plus r&#233;cent.</phosphor-arcade>',
  ]);
  await page.getByRole("button", { name: "Copier" }).click();
  await page.getByText("Copié.").waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(snippet);
  await page.keyboard.press("Escape");
  await expect.poll(() => page.locator(".embed").count()).toBe(0);
});

test("in Markdown, under the least policy, it plays the levels and rules of the replay on show", async () => {
  const arcade = await openGame("game=blockbuster#challenge=daily");
  const game = engine.start({ game: "blockbuster", seed: 1, stages: STAGES, balls: 7 });
  game.autoplay(60);
  await arcade.element.evaluate(
    (it, bytes) => it.watch(Uint8Array.from(bytes)),
    [...game.replay()],
  );
  const snippet = await snippetOn(arcade);
  expect(snippet).toContain('"rules":"classic"');
  expect(snippet).not.toMatch(/\{\{|[^\n -~]/);

  const page = await visit(
    await host(join(ROOT, "docs/examples/vite"), {
      // As CommonMark does: a line that starts with a tag it does not know is a paragraph.
      page: snippet.replace(/^<phosphor-arcade.*$/m, (line) => `<p>${line}</p>`),
      policy: `script-src ${ADDRESS} 'wasm-unsafe-eval'; worker-src blob:`,
    }),
  );
  const { element } = await startOn(page);
  expect(await element.evaluate((it) => it.setup())).toMatchObject({ stages: STAGES, balls: 7 });
  expect(await page.locator("body > p").count()).toBe(1);

  const refusal = (it) => it.setAttribute("config", "{balls") ?? it.ready.catch(String);
  expect(await element.evaluate(refusal)).toMatch(/config must be a JSON object/);
});
