// The report on a set of games: those that its address names, or one's own.

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { t } from "../../../i18n";
import { me } from "../../../net/session";
import { NewCampaignLink } from "../../../ui/NewCampaignLink";
import { SignInRequired } from "../../../ui/pageFrames";
import { currentUrl, navigate, useTitle, withQuery } from "../../../ui/router";
import { GamePicker, gamesInQuery } from "../GamePicker";
import { LabellingReport } from "./LabellingReport";

export default function GamesReportPage() {
  const title = t("reports.games.title");
  const games = useSignal(gamesInQuery(currentUrl.value.searchParams));
  useTitle(title);
  // The address names the choice, so that it can be passed on.
  useEffect(() => {
    navigate(withQuery({ games: games.value?.join() }), { replace: true });
  }, [games.value, currentUrl.value.search]);
  if (!me.value) return <SignInRequired title={title} text={t("reports.games.account")} />;
  return (
    <main class="page report-page">
      <div class="row spread">
        <h1>{title}</h1>
        <NewCampaignLink sourceQuery={`games=${games.value ?? ""}`} />
      </div>
      <GamePicker games={games} />
      {!games.value && <p class="muted small">{t("truncated.reported")}</p>}
      {games.value?.length === 0 ? (
        <p class="muted">{t("setup.lacks.games")}</p>
      ) : (
        <LabellingReport path="/reports/games" games={games.value} />
      )}
    </main>
  );
}
