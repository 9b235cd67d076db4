// The worker id that a crowd platform has put into the link.

import type { Participation } from "../../../net/protocol";
import { address } from "../../../ui/router";

/** As crowd platforms name it: our own, Prolific's and Mechanical Turk's. */
const WORKER_PARAMETERS = ["worker", "PROLIFIC_PID", "workerId"];

export function linkedWorker(): string | undefined {
  const { searchParams } = address.value;
  return WORKER_PARAMETERS.map((name) => searchParams.get(name)?.trim()).find(Boolean) ?? undefined;
}

/** The link's worker id, where the person who is signed in takes part without it. */
export function otherWorker(me: Participation | null): string | undefined {
  const worker = linkedWorker();
  return me && me.step !== "consent" && me.worker !== worker ? worker : undefined;
}
