// The head of a finished duel: both players, their ratings, and the offer of a rematch.

import { useEffect, useRef } from "preact/hooks";
import { t } from "../../../i18n";
import { clockTime, signed } from "../../../i18n/format";
import { get } from "../../../net/http";
import type { GameView, PlayerProfile, PlayerView } from "../../../net/protocol";
import { Avatar } from "../../../ui/Avatar";
import { Button } from "../../../ui/Button";
import { Waiting } from "../../../ui/Notice";
import { ErrorMessage, useAction, useLoaded } from "../../../ui/requests";
import { navigate } from "../../../ui/router";
import { nameOf, playersViewerFirst } from "../gameView";
import { FinalScore, ResultHeader } from "./ResultHeader";

export function DuelResultHeader({ view }: { view: GameView }) {
  const [near, far] = playersViewerFirst(view).map((player) => (
    <PlayerResult key={player.seat} view={view} player={player} />
  ));
  const tiebreak = view.result?.tiebreak ?? null;
  return (
    <ResultHeader view={view} near={near} far={far}>
      {tiebreak !== null && (
        <p class="small">{t("result.tiebreak", { name: nameOf(view, tiebreak) })}</p>
      )}
      {!view.organiser && <RematchControls view={view} />}
    </ResultHeader>
  );
}

function PlayerResult({ view, player }: { view: GameView; player: PlayerView }) {
  const spent = view.turns.reduce(
    (sum, turn) => sum + (turn.seat === player.seat ? turn.spent_ms : 0),
    0,
  );
  const profile = useLoaded(
    async () => (player.bot ? null : get<PlayerProfile>(`/players/${player.id}`)),
    [],
  );
  const rating = profile.value?.games.find(({ id }) => id === view.id)?.rating;
  return (
    <FinalScore
      name={nameOf(view, player.seat)}
      link={!player.bot && `/players/${player.id}`}
      face={<Avatar id={player.id} computer={!!player.bot} size={64} />}
      score={player.score}
      won={view.result?.winner === player.seat}
    >
      {rating && (
        <span class="small">
          {t("result.rating", {
            rating: rating.after,
            change: signed(rating.after - rating.before),
          })}
        </span>
      )}
      <span class="muted small">{t("result.spent", { time: clockTime(spent) })}</span>
    </FinalScore>
  );
}

export function RematchControls({ view }: { view: GameView }) {
  const { offered_by: offers, game: next, closed } = view.rematch;
  const offer = useAction();
  // Only a rematch that starts now takes its players along; an old result stays readable.
  const startedBefore = useRef(next !== null);
  useEffect(() => {
    if (next && view.you !== null && !startedBefore.current) navigate(`/games/${next}`);
  }, [next]);
  const other = nameOf(view, playersViewerFirst(view)[1]?.seat);
  const open = view.you !== null && !next && !closed;
  const offered = offers.some((seat) => seat === view.you);
  return (
    <>
      <div class="row centred" data-tone="attack">
        {next && (
          <a class="button primary" href={`/games/${next}`}>
            {t("result.rematch.open")}
          </a>
        )}
        {open && !offered && (
          <Button
            look="primary"
            icon="again"
            onClick={() => offer.send("POST", `/games/${view.id}/rematch`, {})}
          >
            {t(offers.length ? "result.rematch.accept" : "result.rematch.offer")}
          </Button>
        )}
        {open && offers.length > 0 && (
          <Button onClick={() => offer.send("DELETE", `/games/${view.id}/rematch`)}>
            {t(offered ? "result.rematch.withdraw" : "calls.decline")}
          </Button>
        )}
        <a class="button" href="/lobby">
          {t(view.you === null ? "result.play" : "result.another")}
        </a>
      </div>
      {open && offered && <Waiting>{t("result.rematch.waiting", { name: other })}</Waiting>}
      {open && !offered && offers.length > 0 && (
        <p role="status">{t("result.rematch.wanted", { name: other })}</p>
      )}
      {closed && view.you !== null && <p role="status">{t("refusal.opponent_gone")}</p>}
      <ErrorMessage error={offer.problem} />
    </>
  );
}
