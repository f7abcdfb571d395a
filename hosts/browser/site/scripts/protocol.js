// What tabs and the app's worker say to each other.

/** @typedef {{method: string, route: string, headers: string[], body: Uint8Array}} AppRequest */
/** @typedef {{status: number, headers: string[], body: Uint8Array<ArrayBuffer>}} AppAnswer */
/**
 * Headers are listed flat: each name, and then its value.
 * @typedef {{kind: "request", id: string, request: AppRequest}
 *   | {kind: "abandon", id: string}
 *   | {kind: "ready", wasDamaged: boolean}
 *   | {kind: "answer", id: string, answer: AppAnswer}
 *   | {kind: "failure", id: string, cause: string}} Message
 */

/**
 * What a worker tells its own tab: that it has the data, that it has crashed, or why it could not start.
 * @typedef {{kind: "leading"} | {kind: "crashed"} | {kind: "unable", cause: string}} News
 */

/** The site's folder on its host. */
export const ROOT = new URL("..", import.meta.url);

/** Names all that this copy of the site keeps or shares, apart from another's on the same host. */
export const SITE = `golpe${encodeURIComponent(ROOT.pathname)}`;

/**
 * Joins the channel that every tab and the app's worker are on, and gives the way to speak on it.
 * @param {(message: Message) => void} hear
 * @returns {(message: Message) => void}
 */
export function join(hear) {
  const channel = new BroadcastChannel(SITE);
  channel.addEventListener("message", ({ data }) => hear(data));
  return (message) => channel.postMessage(message);
}
