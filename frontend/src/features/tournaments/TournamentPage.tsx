// A tournament for its players and its host: the way in, what comes next, and the board.

import { t } from "../../i18n";
import { get, send } from "../../net/http";
import { useAction } from "../../net/loading";
import { type Polled, usePolled } from "../../net/polling";
import type { TournamentView } from "../../net/protocol";
import { enter } from "../../net/session";
import { hasTournaments } from "../../net/tournaments";
import { Button } from "../../ui/Button";
import { Danger } from "../../ui/Danger";
import { NameField, useGuestName } from "../../ui/NameField";
import { Waiting } from "../../ui/Notice";
import { useTitle } from "../../ui/router";
import { OwnSeat } from "../../ui/seat";
import { Loaded, Refusal } from "../../ui/Trouble";
import { Board, Heading } from "./Board";
import { Controls, Rulings } from "./Hosting";
import { useReveal } from "./reveal";

export type TournamentProps = {
  view: TournamentView;
  path: string;
  polled: Polled<TournamentView>;
};

export function TournamentPage({ id }: { id: string }) {
  const path = `/tournaments/${id}`;
  const polled = usePolled(
    () => get<TournamentView>(path),
    () => 2000,
  );
  useTitle(polled.value?.name);
  return (
    <main class="page">
      <Loaded from={polled} whole>
        {(view) => <Tournament {...{ view, path, polled }} />}
      </Loaded>
    </main>
  );
}

function Tournament(props: TournamentProps) {
  const { view, polled } = props;
  const veiled = useReveal(view);
  return (
    <>
      <Heading view={view} veiled={veiled} />
      <Refusal of={polled.problem} />
      {view.is_host && <Controls {...props} />}
      {view.stage !== "finished" && <Part {...props} />}
      <Board view={view} veiled={veiled} />
      {view.is_host && <Rulings {...props} />}
    </>
  );
}

function Part({ view, path, polled }: TournamentProps) {
  const [name, acting] = [useGuestName(), useAction()];
  const join = async () => {
    await enter(name.value, view.id);
    polled.set(await send("POST", `${path}/join`));
    hasTournaments.value = true;
  };
  const leave = async () => polled.set(await send("POST", `${path}/leave`));
  const { participation } = view;
  if (participation === "out" || participation === "removed" || participation === "done") {
    return <p class="card">{t(`tournaments.you.${participation}`)}</p>;
  }
  if (participation === "in" || participation === "bye") {
    return (
      <section class="card stack tight">
        <OwnSeat organiser={path} />
        <div class="row spread">
          <Waiting>{t(`tournaments.you.${participation}`)}</Waiting>
          <Danger
            look="small quiet"
            action={t("tournaments.leave.action")}
            title={t("tournaments.leave.title")}
            text={t(`tournaments.leave.${view.stage === "gathering" ? "early" : view.plan.format}`)}
            onConfirm={() => acting.run(leave)}
          />
        </div>
        <Refusal of={acting.problem} />
      </section>
    );
  }
  if (!view.takes_players && !participation) return null;
  return (
    <form class={view.is_host ? "stack tight" : "card stack"} onSubmit={acting.submit(join)}>
      {participation && <p>{t("tournaments.you.withdrawn")}</p>}
      <NameField name={name} invited />
      <Refusal of={acting.problem} />
      <div>
        <Button look={view.is_host ? "small" : "primary large"}>
          {t(
            participation
              ? "tournaments.rejoin"
              : view.is_host
                ? "tournaments.play_too"
                : "tournaments.join",
          )}
        </Button>
      </div>
    </form>
  );
}
