// A game as one line of a list.

import type { ComponentChildren } from "preact";
import { t } from "../i18n";
import { date } from "../i18n/format";
import { playerName } from "../i18n/playerNames";
import { LANGUAGES } from "../net/languages";
import type { GameSummary } from "../net/protocol";
import { subjectTitle } from "../net/shippedSubjects";
import { Avatar } from "./Avatar";
import { IconBadge } from "./Icon";
import { pageLanguage } from "./pageLanguage";

type Props = { game: GameSummary; first?: number | null; children?: ComponentChildren };

/** `first` is the seat to name first in a duel. */
export function GameRow({ game, first, children }: Props) {
  const [one, other] = first ? game.players.toReversed() : game.players;
  const face = game.mode === "duel" && (other ?? one);
  const count = game.players.filter(({ left, score }) => !left || (game.result && score)).length;
  const crowd = `${t(`site.modes.${game.mode}`)} · ${t("site.players", { count })}`;
  const pair =
    one && other && `${playerName(one)} ${one.score} – ${other.score} ${playerName(other)}`;
  return (
    <li>
      {face ? (
        <Avatar id={face.id} computer={!!face.bot} />
      ) : (
        <IconBadge icon="people" size={20} tone={game.mode === "battle" ? "attack" : "accent"} />
      )}
      <div class="grow">
        <a class="cover-link" href={`/games/${game.id}`}>
          {game.mode === "duel" ? (pair ?? t("site.invitation")) : crowd}
        </a>
        <p class="muted small truncated">
          {subjectTitle(game.subject, game.title)} · {gameProgressText(game)}
          {game.language !== pageLanguage.value && ` · ${LANGUAGES[game.language].name}`}
        </p>
      </div>
      {children}
    </li>
  );
}

export function gameProgressText(game: GameSummary): string {
  const { mode, status, round, rounds, created_at, ends_at } = game;
  if (status === "finished") return date(created_at);
  if (status === "waiting") return t("games.waiting");
  if (mode === "duel") return t("game.round_of", { round, total: rounds });
  const count = ends_at && Math.max(Math.ceil((ends_at - Date.now()) / 60_000), 1);
  return count ? t("games.left", { count }) : t("games.running");
}
