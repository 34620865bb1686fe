// Every screen of the site, as one tour. The tests beside this file take it, so a screen that is
// added here is held to all their rules. Selectors name no words, so they serve in any language.

import { writeLink } from "../../../common/games/files.ts";
import { GAME_NAMES } from "../../../common/games/list.ts";
import { board } from "../../node/bouscule/support.js";
import { drop } from "../../support/arcade.js";
import { fixture } from "../../support/originals.js";

/** As long as a name may be, with nowhere to break it. */
export const LONG_NAME = "W".repeat(200);

const PICTURE = {
  name: `${LONG_NAME}.svg`,
  bytes: Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"><path d="M0 0h99v99H0"/></svg>'),
};
const LINK = writeLink({ name: LONG_NAME, boards: [board([18, 10, 8], [0, 0, 8])] });

const key = (action) => `[data-action=${action}]`;
const ending = (action) => `[data-ending=${action}]`;
const onArcade = (page, act, value) => page.locator("phosphor-arcade").evaluate(act, value);

const turnTo = (options) => (page) =>
  onArcade(page, (it, options) => it.update(options) ?? it.ready, options);

/** It leaves a best score for the front page. */
async function scoreInSwarf(page) {
  await turnTo({ game: "swarf" })(page);
  await onArcade(page, (it) => {
    const stop = it.hooks({ score: () => it.pause() ?? it.send({}) ?? stop() });
    it.start();
    it.send({ fire: true });
  });
}

/** Plays a short game to its end, with some points. */
async function lose(page) {
  await turnTo({ rules: "modern", balls: 1, speed: 2, seed: 3 })(page);
  await onArcade(page, (it) => it.start() ?? it.send({ x: 0, fire: true }));
}

async function nameSave(page) {
  await page.keyboard.insertText(LONG_NAME);
  await page.keyboard.press("Enter");
}

const tabs = ["help", "scores", "library", "settings"].map((name, at) => ({
  name: `the menu's ${name}`,
  tap: `.tab-list > :nth-child(${at + 2})`,
  shows: { help: ".legend", scores: ".terms", library: ".holdings", settings: ".keys" }[name],
}));

const menu = (name, ...inside) => ({
  name,
  tap: key("menu"),
  shows: ".tabbed",
  inside,
  closer: ".tabs .close",
});

const sheet = (name, tap) => ({ name, tap, shows: "dialog", closer: "dialog .body > .icon" });
const action = (place) => `.actions > :nth-child(${place})`;

/**
 * A screen is reached from the one before: by loading `path`, by a `tap`, or by what `reach` does.
 * It is there once it `shows` something. One that lies over the page has a `closer`, which is
 * tapped after the screens `inside` it.
 */
export const SCREENS = [
  ...GAME_NAMES.map((game, at) => ({
    name: game,
    ...(at === 0 ? { path: `?game=${game}` } : { reach: turnTo({ game }) }),
    shows: ".bar p:not(:empty)",
  })),
  { name: "a paused game", reach: scoreInSwarf, shows: "[data-lamp=amber]" },
  { name: "Embed", tap: ".bar button", shows: ".embed", closer: ".embed button:not(.main)" },

  { name: "Shotblast", reach: turnTo({ game: "shotblast" }), shows: ".lcd" },
  { name: "a notice", reach: (page) => drop(page, [PICTURE]), shows: ".notice p" },
  {
    name: "the pictures that would leave",
    tap: ".bar button",
    shows: ".gallery",
    closer: "dialog:has(.gallery) button:not(.main)",
  },
  menu("the menu, with a picture", ...tabs),

  { name: "Le Bouscule Tout", reach: turnTo({ game: "bouscule" }), shows: key("map") },
  { name: "the map", tap: key("map"), shows: ".map", closer: ".tabs .close" },
  { name: "the ending", reach: lose, shows: ending("watch") },
  { name: "sharing", tap: ending("share"), shows: ".share", closer: ".share .close" },
  menu("the menu, with a score", tabs[1]),
  { name: "its replay", tap: ending("watch"), shows: ".viewer" },
  { name: "no replay", tap: ".viewer > :last-child", shows: key("start") },
  {
    name: "the viewer",
    reach: (page) =>
      drop(page, [{ name: "a.replay", bytes: fixture("replays/bouscule-modern.replay") }]),
    shows: ".viewer",
    inside: [{ name: "the viewer, stepping", tap: ".viewer > :nth-child(4)", shows: ".viewer" }],
    closer: ".viewer > :last-child",
    escapePauses: true,
  },

  { name: "a link's page", path: LINK, shows: `${key("save")}:enabled` },
  { name: "a save's name", tap: key("save"), shows: ".sheet input", closer: ".tabs .close" },
  { name: "a name to fill in", tap: key("save"), shows: ".sheet input" },
  { name: "a saved game", reach: nameSave, shows: `${key("load")}:enabled` },
  menu("the menu, with a save"),
  { name: "the saves", tap: key("load"), shows: ".sheet [data-first]" },
  { name: "a loaded game", tap: ".sheet [data-first]", shows: ".running" },
  { name: "a kept link", tap: ".trial-bar > :nth-child(4)", shows: ".trial-bar p:not(:empty)" },

  { name: "the board editor", tap: ".trial-bar > :nth-child(5)", shows: ".grid" },
  { name: "a trial", tap: action(1), shows: ".running", closer: ".trial-bar button" },
  sheet("the editor's Open", action(3)),
  sheet("the editor's Save", action(4)),
  sheet("the editor's keys", action(5)),
  sheet("the patterns", ".panels section:first-child .row > :last-child"),
  { name: "the stage editor", path: "?workshop=stage", shows: ".grid" },

  { name: "the Library", path: "?library", shows: ".holdings li" },
  { name: "the front page", path: "?", shows: ".about small:not([hidden])" },
  { name: "Peen", path: "?game=peen", shows: ".bar p:not(:empty)" },
  { name: "the page for makers", path: "?make", shows: ".spot .lcd" },
  { name: "the benchmark", path: "?bench", shows: "h2" },
];
