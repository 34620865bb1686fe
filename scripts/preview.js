// The picture that a chat program shows under a link to the site. It is made from docs/games.png.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./install.js";

/** @param {import("playwright-core").Browser} browser */
export async function drawPreview(browser) {
  const games = readFileSync(join(ROOT, "docs/games.png"), "base64");
  const page = await browser.newPage({ viewport: { width: 1200, height: 630 } });
  await page.setContent(`
    <body style="margin: 0; height: 630px; display: grid; place-content: center; gap: 44px;
      background: #080c0e; color: #4fe3ff; font: 600 68px system-ui; text-align: center;
      letter-spacing: 0.16em; text-shadow: 0 0 24px">
      PHOSPHOR ARCADE <img width="1152" src="data:image/png;base64,${games}">`);
  await page.screenshot({ path: join(ROOT, "web/site/public/preview.jpg"), quality: 80 });
}
