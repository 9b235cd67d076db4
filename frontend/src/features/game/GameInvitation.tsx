// A game that has not started: its link for the creator, and a seat for whoever follows it.

import { Code } from "../../editor/Code";
import { SubjectFiles } from "../../editor/SubjectFiles";
import { t } from "../../i18n";
import { clockTime } from "../../i18n/format";
import { send } from "../../net/http";
import type { AddBotRequest, GameView } from "../../net/protocol";
import { subjectTitle } from "../../net/shippedSubjects";
import { Avatar } from "../../ui/Avatar";
import { Button } from "../../ui/Button";
import { AwaitingOpponent } from "../../ui/MutantIcon";
import { Chip, Waiting } from "../../ui/Notice";
import { ErrorMessage, useAction } from "../../ui/requests";
import { navigate, useTitle } from "../../ui/router";
import { isBattle } from "./battle/battleView";
import { WaitingRoom } from "./battle/WaitingRoom";
import { isHost, nameOf } from "./gameView";
import { CancelDuelButton, GameLink, JoinGameForm } from "./joinControls";
import "./invitation.css";

export function GameInvitation({ view }: { view: GameView }) {
  const first = view.players[0];
  useTitle(view.battle ? t(`site.modes.${view.mode}`) : t("site.invitation"));
  return (
    <div class={view.battle ? "with-sidebar invitation many-players" : "with-sidebar invitation"}>
      {isBattle(view) ? (
        <section class="card stack">
          <h1>{t(isHost(view) ? "invitation.gather" : `site.modes.${view.mode}`)}</h1>
          <p class="muted">{t(`settings.modes.${view.mode}`)}</p>
          <WaitingRoom view={view} />
        </section>
      ) : (
        <section class="card stack">
          <AwaitingOpponent>
            {first && <Avatar id={first.id} computer={!!first.bot} size={72} />}
          </AwaitingOpponent>
          {view.you === null ? <AcceptDuel view={view} /> : <ShareDuel view={view} />}
        </section>
      )}
      <section class="stack tight">
        <h2>{subjectTitle(view.subject.id, view.subject.title)}</h2>
        <p class="row">
          {settingLabels(view).map((term) => (
            <Chip key={term}>{term}</Chip>
          ))}
        </p>
        <SubjectFiles helpers={view.subject.helpers}>
          <Code source={view.subject.source} />
        </SubjectFiles>
      </section>
    </div>
  );
}

function settingLabels({ battle, settings, mutants, tests }: GameView): string[] {
  const clock = (seconds: number) => (seconds ? clockTime(seconds * 1000) : "∞");
  const kind = t(`settings.strictness.${settings.strictness}.name`);
  const clocks = { attack: clock(settings.attack_seconds), defend: clock(settings.defend_seconds) };
  return [
    battle
      ? t("invitation.minutes", { count: settings.minutes })
      : t("invitation.rounds", { count: settings.rounds }),
    !battle && t("invitation.clocks", clocks),
    t("invitation.mutants", { kind }),
    settings.reveal_seconds && t("invitation.hidden", { time: clock(settings.reveal_seconds) }),
    mutants.length && t("invitation.seeded_mutants", { count: mutants.length }),
    tests.length && t("invitation.seeded_tests", { count: tests.length }),
  ].filter((term) => typeof term === "string");
}

function AcceptDuel({ view }: { view: GameView }) {
  return (
    <>
      <h1>
        {view.players[0]
          ? t("invitation.challenge", { name: nameOf(view, 0) })
          : t("invitation.open")}
      </h1>
      <p class="muted">{t("invitation.pitch")}</p>
      <JoinGameForm view={view} />
      <p class="muted small">{t("invitation.watch")}</p>
      {isHost(view) && <CancelDuelButton game={view.id} />}
    </>
  );
}

function ShareDuel({ view }: { view: GameView }) {
  const action = useAction();
  const bot: AddBotRequest = { level: "novice" };
  const cancel = () => send("POST", `/games/${view.id}/cancel`).then(() => navigate("/"));
  return (
    <>
      <h1>{t("invitation.share")}</h1>
      <p class="muted">{t("invitation.first")}</p>
      <GameLink game={view.id} />
      <Waiting>{t("invitation.waiting")}</Waiting>
      <p class="muted small">{t("calls.may_leave")}</p>
      <ErrorMessage error={action.problem} />
      <div class="row spread small">
        <Button icon="computer" onClick={() => action.send("POST", `/games/${view.id}/bots`, bot)}>
          {t("invitation.computer")}
        </Button>
        <Button look="quiet" onClick={() => action.run(cancel)}>
          {t("battle.cancel.action")}
        </Button>
      </div>
    </>
  );
}
