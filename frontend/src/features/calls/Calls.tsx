// Calls a player to their game on whatever page they are, and shows their search for an opponent.

import { useEffect, useState } from "preact/hooks";
import { t } from "../../i18n";
import { calls, isUnopenedGame } from "../../net/calls";
import { send } from "../../net/http";
import { usePolled } from "../../net/polling";
import { address } from "../../ui/router";
import { useAlarm } from "./alarm";
import { CallCard, callTitle } from "./CallCard";
import { SearchCard } from "./SearchCard";
import "./calls.css";

const MOST_SHOWN = 3;

export function Calls() {
  const { path, inView, ringing } = useUnanswered();
  useOpening(inView && isUnopenedGame(inView) ? inView.game : undefined);
  useAlarm(ringing[0] && { game: ringing[0].game, title: callTitle(ringing[0]) });
  return (
    <aside class="call-corner stack tight" aria-label={t("calls.label")}>
      <CallCards />
      {path !== "/lobby" && <SearchCard />}
    </aside>
  );
}

/** The calls again, for a dialog that covers the page. */
export function CallsAboveDialog() {
  return (
    <div class="call-corner stack tight">
      <CallCards />
    </div>
  );
}

function CallCards() {
  const shown = useUnanswered().ringing.slice(0, MOST_SHOWN);
  return shown.map((call) => <CallCard key={call.game} call={call} />);
}

/** Splits the unanswered calls into the one whose game is on screen, and those that ring. */
function useUnanswered() {
  const isVisible = useIsVisible();
  const path = address.value.pathname.replace(/\/$/, "");
  const unanswered = calls.value.filter(({ opened }) => !opened);
  const inView = unanswered.find(({ game }) => isVisible && path === `/games/${game}`);
  const ringing = unanswered.filter((call) => call !== inView).toReversed();
  // Games have clocks, so they come before offers.
  ringing.sort((one, other) => Number(isUnopenedGame(other)) - Number(isUnopenedGame(one)));
  return { path, inView, ringing };
}

/** Tells the server that this game is in view, and tries again after a failure. */
function useOpening(game: string | undefined) {
  usePolled(
    async () => game && send("POST", `/games/${game}/open`),
    () => undefined,
    [game],
  );
}

function useIsVisible(): boolean {
  const [isVisible, setVisible] = useState(!document.hidden);
  useEffect(() => {
    const update = () => setVisible(!document.hidden);
    update();
    document.addEventListener("visibilitychange", update);
    return () => document.removeEventListener("visibilitychange", update);
  }, []);
  return isVisible;
}
