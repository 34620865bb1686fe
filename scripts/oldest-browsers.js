// The oldest browsers that the arcade runs in. The builds, the site's notice and the check in
// tests/package/oldest-browsers.test.js all read this list.

export const OLDEST = { Safari: "15.4", Chrome: "87", Firefox: "98" };

/** The list, as bundlers name their targets. */
export const TARGETS = Object.entries(OLDEST).map(([name, from]) => name.toLowerCase() + from);

/** The list, as a sentence names it. */
export const IN_WORDS = Object.entries(OLDEST)
  .map((browser) => browser.join(" "))
  .join(", ");
