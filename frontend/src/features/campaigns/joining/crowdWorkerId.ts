// The worker id that a crowd platform has put into the link.

import type { ParticipantProgress } from "../../../net/protocol";
import { currentUrl } from "../../../ui/router";

/** As crowd platforms name it: our own, Prolific's and Mechanical Turk's. */
const WORKER_PARAMETERS = ["worker", "PROLIFIC_PID", "workerId"];

export function workerIdInLink(): string | undefined {
  const { searchParams } = currentUrl.value;
  return WORKER_PARAMETERS.map((name) => searchParams.get(name)?.trim()).find(Boolean) ?? undefined;
}

/** The link's worker id, where the person who is signed in takes part without it. */
export function conflictingWorkerId(me: ParticipantProgress | null): string | undefined {
  const worker = workerIdInLink();
  return me && me.step !== "consent" && me.worker !== worker ? worker : undefined;
}
