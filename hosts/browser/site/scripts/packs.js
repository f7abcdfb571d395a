// The files of the bundled packs, for the app's module and the jobs'.

/**
 * The engine cannot wait for a promise, and a worker may block. A failure ends the worker, and the next tries again.
 * @param {string} path
 */
export function fetchPackFile(path) {
  const request = new XMLHttpRequest();
  request.open("GET", new URL(`../packs/${path}`, import.meta.url), false);
  request.overrideMimeType("text/plain; charset=utf-8");
  request.send();
  if (request.status !== 200) throw new Error(`packs/${path} could not be fetched: ${request.status}`);
  return request.responseText;
}
