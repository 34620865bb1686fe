// Keeps the whole site for use without a network. A new release installs beside the one in use, and
// takes over when a page next loads. Other tabs go on as they are: see public/earlier-releases.js.

import { changeAddress } from "../kit/history.ts";

const isKept =
  import.meta.env.PROD && "serviceWorker" in navigator && location.protocol !== "file:";
/** The page tidies away a link that it cannot read, which a new release may be able to. */
const arrivedAt = location.href;
/** Chromium puts the change off for half a minute if a request comes in while it is making it. */
const QUIET_MS = 250;
const LONGEST_CHANGE_MS = 3000;

/** Resolves when the page may be shown: at once, unless a new release is waiting. */
export async function keepOffline(): Promise<void> {
  if (!isKept) return;
  // Where the browser forbids a service worker, the site works without.
  const registration = await registrationInUse().catch(() => {});
  if (registration && (await hasTakenOver(registration))) await reload();
  void register().catch(() => {});
}

/** Call this with whatever was wrong with the page's link. One from a later release then opens there. */
export function updateIfNeeded(error: { code?: string }): void {
  // Without a network, the page goes on saying what the link needs.
  if (isKept && error.code === "newer-version") fetchNewRelease().catch(() => {});
}

async function register(): Promise<void> {
  await pageLoaded();
  // The first game's own files go first.
  await document.querySelector("phosphor-arcade")?.ready.catch(() => {});
  await navigator.serviceWorker.register("./sw.js");
}

async function fetchNewRelease(): Promise<void> {
  const registration = await registrationInUse();
  if (!registration) return;
  await registration.update();
  if (registration.installing) await next(registration.installing, "statechange");
  if (!(await hasTakenOver(registration))) return;
  // A player who has given up on the link and begun a game keeps it.
  const isPlaying = document.querySelector("phosphor-arcade")?.status().demo === false;
  if (!isPlaying) await reload();
}

async function registrationInUse(): Promise<ServiceWorkerRegistration | undefined> {
  const { serviceWorker } = navigator;
  return serviceWorker.controller ? serviceWorker.getRegistration() : undefined;
}

async function hasTakenOver({ waiting }: ServiceWorkerRegistration): Promise<boolean> {
  if (!waiting) return false;
  const changed = next(navigator.serviceWorker, "controllerchange").then(() => true);
  await pageLoaded();
  await pause(QUIET_MS);
  waiting.postMessage({ type: "SKIP_WAITING" });
  return Promise.race([changed, pause(LONGEST_CHANGE_MS).then(() => false)]);
}

/** It never resolves, so nothing more is shown of this page. */
function reload(): Promise<never> {
  changeAddress((address) => {
    address.href = arrivedAt;
  });
  location.reload();
  return new Promise(() => {});
}

const next = (target: EventTarget, type: string): Promise<Event> =>
  new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));

const pageLoaded = async (): Promise<unknown> =>
  document.readyState === "complete" || next(window, "load");

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));
