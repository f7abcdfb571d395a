// The app's worker. Each tab starts one, and the one that holds the lock has the data and answers every tab.

import load, { App, claimFolder } from "./golpe.js";
import { SITE, join } from "./protocol.js";

/** The worker that had the folder may keep its files for a moment after it has let go of the lock. */
const CLAIM_ATTEMPTS = 50;
const CLAIM_PAUSE = 100;

/** @type {Map<number, Worker>} */
const jobWorkers = new Map();
/** @type {Promise<WebAssembly.Module> | undefined} It is fetched for the first job. */
let jobsModule;
/** The requests that wait for a job. */
const waiting = new Set();
/** A tab sends its requests again when it hears that a worker is ready, and this one may have had them. */
const seen = new Set();

const tellTab = (/** @type {import("./protocol.js").News} */ news) => postMessage(news);

async function claim() {
  await navigator.storage.getDirectory();
  for (let attempt = 1; ; attempt++) {
    try {
      return await claimFolder(SITE);
    } catch (error) {
      if (attempt === CLAIM_ATTEMPTS) throw error;
      await new Promise((resolve) => setTimeout(resolve, CLAIM_PAUSE));
    }
  }
}

/** @param {string} file */
async function compile(file) {
  const response = await fetch(new URL(file, import.meta.url));
  // Compiling as it streams would need the host to know the file's media type.
  return WebAssembly.compile(await response.arrayBuffer());
}

/** @param {App} app */
function serve(app) {
  const say = join((message) => {
    if (message.kind === "abandon" && waiting.delete(message.id)) work(() => app.abandon(message.id));
    if (message.kind !== "request" || seen.has(message.id)) return;
    const { method, route, headers, body } = message.request;
    seen.add(message.id);
    waiting.add(message.id);
    work(() => app.begin(message.id, method, route, headers, body));
  });

  /** @param {() => void} first What to tell the app, before it gets on with its requests and its jobs. */
  function work(first) {
    try {
      first();
      waiting.forEach(answer);
      for (let order = app.nextJob(); order; order = app.nextJob()) startJob(order);
      app.cancelledJobs().forEach(endJob);
    } catch (error) {
      // After a panic the module's memory is unsound. What was saved is whole, and a new worker opens it.
      waiting.forEach((id) => say({ kind: "failure", id, cause: String(error) }));
      tellTab({ kind: "crashed" });
      close();
    }
  }

  /** @param {string} id */
  function answer(id) {
    const given = app.poll(id);
    if (!given) return;
    const body = /** @type {Uint8Array<ArrayBuffer>} */ (given.body);
    say({ kind: "answer", id, answer: { status: given.status, headers: given.headers, body } });
    waiting.delete(id);
    given.free();
  }

  /** @param {import("./golpe.js").Order} order */
  function startJob(order) {
    const { id, job } = order;
    order.free();
    const worker = new Worker(new URL("job-worker.js", import.meta.url), { type: "module" });
    const finish = (/** @type {Uint8Array | undefined} */ product) => {
      endJob(id);
      work(() => app.finishJob(id, product));
    };
    worker.addEventListener("message", ({ data }) =>
      data instanceof Uint32Array ? app.tellProgress(id, data[0], data[1]) : finish(data),
    );
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      finish(undefined);
    });
    jobsModule ??= compile("jobs_bg.wasm");
    jobsModule.then(
      (module) => worker.postMessage({ module, job }),
      () => {
        jobsModule = undefined;
        finish(undefined);
      },
    );
    jobWorkers.set(id, worker);
  }

  /** @param {number} id */
  function endJob(id) {
    jobWorkers.get(id)?.terminate();
    jobWorkers.delete(id);
  }

  say({ kind: "ready", wasDamaged: app.wasDamaged });
}

async function lead() {
  tellTab({ kind: "leading" });
  await load({ module_or_path: await compile("golpe_bg.wasm") });
  serve(new App(await claim(), navigator.language));
  // The lock is held for as long as this worker lives.
  await new Promise(() => {});
}

// A worker that cannot start lets go of the lock, so that another tab's may try.
navigator.locks.request(SITE, lead).catch((error) => {
  tellTab({ kind: "unable", cause: error instanceof Error ? error.message : String(error) });
});
