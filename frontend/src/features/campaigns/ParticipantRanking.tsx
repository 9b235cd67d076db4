// Who has earned most in a campaign, and for what.

import { t } from "../../i18n";
import type { CampaignLeaderboard } from "../../net/protocol";
import { TruncatedName } from "../../ui/PersonName";
import { Loaded, useGet } from "../../ui/requests";
import "../../ui/rankings.css";

/** It is loaded again when `version` changes. */
export function ParticipantRanking({ id, version }: { id: string; version: number }) {
  const board = useGet<CampaignLeaderboard>(`/campaigns/${id}/leaderboard`, [version]);
  return (
    <section class="card stack tight ranking" aria-label={t("site.nav.leaderboard")}>
      <h2>{t("site.nav.leaderboard")}</h2>
      <p class="muted small">{t("campaigns.points.text")}</p>
      <Loaded from={board}>
        {({ rows }) => (
          <>
            {rows.length === 0 && <p>{t("campaigns.nobody")}</p>}
            <ol class="item-list">
              {rows.map(({ rank, name, answered, points, is_me }, at) => (
                <li key={at} aria-current={is_me || undefined}>
                  <span class={rank <= 3 ? "rank-number medal" : "rank-number"}>{rank}</span>
                  <div class="grow name-with-note">
                    <TruncatedName name={name} />
                    <span>
                      {t("labelling.answered", { count: answered })} ·{" "}
                      {t("campaigns.points.parts", points)}
                    </span>
                  </div>
                  <b>{points.total}</b>
                </li>
              ))}
            </ol>
          </>
        )}
      </Loaded>
    </section>
  );
}
