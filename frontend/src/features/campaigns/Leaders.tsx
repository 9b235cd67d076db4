// Who has earned most in a campaign, and for what.

import { t } from "../../i18n";
import { get } from "../../net/http";
import { useLoaded } from "../../net/loading";
import type { CampaignLeaderboard } from "../../net/protocol";
import { PersonName } from "../../ui/PersonName";
import { Loaded } from "../../ui/Trouble";
import "../../ui/leaders.css";

/** It is loaded again when `version` changes. */
export function Leaders({ id, version }: { id: string; version: number }) {
  const board = useLoaded(
    () => get<CampaignLeaderboard>(`/campaigns/${id}/leaderboard`),
    [version],
  );
  return (
    <section class="card stack tight leaders" aria-label={t("site.nav.leaderboard")}>
      <h2>{t("site.nav.leaderboard")}</h2>
      <p class="muted small">{t("campaigns.points.text")}</p>
      <Loaded from={board}>
        {({ rows }) => (
          <>
            {rows.length === 0 && <p>{t("campaigns.nobody")}</p>}
            <ol class="listing">
              {rows.map(({ rank, name, answered, points, is_me }, at) => (
                <li key={at} aria-current={is_me || undefined}>
                  <span class={rank <= 3 ? "place medal" : "place"}>{rank}</span>
                  <div class="grow explained">
                    <span class="clipped">
                      <PersonName name={name} />
                    </span>
                    <span>
                      {t("judging.answered", { count: answered })} ·{" "}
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
