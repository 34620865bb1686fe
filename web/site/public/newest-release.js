// Part of the service worker. A browser lets a new worker in only when every tab has closed, but the
// new release's files are in the cache as soon as it has installed. So each page that loads gets the
// newest release, and tabs that are already open go on fetching the files of their own.

const { scope } = self.registration;
const PAGE = `${scope}index.html`;

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const [path] = request.url.split(/[?#]/);
  const answer = (cached) => event.respondWith(cached.then((it) => it ?? fetch(request)));
  if (path === scope || path === PAGE) answer(newestPage());
  // An asset's name holds a hash of its content, so it cannot be taken for another release's.
  else if (path.startsWith(`${scope}assets/`)) answer(caches.match(request, { ignoreVary: true }));
});

/** A release's page is cached after its assets, so one that is only half installed is not chosen. */
async function newestPage() {
  const cache = await caches.open(`workbox-precache-v2-${scope}`);
  // Each release's has its own query, and they come in the order that they were cached.
  const pages = await cache.matchAll(PAGE, { ignoreSearch: true, ignoreVary: true });
  return pages[pages.length - 1];
}
