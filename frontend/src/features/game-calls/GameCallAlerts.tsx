// Calls a player to their game on whatever page they are, and shows their search for an opponent.

import { t } from "../../i18n";
import { send } from "../../net/http";
import { usePolled } from "../../net/polling";
import { gameCalls, isUnopenedGame } from "../../net/waitingGames";
import { useBrowserState } from "../../ui/browserState";
import { currentUrl } from "../../ui/router";
import { useCallAlarm } from "./callAlarm";
import { callTitle, GameCallCard } from "./GameCallCard";
import { OpponentSearchCard } from "./OpponentSearchCard";
import "./game-calls.css";

const MOST_SHOWN = 3;

export function GameCallAlerts() {
  const { path, inView, ringing } = useUnansweredCalls();
  useReportOpened(inView && isUnopenedGame(inView) ? inView.game : undefined);
  useCallAlarm(ringing[0] && { game: ringing[0].game, title: callTitle(ringing[0]) });
  return (
    <aside class="call-corner stack tight" aria-label={t("calls.label")}>
      <CallCards />
      {path !== "/lobby" && <OpponentSearchCard />}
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
  const shown = useUnansweredCalls().ringing.slice(0, MOST_SHOWN);
  return shown.map((call) => <GameCallCard key={call.game} call={call} />);
}

/** Splits the unanswered calls into the one whose game is on screen, and the others. */
function useUnansweredCalls() {
  const isVisible = useBrowserState(document, "visibilitychange", () => !document.hidden);
  const path = currentUrl.value.pathname.replace(/\/$/, "");
  const unanswered = gameCalls.value.filter(({ opened }) => !opened);
  const inView = unanswered.find(({ game }) => isVisible && path === `/games/${game}`);
  const ringing = unanswered.filter((call) => call !== inView).toReversed();
  // Games have clocks, so they come before offers.
  ringing.sort((one, other) => Number(isUnopenedGame(other)) - Number(isUnopenedGame(one)));
  return { path, inView, ringing };
}

/** Tells the server that this game is in view, and tries again after a failure. */
function useReportOpened(game: string | undefined) {
  usePolled(
    async () => game && send("POST", `/games/${game}/open`),
    () => undefined,
    [game],
  );
}
