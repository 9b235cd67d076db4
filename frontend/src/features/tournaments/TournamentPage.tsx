// A tournament for its players and its host: joining, what comes next, and the standings.

import { t } from "../../i18n";
import { send } from "../../net/http";
import { usePolledGet } from "../../net/polling";
import type { TournamentView } from "../../net/protocol";
import { ensureSignedIn } from "../../net/session";
import { hasTournaments } from "../../net/tournamentNavLink";
import { ConfirmButton } from "../../ui/Dialog";
import { GuestNameField, useGuestName } from "../../ui/GuestNameField";
import { Waiting } from "../../ui/Notice";
import { OwnGameNotice } from "../../ui/organisedGameNavigation";
import { LoadedPage } from "../../ui/pageFrames";
import { RequestForm, SubmitButton } from "../../ui/RequestForm";
import { ErrorMessage, type LoadState, useAction } from "../../ui/requests";
import { HostControls, PlayerRulings } from "./HostControls";
import { useStandingsReveal } from "./standingsReveal";
import { TournamentHeading, TournamentOverview } from "./TournamentOverview";

/** What the parts of a tournament's page get. */
export type TournamentProps = {
  view: TournamentView;
  path: string;
  polled: LoadState<TournamentView>;
};

export default function TournamentPage({ id }: { id: string }) {
  const path = `/tournaments/${id}`;
  const polled = usePolledGet<TournamentView>(path, 2000);
  return (
    <LoadedPage title={polled.value?.name} from={polled}>
      {(view) => <Tournament {...{ view, path, polled }} />}
    </LoadedPage>
  );
}

function Tournament(props: TournamentProps) {
  const { view, polled } = props;
  const hiddenPlaces = useStandingsReveal(view);
  return (
    <>
      <TournamentHeading view={view} hiddenPlaces={hiddenPlaces} />
      <ErrorMessage error={polled.problem} />
      {view.is_host && <HostControls {...props} />}
      {view.stage !== "finished" && <OwnParticipation {...props} />}
      <TournamentOverview view={view} hiddenPlaces={hiddenPlaces} />
      {view.is_host && <PlayerRulings {...props} />}
    </>
  );
}

function OwnParticipation({ view, path, polled }: TournamentProps) {
  const [name, leaving] = [useGuestName(), useAction()];
  const join = async () => {
    await ensureSignedIn(name.value, view.id);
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
        <OwnGameNotice organiser={path} />
        <div class="row spread">
          <Waiting>{t(`tournaments.you.${participation}`)}</Waiting>
          <ConfirmButton
            look="small quiet"
            action={t("tournaments.leave.action")}
            title={t("tournaments.leave.title")}
            text={t(`tournaments.leave.${view.stage === "gathering" ? "early" : view.plan.format}`)}
            onConfirm={() => leaving.run(leave)}
          />
        </div>
        <ErrorMessage error={leaving.problem} />
      </section>
    );
  }
  if (!view.takes_players && !participation) return null;
  const firstJoin = view.is_host ? "tournaments.play_too" : "tournaments.join";
  return (
    <RequestForm look={view.is_host ? "stack tight" : "card stack"} onSubmit={join}>
      {participation && <p>{t("tournaments.you.withdrawn")}</p>}
      <GuestNameField name={name} invited />
      <SubmitButton standalone look={view.is_host ? "small" : "primary large"}>
        {t(participation ? "tournaments.rejoin" : firstJoin)}
      </SubmitButton>
    </RequestForm>
  );
}
