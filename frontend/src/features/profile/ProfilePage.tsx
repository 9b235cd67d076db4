// A player: their rating, its course, their achievements and their games.

import { t } from "../../i18n";
import { signed } from "../../i18n/format";
import { get } from "../../net/http";
import type { AchievementBadge, PlayedGame, PlayerProfile } from "../../net/protocol";
import { me } from "../../net/session";
import { loadSubjects } from "../../net/shippedSubjects";
import { AchievementList } from "../../ui/AchievementList";
import { Avatar } from "../../ui/Avatar";
import { LinkButton } from "../../ui/Button";
import { GameRow } from "../../ui/GameRow";
import { KeyFigures } from "../../ui/KeyFigures";
import { LineChart } from "../../ui/LineChart";
import { NewCampaignLink } from "../../ui/NewCampaignLink";
import { Chip } from "../../ui/Notice";
import { LoadedPage } from "../../ui/pageFrames";
import { useLoaded } from "../../ui/requests";
import "./profile.css";

export default function ProfilePage({ id }: { id: string }) {
  const loading = useLoaded(
    () => Promise.all([get<PlayerProfile>(`/players/${id}`), loadSubjects()]),
    [],
  );
  return (
    <LoadedPage title={loading.value?.[0].name} from={loading}>
      {([profile]) => (
        <div class="with-sidebar profile">
          <PlayerSummary profile={profile} />
          <div class="stack">
            <Achievements badges={profile.achievements} />
            <GameHistory profile={profile} />
          </div>
        </div>
      )}
    </LoadedPage>
  );
}

const RESULTS = ["wins", "draws", "losses"] as const;

function PlayerSummary({ profile }: { profile: PlayerProfile }) {
  const changes = profile.games.flatMap(({ rating }) => rating ?? []).toReversed();
  const ratings = changes.flatMap(({ before, after }, at) => (at ? after : [before, after]));
  const counts = RESULTS.map((it) => ({ name: t(`profile.${it}`), value: profile.all_modes[it] }));
  const points = ratings.map((y, x): [number, number] => [x, y]);
  return (
    <section class="card stack">
      <div class="profile-name">
        <Avatar id={profile.id} size={64} />
        <div>
          <h1>{profile.name}</h1>
          {profile.guest && <Chip tone="neutral">{t("users.roles.guest")}</Chip>}
        </div>
      </div>
      <div>
        <h2 class="small-caps">{t("profile.rating")}</h2>
        <p class="profile-rating">{profile.rating}</p>
        {profile.provisional && <p class="muted small">{t("profile.provisional")}</p>}
      </div>
      {points.length > 0 && (
        <LineChart label={t("profile.chart")} series={[{ name: t("profile.rating"), points }]} />
      )}
      <KeyFigures look="win-counts" figures={counts} />
      {profile.id === me.value?.id && (
        <a class={profile.guest ? "button primary" : "button"} href="/account">
          {t(profile.guest ? "result.keep" : "account.title")}
        </a>
      )}
    </section>
  );
}

function Achievements({ badges }: { badges: AchievementBadge[] }) {
  const earned = badges.filter(({ earned_at }) => earned_at);
  return (
    <section class="card stack">
      <div class="row spread">
        <h2>{t("profile.achievements")}</h2>
        <b class="muted">{t("profile.tally", { earned: earned.length, all: badges.length })}</b>
      </div>
      {earned.length > 0 && <AchievementList badges={earned} />}
      {earned.length < badges.length && (
        <details open={earned.length === 0}>
          <summary class="muted small">{t("profile.unearned")}</summary>
          <AchievementList badges={badges.filter(({ earned_at }) => !earned_at)} />
        </details>
      )}
    </section>
  );
}

/** The most that the server sends. */
const GAMES_LISTED = 200;

function GameHistory({ profile }: { profile: PlayerProfile }) {
  const games = profile.games.filter(({ result }) => result?.reason !== "cancelled");
  return (
    <section class="card stack tight">
      <div class="row spread">
        <h2>{t("profile.games")}</h2>
        {profile.id === me.value?.id && games.some(({ result }) => result) && (
          <div class="row small">
            <LinkButton icon="chart" href="/reports">
              {t("reports.title")}
            </LinkButton>
            <NewCampaignLink sourceQuery="games=" />
          </div>
        )}
      </div>
      {profile.games.length === GAMES_LISTED && (
        <p class="muted small">{t("truncated.games", { limit: GAMES_LISTED })}</p>
      )}
      {games.length === 0 ? (
        <p class="muted">
          {t("profile.none")} <a href="/computer">{t("home.ways.computer.title")}</a>
        </p>
      ) : (
        <ul class="item-list">
          {games.map((game) => (
            <GameRow key={game.id} game={game} first={game.seat}>
              {game.rating && <b class="small">{signed(game.rating.after - game.rating.before)}</b>}
              <Chip tone={TONES[outcome(game)]}>{t(`profile.outcome.${outcome(game)}`)}</Chip>
            </GameRow>
          ))}
        </ul>
      )}
    </section>
  );
}

function outcome({ result, outcome, players, seat }: PlayedGame) {
  if (result?.reason === "void") return "void";
  return outcome ?? (result || players[seat ?? -1]?.left ? "hosted" : "open");
}

const TONES = {
  open: "accent",
  hosted: "neutral",
  drawn: "neutral",
  void: "neutral",
  won: "defend",
  lost: "attack",
} as const;
