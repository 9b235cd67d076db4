// A player: their rating, its course, their achievements and their games.

import { t } from "../../i18n";
import { signed } from "../../i18n/format";
import { get } from "../../net/http";
import { useLoaded } from "../../net/loading";
import type { Badge, PlayedGame, Profile } from "../../net/protocol";
import { me } from "../../net/session";
import { loadSubjects } from "../../net/subjects";
import { Avatar } from "../../ui/Avatar";
import { Badges } from "../../ui/Badges";
import { CampaignLink } from "../../ui/CampaignLink";
import { Chart } from "../../ui/Chart";
import { GameRow } from "../../ui/GameRow";
import { Icon } from "../../ui/Icon";
import { useTitle } from "../../ui/router";
import { Loaded } from "../../ui/Trouble";
import "./profile.css";

export function ProfilePage({ id }: { id: string }) {
  const loading = useLoaded(
    () => Promise.all([get<Profile>(`/players/${id}`), loadSubjects()]),
    [],
  );
  useTitle(loading.value?.[0].name);
  return (
    <main class="page">
      <Loaded from={loading} whole>
        {([profile]) => (
          <div class="profile">
            <Summary profile={profile} />
            <div class="stack">
              <Achievements badges={profile.achievements} />
              <History profile={profile} />
            </div>
          </div>
        )}
      </Loaded>
    </main>
  );
}

function Summary({ profile }: { profile: Profile }) {
  const changes = profile.games.flatMap(({ rating }) => rating ?? []).toReversed();
  return (
    <section class="card stack">
      <div class="profile-name">
        <Avatar id={profile.id} size={64} />
        <div>
          <h1>{profile.name}</h1>
          {profile.guest && (
            <span class="chip" data-tone="neutral">
              {t("profile.guest")}
            </span>
          )}
        </div>
      </div>
      <div>
        <h2 class="eyebrow">{t("profile.rating")}</h2>
        <p class="profile-rating">{profile.rating}</p>
        {profile.provisional && <p class="muted small">{t("profile.provisional")}</p>}
      </div>
      {changes[0] && (
        <Chart
          label={t("profile.chart")}
          series={[
            {
              name: t("profile.rating"),
              points: [changes[0].before, ...changes.map(({ after }) => after)].map((y, x) => [
                x,
                y,
              ]),
            },
          ]}
        />
      )}
      <dl class="tally">
        {(["wins", "draws", "losses"] as const).map((kind) => (
          <div key={kind}>
            <dt class="eyebrow">{t(`profile.${kind}`)}</dt>
            <dd>{profile.all_modes[kind]}</dd>
          </div>
        ))}
      </dl>
      {profile.id === me.value?.id && (
        <a class={profile.guest ? "button primary" : "button"} href="/account">
          {t(profile.guest ? "result.keep" : "account.title")}
        </a>
      )}
    </section>
  );
}

function Achievements({ badges }: { badges: Badge[] }) {
  const earned = badges.filter(({ earned_at }) => earned_at);
  return (
    <section class="card stack">
      <div class="row spread">
        <h2>{t("profile.achievements")}</h2>
        <b class="muted">{t("profile.tally", { earned: earned.length, all: badges.length })}</b>
      </div>
      {earned.length > 0 && <Badges badges={earned} />}
      {earned.length < badges.length && (
        <details open={earned.length === 0}>
          <summary class="muted small">{t("profile.unearned")}</summary>
          <Badges badges={badges.filter(({ earned_at }) => !earned_at)} />
        </details>
      )}
    </section>
  );
}

/** The most that the server sends. */
const GAMES_LISTED = 200;

function History({ profile }: { profile: Profile }) {
  const games = profile.games.filter(({ result }) => result?.reason !== "cancelled");
  return (
    <section class="card stack tight">
      <div class="row spread">
        <h2>{t("profile.games")}</h2>
        {profile.id === me.value?.id && games.some(({ result }) => result) && (
          <div class="row small">
            <a class="button" href="/reports">
              <Icon name="chart" />
              {t("reports.open")}
            </a>
            <CampaignLink over="games=" />
          </div>
        )}
      </div>
      {profile.games.length === GAMES_LISTED && (
        <p class="muted small">{t("partial.games", { limit: GAMES_LISTED })}</p>
      )}
      {games.length === 0 ? (
        <p class="muted">
          {t("profile.none")} <a href="/computer">{t("home.ways.computer.title")}</a>
        </p>
      ) : (
        <ul class="listing">
          {games.map((game) => (
            <GameRow key={game.id} game={game} first={game.seat}>
              {game.rating && <b class="small">{signed(game.rating.after - game.rating.before)}</b>}
              <span class="chip" data-tone={TONES[outcome(game)]}>
                {t(`profile.outcome.${outcome(game)}`)}
              </span>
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
};
