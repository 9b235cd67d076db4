// Who leads: by rating in duels, and by achievements.

import { t } from "../../i18n";
import type { Leaderboard, LeaderboardEntry } from "../../net/protocol";
import { me } from "../../net/session";
import { Avatar } from "../../ui/Avatar";
import { PersonName } from "../../ui/PersonName";
import { TitledPage } from "../../ui/pageFrames";
import { Loaded, useGet } from "../../ui/requests";
import "../../ui/rankings.css";

export default function LeaderboardPage() {
  const board = useGet<Leaderboard>("/leaderboard");
  return (
    <TitledPage title={t("site.nav.leaderboard")}>
      <Loaded from={board}>
        {({ by_rating, by_achievements }) => (
          <div class="columns ranking">
            <Ranking by="rating" leaders={by_rating} next="/lobby" />
            <Ranking by="achievements" leaders={by_achievements} next="/computer" />
          </div>
        )}
      </Loaded>
    </TitledPage>
  );
}

/** `next` is where to go to get onto the list. */
type Props = { by: "rating" | "achievements"; leaders: LeaderboardEntry[]; next: string };

function Ranking({ by, leaders, next }: Props) {
  const rank = (leader: LeaderboardEntry) =>
    leaders.findIndex((other) => other[by] === leader[by]) + 1;
  return (
    <section class="card stack tight" aria-label={t(`leaderboard.${by}.title`)}>
      <h2>{t(`leaderboard.${by}.title`)}</h2>
      <p class="muted small">{t(`leaderboard.${by}.text`)}</p>
      <ol class="item-list">
        {leaders.map((leader) => (
          <li key={leader.id} aria-current={leader.id === me.value?.id ? true : undefined}>
            <span class={rank(leader) <= 3 ? "rank-number medal" : "rank-number"}>
              {rank(leader)}
            </span>
            <Avatar id={leader.id} size={32} />
            <div class="grow truncated">
              <a class="cover-link" href={`/players/${leader.id}`}>
                <PersonName name={leader.name} />
              </a>
            </div>
            <b>
              {leader[by]}
              {by === "rating" && leader.provisional && "?"}
            </b>
          </li>
        ))}
      </ol>
      {leaders.length === 0 && (
        <p>
          {t("leaderboard.none")} <a href={next}>{t(`leaderboard.${by}.start`)}</a>
        </p>
      )}
    </section>
  );
}
