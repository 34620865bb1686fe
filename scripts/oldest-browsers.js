// The oldest browsers that the arcade runs in. The builds, the site's notice and the check in
// tests/package/oldest-browsers.test.js all read this list.

export const OLDEST = { Safari: "15.4", Chrome: "87", Firefox: "98" };

/** The list, as bundlers name their targets. */
export const TARGETS = Object.entries(OLDEST).map(([name, from]) => name.toLowerCase() + from);

/**
 * For builds that go straight to a browser. Given `TARGETS`, the bundler would turn every private
 * field into a WeakMap, for the sake of class syntax that we do not use.
 */
export const BROWSER_TARGETS = { target: "es2022", cssTarget: TARGETS };

/** The list, as a sentence names it. */
export const IN_WORDS = Object.entries(OLDEST)
  .map((browser) => browser.join(" "))
  .join(", ");
