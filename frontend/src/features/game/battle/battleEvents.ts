// The events of a battle or melee, as lines of the feed. What concerns a mutant opens it.

import { t } from "../../../i18n";
import type { GameView, PublicEvent } from "../../../net/protocol";
import { mutantOf, nameOf } from "../gameView";
import { endingTitle, endingTone } from "../history/RoundOutcome";
import type { FeedLine } from "../screen/EventFeed";

export function describeBattleEvent(view: GameView, event: PublicEvent): FeedLine | undefined {
  const name = "seat" in event ? nameOf(view, event.seat) : "";
  const id = "mutant" in event ? (event.mutant ?? undefined) : undefined;
  switch (event.kind) {
    case "joined":
    case "returned": {
      const text = t("battle.feed.joined", { name: "name" in event ? event.name : name });
      return { text, icon: "people", tone: "neutral" };
    }
    case "side_changed":
      return { text: t("organised.feed.side_changed", { name }), icon: "people", tone: "neutral" };
    case "removed":
    case "resigned":
      return { text: t("battle.feed.left", { name }), icon: "flag", tone: "neutral" };
    case "started":
    case "ended":
    case "resumed":
      return { text: t(`battle.feed.${event.kind}`), icon: "clock", tone: "neutral" };
    case "mutant_arrived": {
      const what = event.killed ? "stillborn" : "planted";
      const text = t(`battle.feed.${what}`, { ...event, name, id });
      return { text, icon: "attack", tone: event.killed ? "neutral" : "attack", opens: id };
    }
    case "test_ran": {
      const [first] = event.killed;
      // A refutation that kills gets its line from the event `mutant_left`.
      if (event.purpose === "refutation") {
        const text = t("battle.feed.missed", { name });
        return first ? undefined : { text, icon: "close", tone: "neutral" };
      }
      if (!first) return { text: t("feed.prepared", { name }), icon: "defend", tone: "neutral" };
      const values = { name, count: event.killed.length, id: first };
      return { text: t("battle.feed.killed", values), icon: "check", tone: "defend", opens: first };
    }
    case "claimed": {
      const text = t("battle.feed.claimed", { name, id });
      return { text, icon: "equal", tone: "accent", opens: id };
    }
    case "mutant_left":
    case "mutant_settled": {
      const life = mutantOf(view, id)?.life;
      // An accepted claim, like a survivor, gets a line only once the referee has decided.
      const isNews =
        event.kind === "mutant_left"
          ? event.ending === "claim_refuted"
          : event.correction || life?.claim;
      if (!life || !isNews) return undefined;
      const text = t("battle.feed.ended_as", { id, ending: endingTitle(life) });
      const icon = life.correction ? "referee" : "flag";
      return { text, icon, tone: endingTone(life), opens: id };
    }
    case "paused":
    case "extended":
      return { text: t(`organised.feed.${event.kind}`), icon: "clock", tone: "neutral" };
    default:
      return undefined;
  }
}
