// The site's frame, around the page that the address names.

import { Fragment } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { CallsAboveDialog, GameCallAlerts } from "../features/game-calls/GameCallAlerts";
import { AnalysisEndAlerts } from "../features/projects/AnalysisEndAlerts";
import { t } from "../i18n";
import { Button } from "../ui/Button";
import { userGeneration } from "../ui/browserStorage";
import { AboveDialogs } from "../ui/Dialog";
import { EmptyState } from "../ui/EmptyState";
import { Waiting } from "../ui/Notice";
import { useLoaded } from "../ui/requests";
import { currentUrl } from "../ui/router";
import { SiteHeader } from "../ui/SiteHeader";
import { RefusedMoves } from "./RefusedMoves";
import { FULL_SCREEN_ROUTES, ROUTES, type Route } from "./routes";

export function App() {
  const path = currentUrl.value.pathname.replace(/(.)\/$/, "$1");
  const route = ROUTES.find(([pattern]) => pattern.test(path));
  const hasOwnHeader = FULL_SCREEN_ROUTES.some((other) => other === route);
  // The key discards all that the pages hold in memory when the person changes.
  return (
    <Fragment key={userGeneration.value}>
      <AboveDialogs.Provider value={<CallsAboveDialog />}>
        {route ? <RoutedPage key={path} {...{ route, path, hasOwnHeader }} /> : <NotFoundPage />}
      </AboveDialogs.Provider>
      <GameCallAlerts />
      <RefusedMoves />
      <AnalysisEndAlerts quiet={hasOwnHeader} />
    </Fragment>
  );
}

function NotFoundPage() {
  return (
    <>
      <SiteHeader />
      <main class="page">
        <EmptyState title={t("site.lost.title")} text={t("site.lost.text")} />
      </main>
    </>
  );
}

type Props = { route: Route; path: string; hasOwnHeader: boolean };

function RoutedPage({ route: [pattern, load], path, hasOwnHeader }: Props) {
  const { value, problem } = useLoaded(load, []);
  const Page = value?.default;
  const [crash] = useErrorBoundary(console.error);
  const ready = Page && !crash;
  return (
    <>
      {!(hasOwnHeader && ready) && <SiteHeader />}
      {ready ? (
        <Page id={pattern.exec(path)?.[1] ?? ""} />
      ) : (
        <main class="page">{problem || crash ? <LoadFailure /> : <Waiting />}</main>
      )}
    </>
  );
}

/** Most often the server was updated, and the old page's scripts are gone. */
function LoadFailure() {
  return (
    <EmptyState title={t("site.broken.title")} text={t("site.broken.text")}>
      <Button look="primary" onClick={() => location.reload()}>
        {t("site.broken.reload")}
      </Button>
    </EmptyState>
  );
}
