// Firefox and WebKit behind one small interface: go, run, key, drag, screenshot and close.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";

export async function firefox(extraPrefsFirefox) {
  const executablePath = spawnSync("which", ["firefox-esr"], { encoding: "utf8" }).stdout.trim();
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, extraPrefsFirefox });
  const page = await browser.newPage();
  return {
    go: (address) => page.goto(address),
    run: (expression) => page.evaluate(expression),
    key: (name, down) => page.keyboard[down ? "down" : "up"](name === "Space" ? " " : name),
    async drag([from, to = from]) {
      await page.mouse.move(...from);
      await page.mouse.down();
      await page.mouse.move(...to);
      await page.mouse.up();
    },
    screenshot: async () => Buffer.from(await page.screenshot()),
    close: () => browser.close(),
  };
}

const WEBDRIVER_KEYS = {
  Enter: "\ue006",
  Escape: "\ue00c",
  Space: " ",
  ArrowLeft: "\ue012",
  ArrowRight: "\ue014",
};

async function webkit() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  const driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
    // Xvfb has no GPU, and Mesa 22's stand-in for one crashes if several threads use it.
    env: {
      ...process.env,
      WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1",
      LP_NUM_THREADS: "0",
    },
  });
  let base = `http://127.0.0.1:${port}/session`;
  const send = async (path, body, method = body ? "POST" : "GET") => {
    const { value } = await (
      await fetch(base + path, { method, body: JSON.stringify(body) })
    ).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  // The driver takes a moment to listen.
  const begin = (tries) =>
    send("", { capabilities: {} }).catch((error) => {
      if (tries > 0) return sleep(200).then(() => begin(tries - 1));
      process.kill(-driver.pid);
      throw error;
    });
  const { sessionId } = await begin(150);
  base += `/${sessionId}`;
  return {
    go: (url) => send("/url", { url }),
    run: (expression) => send("/execute/sync", { script: `return ${expression}`, args: [] }),
    key(name, down) {
      const actions = [{ type: down ? "keyDown" : "keyUp", value: WEBDRIVER_KEYS[name] ?? name }];
      return send("/actions", { actions: [{ type: "key", id: "keys", actions }] });
    },
    drag([from, to = from]) {
      const move = ([x, y]) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y) });
      const [down, up] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
      const actions = [move(from), down, move(to), up];
      return send("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
    screenshot: async () => Buffer.from(await send("/screenshot"), "base64"),
    close: () => send("", undefined, "DELETE").finally(() => process.kill(-driver.pid)),
  };
}

export const BROWSERS = Object.entries({ firefox, webkit });
