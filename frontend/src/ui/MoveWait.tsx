// What a move that awaits its answer is waiting for.

import { t } from "../i18n";
import type { Trouble } from "../net/http";
import { Waiting } from "./Notice";

type Props = {
  /** Why the move has not reached the judge. */
  obstacle: Trouble | undefined;
  /** Its place in the judge's queue, where that is known. */
  place?: number;
};

export function MoveWait({ obstacle, place }: Props) {
  if (obstacle?.code === "offline") return <Waiting>{t("bench.held")}</Waiting>;
  // A busy judge is at work on this very move, or on the player's last.
  if (obstacle && obstacle.code !== "busy") return <Waiting>{t("bench.retrying")}</Waiting>;
  return <Waiting>{place ? t("bench.queued", { place }) : t("bench.judging")}</Waiting>;
}
