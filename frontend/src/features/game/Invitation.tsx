// A game that has not started: its link for the creator, and a seat for whoever follows it.

import { Code } from "../../editor/Code";
import { t } from "../../i18n";
import { minutes } from "../../i18n/format";
import { send } from "../../net/http";
import { useAction } from "../../net/loading";
import type { BotRequest, GameView } from "../../net/protocol";
import { subjectTitle } from "../../net/subjects";
import { Avatar } from "../../ui/Avatar";
import { Button } from "../../ui/Button";
import { Creature } from "../../ui/Creature";
import { Waiting } from "../../ui/Notice";
import { navigate, useTitle } from "../../ui/router";
import { Refusal } from "../../ui/Trouble";
import { Gathering } from "./battle/Gathering";
import { isBattle } from "./battle/standing";
import { CallOff, GameLink, JoinForm } from "./joining";
import { isHost, nameOf } from "./reading";
import "./invitation.css";

export function Invitation({ view }: { view: GameView }) {
  const first = view.players[0];
  useTitle(view.battle ? t(`site.modes.${view.mode}`) : t("site.invitation"));
  return (
    <div class={view.battle ? "invitation crowded" : "invitation"}>
      {isBattle(view) ? (
        <section class="card stack">
          <h1>{t(isHost(view) ? "invitation.gather" : `site.modes.${view.mode}`)}</h1>
          <p class="muted">{t(`settings.modes.${view.mode}`)}</p>
          <Gathering view={view} />
        </section>
      ) : (
        <section class="card stack">
          <div class="versus">
            {first && <Avatar id={first.id} computer={!!first.bot} size={72} />}
            <Creature size={40} bobbing />
            <span class="versus-seat" aria-hidden="true" />
          </div>
          {view.you === null ? <Challenge view={view} /> : <Share view={view} />}
        </section>
      )}
      <section class="stack tight">
        <h2>{subjectTitle(view.subject.id, view.subject.title)}</h2>
        <p class="row">
          {terms(view).map((term) => (
            <span key={term} class="chip">
              {term}
            </span>
          ))}
        </p>
        <Code source={view.subject.source} />
      </section>
    </div>
  );
}

function terms({ battle, settings, mutants, tests }: GameView): string[] {
  const clock = (seconds: number) => (seconds ? minutes(seconds * 1000) : "∞");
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

function Challenge({ view }: { view: GameView }) {
  return (
    <>
      <h1>
        {view.players[0]
          ? t("invitation.challenge", { name: nameOf(view, 0) })
          : t("invitation.open")}
      </h1>
      <p class="muted">{t("invitation.pitch")}</p>
      <JoinForm view={view} />
      <p class="muted small">{t("invitation.watch")}</p>
      {isHost(view) && <CallOff game={view.id} />}
    </>
  );
}

function Share({ view }: { view: GameView }) {
  const action = useAction();
  const bot: BotRequest = { level: "novice" };
  const cancel = () => send("POST", `/games/${view.id}/cancel`).then(() => navigate("/"));
  return (
    <>
      <h1>{t("invitation.share")}</h1>
      <p class="muted">{t("invitation.first")}</p>
      <GameLink game={view.id} />
      <Waiting>{t("invitation.waiting")}</Waiting>
      <p class="muted small">{t("calls.may_leave")}</p>
      <Refusal of={action.problem} />
      <div class="row spread small">
        <Button
          icon="computer"
          onClick={() => action.run(() => send("POST", `/games/${view.id}/bots`, bot))}
        >
          {t("invitation.computer")}
        </Button>
        <Button look="quiet" onClick={() => action.run(cancel)}>
          {t("invitation.cancel")}
        </Button>
      </div>
    </>
  );
}
