// On a small screen, the last thing that happened to a mutant, in the bar that never scrolls away.

import { useBrowserState } from "../../../ui/browserState";
import { Icon } from "../../../ui/Icon";
import type { LiveGameProps } from "../screen/GameWorkbench";
import { describeBattleEvent } from "./battleEvents";

/** A battle has too many events to scroll to each, and its player may be typing. */
export function LatestEvent({ connection, view, workbench }: LiveGameProps) {
  const isSmall = useBrowserState(SMALL, "change", () => SMALL.matches);
  const latest = connection.events.value.findLast(
    ({ event }) => describeBattleEvent(view, event)?.opens,
  );
  const line = latest && describeBattleEvent(view, latest.event);
  const mutant = line?.opens;
  if (!isSmall || !mutant) return null;
  return (
    <button
      key={latest?.seq}
      type="button"
      class="inline latest-event"
      data-tone={line.tone}
      onClick={() => workbench.revealMutant(mutant)}
    >
      <Icon name={line.icon} size={15} />
      <span class="truncated">{line.text}</span>
    </button>
  );
}

/** The screens on which `game-screen.css` stacks the panels. */
const SMALL = matchMedia("(width < 56rem) or (height < 34rem)");
