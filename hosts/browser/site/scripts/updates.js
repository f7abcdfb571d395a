// Has the site kept for use offline, and offers a new version once it is wholly here.

import { ROOT } from "./protocol.js";

export async function keepOffline() {
  const { serviceWorker } = navigator;
  const notice = /** @type {HTMLElement} */ (document.getElementById("update"));
  let isControlled = serviceWorker.controller !== null;
  serviceWorker.addEventListener("controllerchange", () => {
    // The first version that is kept is the one that is running already.
    if (isControlled) location.reload();
    isControlled = true;
  });
  const kept = isControlled && (await serviceWorker.getRegistration());
  const isOwn = kept && kept.scope === ROOT.href;
  const registration = isOwn
    ? kept
    : await serviceWorker.register(new URL("service-worker.js", ROOT), { updateViaCache: "none" });
  const offer = () => (notice.hidden = !(registration.waiting && serviceWorker.controller));
  const watch = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", watch);
  watch();
  offer();
  // A page on a home screen may go weeks without a load. Offline, there is simply no news.
  const lookForNews = () => void registration.update().catch(() => {});
  document.addEventListener("visibilitychange", lookForNews);
  if (isOwn) lookForNews();
  for (const button of notice.querySelectorAll("p button"))
    button.addEventListener("click", () => registration.waiting?.postMessage("take over"));
}
