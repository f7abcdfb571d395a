// The built site on a plain file server, under a sub-path, with no special header.

import { once } from "node:events";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";

const PATH = "/games/golpe/";
const MEDIA_TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** Runs in the page. `fields` are pairs; one with a third part is a file of that name. */
async function askApp([route, fields, isMultipart]) {
  const { ask } = await import(new URL("scripts/client.js", location.href));
  const form = fields && (isMultipart ? new FormData() : new URLSearchParams());
  for (const [name, text, file] of fields ?? []) form.append(name, file ? new File([text], file) : text);
  const answer = await ask(route, form);
  return { ...answer, headers: Object.fromEntries(answer.headers), body: await answer.body.text() };
}

/** Runs in the page. */
function followLink(href) {
  document.querySelector("main").setAttribute("data-left", "");
  document.body.appendChild(Object.assign(document.createElement("a"), { href })).click();
}

export class Site {
  folder = mkdtempSync(join(tmpdir(), "golpe-"));
  /** A copy of the site, which a test may change. */
  files = join(this.folder, "site");
  address = "";
  /** The file of each request so far. */
  served = [];
  pages = [];

  constructor() {
    cpSync(process.env.GOLPE_SITE, this.files, { recursive: true });
  }

  async start() {
    this.server = createServer(async (request, response) => {
      const path = new URL(request.url, "http://localhost").pathname.replace(/\/$/, "/index.html");
      const file = join(this.files, path.slice(PATH.length));
      const bytes = path.startsWith(PATH) ? await readFile(file).catch(() => undefined) : undefined;
      if (path === "/elsewhere") return response.end("Another page of this origin");
      if (!bytes) return response.writeHead(404).end();
      this.served.push(file);
      response.writeHead(200, { "content-type": MEDIA_TYPES[extname(file)] ?? "application/octet-stream" }).end(bytes);
    });
    await once(this.server.listen(this.address ? new URL(this.address).port : 0, "127.0.0.1"), "listening");
    this.address = `http://127.0.0.1:${this.server.address().port}${PATH}`;
    this.elsewhere = new URL("/elsewhere", this.address).href;
  }

  /** Has a page take the app's routes where it would take a server's, so that one test serves both hosts. */
  adapt(page) {
    this.pages.push(page);
    const onSite = (route) => (/^\/(?!games\/)/.test(route) ? `${this.address}?${route}` : route);
    const loaded = () => page.url().startsWith(this.address) && page.locator("header.top").waitFor();
    const [goto, reload] = [page.goto.bind(page), page.reload.bind(page)];
    page.reload = () => reload().then(loaded);
    page.goto = async (route) => {
      const address = new URL(onSite(route), this.address).href;
      const isOpen = address.startsWith(this.address) && page.url().startsWith(this.address);
      if (!isOpen) return goto(address).then(loaded);
      // A load would restart the app, which a server's visitor cannot do.
      await page.evaluate(followLink, address);
      await page.locator("main:not([data-left])").waitFor();
    };
    const waitForURL = page.waitForURL.bind(page);
    page.waitForURL = (route) => waitForURL(typeof route === "string" ? (url) => url.href === onSite(route) : route);

    const request = async (route, fields, isMultipart) => {
      if (!page.url().startsWith(this.address)) await page.goto("/");
      const answer = await page.evaluate(askApp, [route, fields, isMultipart]);
      return {
        ok: () => answer.status < 400,
        url: () => answer.route,
        headers: () => answer.headers,
        text: async () => answer.body,
      };
    };
    const field = async ([name, value]) =>
      value instanceof File ? [name, await value.text(), value.name] : [name, String(value)];
    const post = async (route, { form, multipart }) =>
      request(route, await Promise.all([...(multipart ?? Object.entries(form))].map(field)), Boolean(multipart));
    return Object.defineProperty(page, "request", { value: { get: request, post } });
  }

  async kill() {
    this.server.closeAllConnections();
    await once(this.server.close(), "close");
  }

  /** The app runs in a tab, so each is loaded again. */
  async restart() {
    for (const page of this.pages) await page.reload();
  }

  async remove() {
    if (this.server.listening) await this.kill();
    rmSync(this.folder, { recursive: true });
  }
}
