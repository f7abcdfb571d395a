import { GOLPE, measure, show } from "./tools.js";

export function coach() {
  const asks = ["water", "fire", "earth", "wind"].flatMap((type) =>
    ["easy", "normal", "hard"].map((rival) => ["--player", type, "--rival", rival]),
  );
  const runs = asks.map((ask) => measure([GOLPE, "shadow", "coach", ...ask], 1));
  // Each fight asks at least once, so this bounds the cost of a later answer from above.
  const many = measure([GOLPE, ..."shadow sim --strategy coach --rival easy --games 20000 --threads 1".split(" ")], 1);
  show([
    {
      "slowest first answer, s": Math.max(...runs.map((run) => run.clock)),
      "most megabytes": Math.max(...runs.map((run) => run.megabytes)),
      "ms for a whole fight's answers": many.clock / 20,
    },
  ]);
}
