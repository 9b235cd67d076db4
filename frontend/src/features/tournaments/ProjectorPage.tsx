// A tournament's page for a projector.

import { usePolledGet } from "../../net/polling";
import type { TournamentView } from "../../net/protocol";
import { LocaleAndThemeButtons } from "../../ui/LocaleAndThemeButtons";
import { ErrorMessage, Loaded } from "../../ui/requests";
import { useTitle } from "../../ui/router";
import { Logo } from "../../ui/SiteHeader";
import { ProjectorLayout } from "./ProjectorLayout";
import "./projector.css";

export default function ProjectorPage({ id }: { id: string }) {
  const path = `/tournaments/${id}`;
  const polled = usePolledGet<TournamentView>(`${path}/projector`, 1000);
  useTitle(polled.value?.name);
  const view = polled.value;
  return (
    <div class="projector">
      <main>
        <Loaded from={polled} fillsPage>
          {(view) => <ProjectorLayout view={view} path={path} />}
        </Loaded>
      </main>
      <footer class="inline">
        <Logo />
        {view?.takes_players && view.stage !== "gathering" && <code>{location.host + path}</code>}
        <div class="grow projector-error">{view && <ErrorMessage error={polled.problem} />}</div>
        <LocaleAndThemeButtons />
      </footer>
    </div>
  );
}
