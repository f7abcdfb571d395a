// Says what this browser lacks, if it lacks anything. It is no module, so that it runs where those do not.

{
  const show = (/** @type {string} */ id) => document.getElementById(id)?.removeAttribute("hidden");
  const features = {
    WebAssembly: "WebAssembly" in window,
    "Web Workers": "Worker" in window,
    "Web Locks": "locks" in navigator,
    BroadcastChannel: "BroadcastChannel" in window,
    "Origin Private File System": "storage" in navigator && "getDirectory" in navigator.storage,
    Dialog: "HTMLDialogElement" in window,
  };
  const lacking = Object.entries(features).flatMap(([name, isThere]) => (isThere ? [] : [name]));
  if (navigator.language.startsWith("es")) document.documentElement.lang = "es";
  if (!isSecureContext || location.protocol === "file:") {
    show("insecure");
  } else if (lacking.length > 0) {
    document.getElementById("lacking")?.append(lacking.join(", "));
    show("unsupported");
  } else {
    show("loading");
  }
}
