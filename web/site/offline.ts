/**
 * Keeps the whole site for use without a network. A new release installs beside the old one and
 * takes over only when every tab of it is closed, so no game is interrupted, and a script always
 * gets the wasm that it was built with.
 */
export function keepOffline(): void {
  if (!import.meta.env.PROD || !/^https?:$/.test(location.protocol)) return;
  const register = async (): Promise<void> => {
    // The first game's own files go first.
    await document.querySelector("phosphor-arcade")?.ready.catch(() => {});
    await navigator.serviceWorker?.register("./sw.js");
  };
  const start = (): void => void register().catch(() => {});
  if (document.readyState === "complete") start();
  else addEventListener("load", start);
}
