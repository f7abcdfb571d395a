// Asks the app for a page, whichever tab's worker has it, and does what a browser does for a server:
// it keeps cookies, names its languages and follows redirects.

import { SITE, join } from "./protocol.js";

/** @typedef {import("./protocol.js").AppRequest} AppRequest */
/** @typedef {import("./protocol.js").AppAnswer} AppAnswer */
/** @typedef {{route: string, status: number, headers: Headers, body: Blob}} Answer `route` is where it led. */

/** After this many milliseconds without an answer, a tab says whom it waits for. */
const PATIENCE = 8000;
const COOKIE_PREFIX = `${SITE} cookie `;

/** @type {Map<string, {request: AppRequest, resolve: (answer: AppAnswer) => void, reject: (error: Error) => void}>} */
const unanswered = new Map();
/** @type {(message: import("./protocol.js").Message) => void} */
let say;

/** @type {Worker | undefined} This tab's own, which may be waiting for the lock. */
let worker;
let isLeading = false;

/** @param {string} id */
const notice = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

function endWorker() {
  worker?.terminate();
  worker = undefined;
  isLeading = false;
}

/** The next request tries again, with a new worker. @param {string} cause */
function giveUp(cause) {
  endWorker();
  unanswered.forEach(({ reject }) => reject(new Error(cause)));
}

function startWorker() {
  if (worker) return;
  worker = new Worker(new URL("app-worker.js", import.meta.url), { type: "module" });
  worker.addEventListener("message", (/** @type {MessageEvent<import("./protocol.js").News>} */ { data: news }) => {
    if (news.kind === "leading") isLeading = true;
    if (news.kind === "unable") giveUp(news.cause);
    if (news.kind === "crashed") {
      endWorker();
      startWorker();
    }
  });
  worker.addEventListener("error", (event) => giveUp(event.message ?? "app-worker.js"));
}

export function connect() {
  say = join((message) => {
    if (message.kind === "answer") unanswered.get(message.id)?.resolve(message.answer);
    if (message.kind === "failure") unanswered.get(message.id)?.reject(new Error(message.cause));
    if (message.kind !== "ready") return;
    if (message.wasDamaged) notice("damaged").hidden = false;
    // The worker before this one, if there was one, went with its tab.
    unanswered.forEach(({ request }, id) => say({ kind: "request", id, request }));
  });
  addEventListener("pagehide", () => unanswered.forEach((_, id) => say({ kind: "abandon", id })));
  // A frozen tab would keep the lock, and answer nobody.
  document.addEventListener("freeze", endWorker);
}

/**
 * @param {AppRequest} request
 * @returns {Promise<AppAnswer>}
 */
async function exchange(request) {
  const id = crypto.randomUUID();
  startWorker();
  const impatience = setTimeout(() => (notice("held-up").hidden = isLeading), PATIENCE);
  try {
    return await new Promise((resolve, reject) => {
      unanswered.set(id, { request, resolve, reject });
      say({ kind: "request", id, request });
    });
  } finally {
    unanswered.delete(id);
    clearTimeout(impatience);
    notice("held-up").hidden = true;
  }
}

function cookies() {
  const kept = Object.entries(localStorage).filter(([key]) => key.startsWith(COOKIE_PREFIX));
  return kept.map(([, pair]) => pair).join("; ");
}

/** @param {string} header */
function keepCookie(header) {
  const [pair] = header.split(";");
  localStorage.setItem(COOKIE_PREFIX + pair.split("=")[0], pair);
}

/**
 * Gets a route or, with a form, posts to it.
 * @param {string} route
 * @param {BodyInit | null} [form]
 * @returns {Promise<Answer>}
 */
export async function ask(route, form) {
  // A response encodes a form just as a request would, and names its media type.
  const encoded = new Response(form);
  const contentType = encoded.headers.get("content-type") ?? "";
  const answer = await exchange({
    method: form ? "POST" : "GET",
    route: route.split("#")[0],
    headers: ["cookie", cookies(), "accept-language", navigator.languages.join(","), "content-type", contentType],
    body: new Uint8Array(await encoded.arrayBuffer()),
  });
  const headers = new Headers();
  for (let index = 0; index < answer.headers.length; index += 2) {
    const [name, value] = answer.headers.slice(index, index + 2);
    if (name === "set-cookie") keepCookie(value);
    else headers.append(name, value);
  }
  const redirect = headers.get("location");
  if (redirect) return ask(redirect);
  const body = new Blob([answer.body], { type: headers.get("content-type") ?? "" });
  return { route, status: answer.status, headers, body };
}
