// A static host has one page, so the app's route is the query of its address: `?/battles/1?from=0`.

import { ask } from "./client.js";
import { ROOT } from "./protocol.js";

/** @param {string} route */
export const addressOf = (route) => (route === "/" ? ROOT.pathname : `${ROOT.pathname}?${route}`);

/**
 * The route of an address, with its fragment, or nothing if the address is not the app's.
 * @param {string} address
 */
export function routeOf(address) {
  const { origin, pathname, search, hash } = new URL(address, location.href);
  if (origin !== ROOT.origin || pathname.replace(/index\.html$/, "") !== ROOT.pathname) return undefined;
  return (search.startsWith("?/") ? search.slice(1) : "/") + hash;
}

/**
 * An uploaded picture as a `data:` address. With a `blob:` one, an SVG would share the app's origin.
 * @param {string} route
 * @returns {Promise<string>}
 */
async function picture(route) {
  const reader = new FileReader();
  reader.readAsDataURL((await ask(route)).body);
  return new Promise((resolve) => reader.addEventListener("loadend", () => resolve(String(reader.result))));
}

/**
 * @param {ParentNode} root
 * @returns {Element[]} Every element, those in templates too.
 */
function elements(root) {
  const all = [...root.querySelectorAll("*")];
  return all.concat(
    all.flatMap((element) => (element instanceof HTMLTemplateElement ? elements(element.content) : [])),
  );
}

/**
 * Reads one of the app's pages, and gives each of its routes an address on this host.
 * @param {Blob} html
 */
export async function readPage(html) {
  const page = new DOMParser().parseFromString(await html.text(), "text/html");
  /** @type {Map<string, string>} */
  const pictures = new Map();
  for (const element of elements(page)) {
    for (const name of ["href", "action", "src"]) {
      const route = element.getAttribute(name);
      if (!route?.startsWith("/")) continue;
      if (route.startsWith("/assets/")) {
        element.setAttribute(name, ROOT.pathname + route.slice(1));
      } else if (name === "src") {
        const address = pictures.get(route) ?? (await picture(route));
        pictures.set(route, address);
        element.setAttribute(name, address);
      } else {
        element.setAttribute(name, addressOf(route));
      }
    }
  }
  return page;
}
