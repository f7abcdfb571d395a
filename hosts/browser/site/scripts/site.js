// Starts the site, unless `check.js` has found that this browser cannot run it.

import { connect } from "./client.js";
import { navigate } from "./navigation.js";
import { keepOffline } from "./updates.js";

if (document.getElementById("loading")?.hidden === false) {
  connect();
  await navigate();
  // Where it is allowed, this keeps a browser from clearing the data to make room. Some ask their user.
  addEventListener("submit", () => void navigator.storage.persist?.(), { once: true });
  if ("serviceWorker" in navigator) await keepOffline();
}
