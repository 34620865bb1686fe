import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { installWithApt, ROOT } from "./install.js";

const COMMANDS = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
];

const USUAL_PLACES = [
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
  "/opt/google/chrome/chrome",
  "/snap/bin/chromium",
  ...["PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"].flatMap((name) => {
    const folder = process.env[name];
    const programs = [
      "Google/Chrome/Application/chrome.exe",
      "Microsoft/Edge/Application/msedge.exe",
    ];
    return folder ? programs.map((program) => join(folder, program)) : [];
  }),
];

const UNWANTED_FEATURES = [
  // The address bar is made of web pages, which cost each new window a second of CPU.
  ...["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "PreloadTopChromeWebUI", "InitialWebUI"],
  // This list replaces Playwright's own, so it repeats those that matter here.
  ...["AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "PaintHolding"],
  ...["SuppressFullscreenFromUnfocusedView", "AvoidCorsURLLoaderRestartOnRedirect"],
  ...["HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "ThirdPartyStoragePartitioning"],
  ...["AimEnabled", "LensOverlay", "MediaRouter", "OptimizationHints", "PreconnectToSearch"],
  "NetworkTimeServiceQuerying",
];

/** Keeps the browser's own work out of tests and measurements. */
export const QUIET_FLAGS = ["--disable-quic", `--disable-features=${UNWANTED_FEATURES}`];

/** The path of a Chromium: from the `CHROMIUM` setting, PATH or the usual places. */
async function findChromium() {
  const setting = process.env.CHROMIUM;
  if (setting) return existsSync(setting) ? setting : fail(`CHROMIUM names no file: ${setting}`);
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = COMMANDS.flatMap((command) => folders.map((folder) => join(folder, command)));
  const { chromium } = await import("playwright-core");
  return [...onPath, ...USUAL_PLACES, chromium.executablePath()].find((path) => existsSync(path));
}

/** Finds a Chromium, or installs one, or exits saying how. */
export async function provideChromium() {
  let found = await findChromium();
  for (const installer of [
    () => installWithApt(["chromium", "fonts-liberation"]),
    installWithPlaywright,
  ]) {
    if (found) break;
    installer();
    found = await findChromium();
  }
  return found ?? fail("The browser tests need Chromium, and none could be found or installed.");
}

function installWithPlaywright() {
  console.error("Downloading Chromium with Playwright…");
  const cli = join(ROOT, "node_modules/playwright-core/cli.js");
  spawnSync(process.execPath, [cli, "install", "--no-shell", "chromium"], { stdio: "inherit" });
}

/**
 * @param {string} cause
 * @returns {never}
 */
function fail(cause) {
  console.error(cause);
  console.error("Install Chromium or Chrome (on Debian: sudo apt install chromium),");
  console.error("or set CHROMIUM to the path of its program.");
  process.exit(1);
}
