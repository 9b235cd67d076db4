// The report on a set of games: those that its address names, or one's own.

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { t } from "../../../i18n";
import { me } from "../../../net/session";
import { CampaignLink } from "../../../ui/CampaignLink";
import { address, navigate, useTitle, withQuery } from "../../../ui/router";
import { SignInFirst } from "../../../ui/SignInFirst";
import { GamePicker, gamesIn } from "../GamePicker";
import { Report } from "./Report";

export function GamesReportPage() {
  const title = t("reports.games.title");
  const games = useSignal(gamesIn(address.value.searchParams));
  useTitle(title);
  // The address names the choice, so that it can be passed on.
  useEffect(() => {
    navigate(withQuery({ games: games.value?.join() }), { replace: true });
  }, [games.value, address.value.search]);
  if (!me.value) {
    return (
      <main class="page">
        <SignInFirst title={title} text={t("reports.games.account")} />
      </main>
    );
  }
  return (
    <main class="page report-page">
      <div class="row spread">
        <h1>{title}</h1>
        <CampaignLink over={`games=${games.value ?? ""}`} />
      </div>
      <GamePicker games={games} />
      {!games.value && <p class="muted small">{t("partial.reported")}</p>}
      {games.value?.length === 0 ? (
        <p class="muted">{t("setup.lacks.games")}</p>
      ) : (
        <Report path="/reports/games" games={games.value} />
      )}
    </main>
  );
}
