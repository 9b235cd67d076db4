// A duel's events, as lines of the feed. A round's ending opens its story.

import { t } from "../../../i18n";
import type { GameView, PublicEvent } from "../../../net/protocol";
import { nameOf, roundOf } from "../gameView";
import { endingTitle, endingTone } from "../history/RoundOutcome";
import type { FeedLine } from "../screen/EventFeed";

export function describeDuelEvent(view: GameView, event: PublicEvent): FeedLine | undefined {
  const name = "seat" in event ? nameOf(view, event.seat) : "";
  switch (event.kind) {
    case "round_started": {
      const text = t("feed.round", { round: event.round, name: nameOf(view, event.attacker) });
      return { text, icon: "play", tone: "neutral" };
    }
    case "mutant_arrived":
      if (event.seat === null) return undefined;
      return { text: t("feed.mutant", { name, line: event.line }), icon: "attack", tone: "attack" };
    case "mutant_revealed":
      return { text: t("feed.revealed"), icon: "eye", tone: "attack" };
    case "test_added": {
      const what = event.mutant === null ? "prepared" : event.killed ? "killed" : "missed";
      return { text: t(`feed.${what}`, { name }), icon: TEST_ICONS[what], tone: "defend" };
    }
    case "claimed":
      return { text: t("feed.claimed", { name }), icon: "equal", tone: "accent" };
    case "task_closed":
      if (event.ended_by !== "clock") return undefined;
      return { text: t("feed.late", { name }), icon: "clock", tone: "neutral" };
    case "round_scored": {
      const round = roundOf(view, event.round);
      if (!round) return undefined;
      const text = t("feed.scored", {
        round: round.number,
        ending: endingTitle(round),
        attacker: `${nameOf(view, round.attacker)} +${event.points.attacker}`,
        defender: `${nameOf(view, round.defender)} +${event.points.defender}`,
      });
      const icon = event.correction ? "referee" : "flag";
      return { text, icon, tone: endingTone(round), opens: round.number };
    }
    case "decider_started":
      return { text: t("feed.decider"), icon: "referee", tone: "referee" };
    case "resigned":
      return { text: t("feed.resigned", { name }), icon: "flag", tone: "neutral" };
    case "paused":
    case "extended":
      return { text: t(`organised.feed.${event.kind}`), icon: "clock", tone: "neutral" };
    default:
      return undefined;
  }
}

const TEST_ICONS = { prepared: "defend", killed: "check", missed: "close" } as const;
