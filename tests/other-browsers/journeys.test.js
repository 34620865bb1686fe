// The main ways through the site, the workshop and a host's page, by real keys and clicks.

import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { afterEach, beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { ROOT, serve } from "../support/command.js";
import { BROWSERS } from "./drivers.js";

const ARCADE = 'document.querySelector("phosphor-arcade")';
const STATUS = `${ARCADE}.status()`;
const inCase = (selector) => `${ARCADE}.shadowRoot.querySelector("${selector}")`;

/** Runs in the page. The middle of the last control whose words begin so, brought into view. */
function middleOf(words) {
  const roots = [document, document.querySelector("phosphor-arcade")?.shadowRoot ?? document];
  const control = roots
    .flatMap((root) => [...root.querySelectorAll("a, button, label")])
    .filter((it) => it.offsetWidth > 0)
    .findLast((it) => (it.ariaLabel ?? it.textContent).includes(words));
  control.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = control.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

describe.each(BROWSERS)("in %s", (name, launch) => {
  let browser;
  // After Back and Forward, Puppeteer never hears of the next load in Firefox.
  beforeEach(async () => {
    browser = await launch();
  });
  afterEach(() => browser.close());

  const sees = (expression) => expect.poll(() => browser.run(expression));
  const shoot = async (title) =>
    writeFileSync(join(ROOT, `build/${name}-${title}.png`), await browser.screenshot());
  const press = async (...keys) => {
    for (const key of keys) for (const down of [true, false]) await browser.key(key, down);
  };
  const click = async (words) => {
    const place = `(${middleOf})(${JSON.stringify(words)})`;
    await sees(place).toHaveLength(2);
    await browser.drag([await browser.run(place)]);
  };
  const later = (statement) => browser.run(`void setTimeout(() => ${statement})`);

  test("from the front page a game is played, left, and found again; Back closes its menu", async () => {
    await browser.go(await serve("--port", "0"));
    await sees(STATUS).toMatchObject({ demo: true });
    await shoot("front");
    await browser.run("window.isFirstLoad = true");
    await click("Swarf");
    await sees(`location.search && ${ARCADE}.setup().game`).toBe("swarf");
    await press("Enter");
    await sees(`!${STATUS}.demo && ${STATUS}.tick`).toBeGreaterThan(30);
    await later("history.back()");
    // A front page from the cache loads afresh. WebKit's driver hangs if Forward cuts that short.
    await sees("!window.isFirstLoad && document.body.className").toBe("front-page");
    await sees(STATUS).toMatchObject({ demo: true });
    await later("history.forward()");
    await sees(STATUS).toMatchObject({ demo: false, paused: true });
    const { tick } = await browser.run(STATUS);
    await later("location.reload()");
    await sees(`performance.getEntriesByType("navigation")[0].type`).toBe("reload");
    await sees(STATUS).toMatchObject({ demo: false, paused: true, tick });

    await click("Menu");
    await click("Settings");
    await shoot("menu");
    await later("history.back()");
    await sees(`!${inCase(".sheet")}`).toBe(true);
    await press("p");
    await sees(`${STATUS}.tick`).toBeGreaterThan(tick + 5);
  });

  test("a record is signed, and its replay is watched and outlives a reload", async () => {
    await browser.go(`${await serve("--port", "0")}?game=bouscule&seed=3`);
    await sees(`${ARCADE}.setup().game`).toBe("bouscule");
    await browser.run(`${ARCADE}.update({ rules: "modern", balls: 1, speed: 2 })`);
    await sees(`${ARCADE}.setup().balls`).toBe(1);
    await press("Space");
    await sees(STATUS).toMatchObject({ demo: false });
    await browser.run(`${ARCADE}.send({ x: 0 })`);
    await sees(`${inCase("input:focus")}.type`).toBe("text");
    await press(..."susan");
    await sees(`${inCase("input:focus")}.value`).toBe("susan");
    await press("Enter");
    await click("Watch");
    await sees("location.hash").toContain("#replay=");
    await later("location.reload()");
    await sees(`performance.getEntriesByType("navigation")[0].type`).toBe("reload");
    await sees(`${inCase(".status")}.textContent`).toBe("Replay");
    await shoot("viewer");
  });

  test.each(["board", "stage"])("a %s is drawn, tried, found again and shared", async (kind) => {
    const total = 'document.querySelector(".total").textContent';
    const address = `${await serve("--port", "0")}?workshop=${kind}`;
    await browser.go(address);
    await sees(total).toBe("Total 0");
    const { x, y, width, height } = await browser.run(
      'document.querySelector(".grid > svg").getBoundingClientRect().toJSON()',
    );
    await browser.drag([0.3, 0.6].map((share) => [x + width * share, y + height * 0.3]));
    await sees(total).not.toBe("Total 0");
    const drawn = await browser.run(total);
    await shoot(kind);

    await click("Try");
    await sees(`!${STATUS}.demo && ${STATUS}.tick`).toBeGreaterThan(0);
    await press("Space");
    await sees(STATUS).toMatchObject({ phase: "playing" });
    await press("Escape");
    await sees(`!${ARCADE}`).toBe(true);
    await browser.go(`${address}&again`);
    await sees(total).toBe(drawn);

    await click("Save");
    await click("Share this level");
    const link = 'document.querySelector("dialog [readonly]").value';
    await sees(link).toContain("#level=");
    await browser.go(await browser.run(link));
    await sees(`!${STATUS}.demo && ${STATUS}.tick`).toBeGreaterThan(0);
    await click("Edit");
    await sees(total).toBe(drawn);
  });

  test("the script tag plays on a scaled Latin-1 page, and keeps its keys from it", async () => {
    const page = `<!doctype html><script src="${await serve("--port", "0")}phosphor-arcade.js"></script>
      <div style="transform: scale(0.6)"><phosphor-arcade game="swarf" lang="fr"></phosphor-arcade></div>
      <script>heard = ""; document.onkeydown = ({ key }) => { heard += key; };</script>`;
    const server = createServer((_, response) =>
      response.writeHead(200, { "content-type": "text/html; charset=iso-8859-1" }).end(page),
    );
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => server.close().closeAllConnections());
    await browser.go(`http://127.0.0.1:${server.address().port}/`);
    await sees(`${ARCADE}.setup().game`).toBe("swarf");
    await click("Jouer");
    await sees(`!${STATUS}.demo && ${STATUS}.tick`).toBeGreaterThan(5);
    await press("ArrowRight", "Space", "z", "h");
    await click("Réglages");
    expect(await browser.run("heard")).toBe("z");
  });
});
