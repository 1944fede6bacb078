// Waiting for the service to work out new rules.

import { pause, patiently } from "../base/following.js";
import { useTask } from "../base/hooks.js";
import { onlooker } from "../base/service.js";
import { useState } from "../vendor/hooks.js";

const LOOK_EVERY_MS = 1500;

/** A variant's `solver`, read again until it is ready. @param {Variant} variant @param {Api["VariantRef"]} [rules] */
export function useSolver(variant, rules) {
  const [solver, setSolver] = useState(variant.solver);
  useTask(
    async (signal) => {
      if (solver.status === "ready") return;
      await pause(LOOK_EVERY_MS);
      setSolver((await patiently(() => onlooker.variant(variant.id, rules), signal)).solver);
    },
    [solver],
  );
  return solver;
}
