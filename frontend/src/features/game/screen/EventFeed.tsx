// What has happened so far, newest first.

import { t } from "../../../i18n";
import type { PublicEvent, PublicLogEntry } from "../../../net/protocol";
import { Icon, type IconName } from "../../../ui/Icon";
import type { ColourTone } from "../../../ui/Notice";

/** `opens` is the round or mutant that a click on the line shows. */
export type FeedLine = { text: string; icon: IconName; tone: ColourTone; opens?: number };

type Props = {
  notices: PublicLogEntry[];
  /** Nothing, for an event that is not worth a line. */
  describe: (news: PublicEvent) => FeedLine | undefined;
  onOpen: (id: number) => void;
};

/** The replay has the rest. */
const LINES_SHOWN = 50;

export function EventFeed({ notices, describe, onOpen }: Props) {
  const lines: (FeedLine & { seq: number })[] = [];
  for (const { seq, event } of notices.toReversed()) {
    const line = describe(event);
    if (line && lines.push({ ...line, seq }) === LINES_SHOWN) break;
  }
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, by keyboard too.
    <ol class="event-feed" tabIndex={0} aria-label={t("feed.title")} aria-live="polite">
      {lines.map(({ seq, text, icon, tone, opens }) => (
        <li key={seq} data-tone={tone}>
          <Icon name={icon} size={15} />
          {opens ? (
            <button type="button" onClick={() => onOpen(opens)}>
              {text}
            </button>
          ) : (
            <span>{text}</span>
          )}
        </li>
      ))}
    </ol>
  );
}
