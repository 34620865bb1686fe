// Part of the service worker. A new release may take over while tabs of an earlier one are open,
// and those tabs may yet fetch their menu or another game. So their files are kept, and served.

const { scope } = self.registration;
const PREFIX = `earlier-release:${scope}:`;
const MOST_RELEASES = 2;

/** An asset's name holds a hash of its content, so any cache that has the name has the right file. */
const isAsset = ({ url }) => url.startsWith(`${scope}assets/`);

self.addEventListener("install", (event) => {
  if (self.registration.active) event.waitUntil(keepAssetsInUse());
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (!isAsset(request)) return;
  event.respondWith(caches.match(request, { ignoreVary: true }).then((it) => it ?? fetch(request)));
});

/** Workbox deletes them from its own cache as the new release takes over. */
async function keepAssetsInUse() {
  const names = await caches.keys();
  const kept = await caches.open(PREFIX + Date.now());
  for (const name of names.filter((it) => it.startsWith("workbox-precache"))) {
    const cache = await caches.open(name);
    for (const request of (await cache.keys()).filter(isAsset)) {
      await kept.put(request, await cache.match(request));
    }
  }
  const earlier = names.filter((name) => name.startsWith(PREFIX)).reverse();
  await Promise.all(earlier.slice(MOST_RELEASES - 1).map((name) => caches.delete(name)));
}
