// Who leads: by rating in duels, and by achievements.

import { t } from "../../i18n";
import { get } from "../../net/http";
import { useLoaded } from "../../net/loading";
import type { Leader, Leaderboard } from "../../net/protocol";
import { me } from "../../net/session";
import { Avatar } from "../../ui/Avatar";
import { PersonName } from "../../ui/PersonName";
import { useTitle } from "../../ui/router";
import { Loaded } from "../../ui/Trouble";
import "../../ui/leaders.css";

export function LeaderboardPage() {
  const board = useLoaded(() => get<Leaderboard>("/leaderboard"), []);
  useTitle(t("site.nav.leaderboard"));
  return (
    <main class="page">
      <h1>{t("site.nav.leaderboard")}</h1>
      <Loaded from={board}>
        {({ by_rating, by_achievements }) => (
          <div class="columns leaders">
            <Ranking by="rating" leaders={by_rating} next="/lobby" />
            <Ranking by="achievements" leaders={by_achievements} next="/computer" />
          </div>
        )}
      </Loaded>
    </main>
  );
}

/** `next` is where to go to get onto the list. */
type Props = { by: "rating" | "achievements"; leaders: Leader[]; next: string };

function Ranking({ by, leaders, next }: Props) {
  const rank = (leader: Leader) => leaders.findIndex((other) => other[by] === leader[by]) + 1;
  return (
    <section class="card stack tight" aria-label={t(`leaderboard.${by}.title`)}>
      <h2>{t(`leaderboard.${by}.title`)}</h2>
      <p class="muted small">{t(`leaderboard.${by}.text`)}</p>
      <ol class="listing">
        {leaders.map((leader) => (
          <li key={leader.id} aria-current={leader.id === me.value?.id ? true : undefined}>
            <span class={rank(leader) <= 3 ? "place medal" : "place"}>{rank(leader)}</span>
            <Avatar id={leader.id} size={32} />
            <div class="grow clipped">
              <a class="plain" href={`/players/${leader.id}`}>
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
