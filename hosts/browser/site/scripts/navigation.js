// Follows links and sends forms as a browser would, but without leaving the page, whose worker has the app.

import { startPage } from "../assets/scripts/main.js";
import { morph } from "../assets/scripts/morph.js";
import { loadPagesBy } from "../assets/scripts/turns.js";
import { addressOf, readPage, routeOf } from "./addresses.js";
import { ask } from "./client.js";
import { keepRemembering, recall, remember } from "./memory.js";

/** @typedef {"push" | "restore" | "refresh"} Arrival By a link or a form; by history or a load; by a timer. */

const notices = /** @type {HTMLElement} */ (document.getElementById("site-notices"));
/** Counts the visits, so that a slow answer never replaces the page of a later one. */
let latest = 0;
let isPosting = false;
/** The route on show, without its fragment. */
let shown = "";
/** @type {ReturnType<typeof setTimeout> | undefined} */
let refresh;

const currentRoute = () => routeOf(location.href) ?? "/";
const withoutFragment = (/** @type {string} */ route) => route.split("#")[0];

/** @param {import("./client.js").Answer} answer */
function download({ route, headers, body }) {
  const named = headers.get("content-disposition")?.match(/filename="(.*)"/)?.[1];
  const name = decodeURIComponent(named ?? route.split("/").at(-1) ?? "");
  // As plain bytes, it cannot be opened as a page of this origin.
  const href = URL.createObjectURL(new Blob([body], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {Document} page */
function loadStyles(page) {
  const isLoaded = (/** @type {Element} */ link) =>
    document.querySelector(`link[href$="${link.getAttribute("href")?.split("/").at(-1)}"]`);
  const links = [...page.querySelectorAll("link[rel=stylesheet]")].filter((link) => !isLoaded(link));
  document.head.append(...links);
  const settled = (/** @type {Element} */ link) =>
    new Promise((resolve) => ["load", "error"].forEach((event) => link.addEventListener(event, resolve)));
  return Promise.all(links.map(settled));
}

/**
 * @param {Document} page
 * @param {Arrival} arrival
 */
function show(page, arrival) {
  const isFirst = shown === "";
  shown = withoutFragment(currentRoute());
  document.documentElement.lang = page.documentElement.lang;
  document.title = page.title;
  document.body.replaceChildren(...page.body.children, notices);
  startPage();
  if (!isFirst) {
    // A screen reader notices a new page only when the focus moves into it.
    const main = /** @type {HTMLElement} */ (document.querySelector("main"));
    main.tabIndex = -1;
    main.focus({ preventScroll: true });
    main.addEventListener("blur", () => main.removeAttribute("tabindex"), { once: true });
  }
  if (arrival === "restore" && recall()) return;
  const anchor = document.getElementById(location.hash.slice(1));
  if (anchor) anchor.scrollIntoView();
  else scrollTo(0, 0);
}

/**
 * @param {string} route
 * @param {Arrival} arrival
 * @param {BodyInit} [form]
 */
async function visit(route, arrival, form) {
  const own = ++latest;
  clearTimeout(refresh);
  const answer = await ask(route, form);
  // An uploaded picture must never be read as a page.
  const isPage = answer.body.type.startsWith("text/html") && !answer.headers.has("content-disposition");
  if (!isPage) return download(answer);
  const page = await readPage(answer.body);
  await loadStyles(page);
  if (own !== latest) return;
  // A refused form is shown where it was filled in, since its own address may take no `GET`.
  const isRefused = form && answer.status >= 400;
  if (arrival === "push" && (isRefused || answer.route !== currentRoute())) {
    remember();
    history.pushState(null, "", isRefused ? location.href : addressOf(answer.route));
  }
  const seconds = answer.headers.get("refresh");
  const [main, next] = [document, page].map((root) => root.querySelector("main"));
  // While the page waits, its buttons stay the same elements, so that no tap is lost.
  if (arrival === "refresh" && seconds && main && next) morph(main, next);
  else show(page, arrival);
  if (seconds) refresh = setTimeout(() => void go(answer.route, "refresh"), 1000 * Number(seconds));
}

/** @type {typeof visit} */
async function go(route, arrival, form) {
  const notice = /** @type {HTMLElement} */ (notices.querySelector("#unavailable"));
  document.documentElement.setAttribute("aria-busy", "true");
  try {
    await visit(route, arrival, form);
    notice.hidden = true;
  } catch (error) {
    document.getElementById("loading")?.remove();
    notice.querySelector("#cause")?.replaceChildren(error instanceof Error ? error.message : String(error));
    notice.hidden = false;
  }
  document.documentElement.removeAttribute("aria-busy");
}

/** @param {MouseEvent} event */
function follow(event) {
  const link = event.target instanceof Element ? event.target.closest("a[href]") : null;
  const isPlain = !(event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey);
  if (!isPlain || !(link instanceof HTMLAnchorElement) || link.getAttribute("href")?.startsWith("#")) return;
  const route = routeOf(link.href);
  if (!route) return;
  event.preventDefault();
  void go(route, "push");
}

/** @param {SubmitEvent} event */
async function submit(event) {
  const form = event.target;
  if (event.defaultPrevented || !(form instanceof HTMLFormElement)) return;
  event.preventDefault();
  const route = routeOf(form.getAttribute("action") ?? location.href) ?? "/";
  const data = new FormData(form, event.submitter);
  const fields = new URLSearchParams([...data].map(([name, value]) => [name, String(value)]));
  if ((event.submitter?.getAttribute("formmethod") ?? form.method) === "get") {
    const { pathname, hash } = new URL(route, location.href);
    return go(`${pathname}?${fields}${hash}`, "push");
  }
  if (isPosting) return;
  isPosting = true;
  await go(route, "push", form.enctype === "multipart/form-data" ? data : fields);
  isPosting = false;
}

/** Shows the page of the present address, and each one after it. */
export function navigate() {
  loadPagesBy(async (address, request) => {
    const answer = await ask(routeOf(address) ?? "/", request.body);
    return { page: await readPage(answer.body), address: addressOf(answer.route), ok: answer.status < 400 };
  });
  // These listen on the window, and so hear only after the app's own scripts have had their say.
  addEventListener("click", follow);
  addEventListener("submit", submit);
  const isShown = () => withoutFragment(currentRoute()) === shown;
  // Following a link within the page makes an entry that remembers nothing.
  addEventListener("popstate", ({ state }) => (state || !isShown()) && void go(currentRoute(), "restore"));
  keepRemembering(isShown);
  for (const button of notices.querySelectorAll("button.close"))
    button.addEventListener("click", () => button.parentElement?.setAttribute("hidden", ""));
  return go(currentRoute(), "restore");
}
