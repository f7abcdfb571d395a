// Does one job. It posts its progress as it goes, and then its product. An error ends it without one.

import { initSync, runJob } from "./jobs.js";

addEventListener("message", ({ data: { module, job } }) => {
  initSync({ module });
  postMessage(runJob(job));
});
