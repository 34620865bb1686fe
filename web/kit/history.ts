// Keeps the browser's history and the page in agreement. Only this file writes to the history.
//
// A visit to a page has one entry, and a second above it once something has lain over the page.
// A move between those two closes what is open and leaves the address alone. A move to any other
// entry, such as a link pasted over the address, loads the page that it names.

interface Entry {
  /** The same in both entries of a visit. */
  visit: number;
  isUpper: boolean;
}

interface Layer {
  element: Element;
  close(): void;
}

/** Where the page is, and what it shows. Unset in a host's page, whose history is its own. */
let here: (Entry & { address: string }) | undefined;
/** The topmost is last. Some may have been closed in other ways. */
let layers: Layer[] = [];
let isOpeningAddress = false;

/** For the site's own pages. */
export function followHistory(): void {
  const { visit = Math.random(), isUpper = false } = (history.state ?? {}) as Partial<Entry>;
  write("replaceState", { visit, isUpper }, location.href);
  addEventListener("popstate", ({ state }: { state: Entry | null }) => {
    if (!here || state?.visit !== here.visit) return location.reload();
    const wentBack = here.isUpper && !state.isUpper;
    write("replaceState", state, here.address);
    if (wentBack) closeTopLayer();
  });
}

/** Makes the address say what the page now shows, with no load and no new entry. */
export function changeAddress(change: (address: URL) => void): void {
  // After a move to another visit, the page is about to load again.
  if (!here || history.state?.visit !== here.visit) return;
  const address = new URL(here.address);
  change(address);
  if (address.href !== here.address) write("replaceState", here, address.href);
}

/** For a page that turns into another without a load. Back then brings the first one back. */
export function pushAddress(address: string): void {
  layers = [];
  write("pushState", { visit: Math.random(), isUpper: false }, address);
}

/** It leaves a host's page alone, and also one that could not be fetched again just now. */
export async function reloadOwnPage(): Promise<void> {
  const answer =
    here && (await fetch(here.address, { method: "HEAD", cache: "no-store" }).catch(() => {}));
  if (answer?.ok) location.reload();
}

/**
 * Until `element` closes or leaves the page, Back calls `close`. Its entry then stays in the
 * history, to be stepped over later: going back at once would race with a link just followed.
 */
export function closeOnBack(element: Element, close: () => void): void {
  if (!here) return;
  layers = layers.filter((layer) => layer.element !== element && isOpen(layer));
  layers.push({ element, close });
  if (!isOpeningAddress) addUpperEntry();
}

/** Opens what the address itself names. Back from that leads to wherever the link was. */
export async function openFromAddress(open: () => Promise<void>): Promise<void> {
  isOpeningAddress = true;
  try {
    await open();
  } finally {
    isOpeningAddress = false;
  }
}

function closeTopLayer(): void {
  layers = layers.filter(isOpen);
  const top = layers.pop();
  // With nothing left to close, this Back was meant for the page.
  if (top) top.close();
  else history.back();
  if (layers.some(isOpen)) addUpperEntry();
}

/** A dialog that has closed stays in the page until the browser's next frame. */
function isOpen({ element }: Layer): boolean {
  return element.isConnected && (element as Partial<HTMLDialogElement>).open !== false;
}

function addUpperEntry(): void {
  if (here && !here.isUpper) write("pushState", { ...here, isUpper: true }, here.address);
}

function write(how: "pushState" | "replaceState", entry: Entry, address: string): void {
  const { visit, isUpper } = entry;
  history[how]({ visit, isUpper }, "", address);
  here = { visit, isUpper, address: location.href };
}
