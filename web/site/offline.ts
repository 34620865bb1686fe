// Keeps the whole site for use without a network. A new release installs in the background, and is
// what the next page to load gets: see public/newest-release.js.

import { changeAddress } from "../kit/history.ts";

const isKept =
  import.meta.env.PROD && "serviceWorker" in navigator && location.protocol !== "file:";
/** The page tidies away a link that it cannot read, which a new release may be able to. */
const arrivedAt = location.href;

export function keepOffline(): void {
  if (!isKept) return;
  const register = async (): Promise<void> => {
    // The first game's own files go first.
    await document.querySelector("phosphor-arcade")?.ready.catch(() => {});
    await navigator.serviceWorker.register("./sw.js");
  };
  const start = (): void => void register().catch(() => {});
  if (document.readyState === "complete") start();
  else addEventListener("load", start);
}

/** Call this with whatever was wrong with the page's link. One from a later release then opens there. */
export function updateIfNeeded(error: { code?: string }): void {
  // Without a network, the page goes on saying what the link needs.
  if (isKept && error.code === "newer-version") openInNewRelease().catch(() => {});
}

async function openInNewRelease(): Promise<void> {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration?.update();
  const installing = registration?.installing;
  if (installing) await new Promise((done) => installing.addEventListener("statechange", done));
  // The page's script is named after its content, and so tells one release from another.
  const script = document.querySelector("script[type=module]")?.getAttribute("src") ?? "";
  const newest = await fetch("./");
  if (!newest.ok || (await newest.text()).includes(script)) return;
  // A player who has given up on the link and begun a game keeps it.
  const status = document.querySelector("phosphor-arcade")?.status();
  if (status && !status.demo && !status.paused) return;
  changeAddress((address) => {
    address.href = arrivedAt;
  });
  location.reload();
}
