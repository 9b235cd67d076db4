// A tournament for the wall. It shows what the room may see, whoever is signed in.

import { get } from "../../net/http";
import { usePolled } from "../../net/polling";
import type { TournamentView } from "../../net/protocol";
import { Logo } from "../../ui/Header";
import { Preferences } from "../../ui/Preferences";
import { useTitle } from "../../ui/router";
import { Loaded, Refusal } from "../../ui/Trouble";
import { Wall } from "./Wall";
import "./projector.css";

export function ProjectorPage({ id }: { id: string }) {
  const path = `/tournaments/${id}`;
  const polled = usePolled(
    () => get<TournamentView>(`${path}/projector`),
    () => 1000,
  );
  useTitle(polled.value?.name);
  const view = polled.value;
  return (
    <div class="projector">
      <main>
        <Loaded from={polled} whole>
          {(view) => <Wall view={view} path={path} />}
        </Loaded>
      </main>
      <footer>
        <Logo />
        {view?.takes_players && view.stage !== "gathering" && <code>{location.host + path}</code>}
        <div class="projector-trouble">{view && <Refusal of={polled.problem} />}</div>
        <Preferences />
      </footer>
    </div>
  );
}
