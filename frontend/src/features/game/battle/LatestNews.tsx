// On a small screen, the last thing that happened to a mutant, in the bar that never scrolls away.

import { useEffect, useState } from "preact/hooks";
import type { Notice } from "../../../net/protocol";
import { Icon } from "../../../ui/Icon";
import { tell } from "./news";
import type { BattleGame } from "./standing";

type Props = { view: BattleGame; notices: Notice[]; onOpen: (mutant: number) => void };

/** A battle has too much news to scroll to each, and its player may be typing. */
export function LatestNews({ view, notices, onOpen }: Props) {
  const isSmall = useSmallScreen();
  const latest = notices.findLast(({ event }) => tell(view, event)?.opens);
  const line = latest && tell(view, latest.event);
  const mutant = line?.opens;
  if (!isSmall || !mutant) return null;
  return (
    <button
      key={latest?.seq}
      type="button"
      class="latest-news"
      data-tone={line.tone}
      onClick={() => onOpen(mutant)}
    >
      <Icon name={line.icon} size={15} />
      <span class="clipped">{line.text}</span>
    </button>
  );
}

/** The screens on which `screen.css` stacks the panels. */
const SMALL = "(width < 56rem) or (height < 34rem)";

function useSmallScreen(): boolean {
  const [isSmall, setSmall] = useState(() => matchMedia(SMALL).matches);
  useEffect(() => {
    const query = matchMedia(SMALL);
    const update = () => setSmall(query.matches);
    query.addEventListener("change", update);
    return () => query.removeEventListener("change", update);
  }, []);
  return isSmall;
}
