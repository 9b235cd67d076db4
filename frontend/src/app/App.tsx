// The site's frame, around the page that the address names.

import { Fragment } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { Calls, CallsAboveDialog } from "../features/calls/Calls";
import { ProjectNews } from "../features/projects/ProjectNews";
import { t } from "../i18n";
import { useLoaded } from "../net/loading";
import { Button } from "../ui/Button";
import { AboveDialogs } from "../ui/Dialog";
import { Empty } from "../ui/Empty";
import { Header } from "../ui/Header";
import { Waiting } from "../ui/Notice";
import { address } from "../ui/router";
import { visit } from "../ui/stored";
import { RefusedMoves } from "./RefusedMoves";
import { ROUTES, type Route } from "./routes";

export function App() {
  const path = address.value.pathname.replace(/(.)\/$/, "$1");
  const route = ROUTES.find((route) => route.path.test(path));
  // The key discards all that the pages hold in memory when the person changes.
  return (
    <Fragment key={visit.value}>
      <AboveDialogs.Provider value={<CallsAboveDialog />}>
        {route ? (
          <Routed key={path} route={route} id={route.path.exec(path)?.[1] ?? ""} />
        ) : (
          <Lost />
        )}
      </AboveDialogs.Provider>
      <Calls />
      <RefusedMoves />
      <ProjectNews quiet={route?.bare} />
    </Fragment>
  );
}

function Lost() {
  return (
    <>
      <Header />
      <main class="page">
        <Empty title={t("site.lost.title")} text={t("site.lost.text")} />
      </main>
    </>
  );
}

function Routed({ route, id }: { route: Route; id: string }) {
  const { value: Page, problem } = useLoaded(route.load, []);
  const [crash] = useErrorBoundary(console.error);
  const ready = Page && !crash;
  return (
    <>
      {!(route.bare && ready) && <Header />}
      {ready ? (
        <Page id={id} />
      ) : (
        <main class="page">{problem || crash ? <Broken /> : <Wait />}</main>
      )}
    </>
  );
}

function Wait() {
  return <Waiting>{t("site.loading")}</Waiting>;
}

/** Most often the server was updated, and the old page's scripts are gone. */
function Broken() {
  return (
    <Empty title={t("site.broken.title")} text={t("site.broken.text")}>
      <Button look="primary" onClick={() => location.reload()}>
        {t("site.broken.reload")}
      </Button>
    </Empty>
  );
}
