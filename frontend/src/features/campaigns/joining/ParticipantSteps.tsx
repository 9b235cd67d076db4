// A participant's way through a campaign: joining, consent, questions, labelling, and the end.

import { useEffect, useRef, useState } from "preact/hooks";
import { localized, t } from "../../../i18n";
import { send } from "../../../net/http";
import { loadCampaigns } from "../../../net/myCampaigns";
import type { CampaignView, ParticipantProgress, StudyStepRequest } from "../../../net/protocol";
import { ensureSignedIn } from "../../../net/session";
import { Button } from "../../../ui/Button";
import { CopyField } from "../../../ui/CopyField";
import { GuestNameField, useGuestName } from "../../../ui/GuestNameField";
import { MutantIcon } from "../../../ui/MutantIcon";
import { Notice, ParagraphWithCode } from "../../../ui/Notice";
import { ErrorMessage, useAction } from "../../../ui/requests";
import { navigate } from "../../../ui/router";
import type { CampaignProps } from "../CampaignPage";
import { conflictingWorkerId, workerIdInLink } from "./crowdWorkerId";
import { Questionnaire } from "./Questionnaire";
import { WorkerIdConflict } from "./WorkerIdConflict";

export function ParticipantSteps({ campaign, onChange }: CampaignProps) {
  const { id, me, study, status } = campaign;
  const path = `/campaigns/${id}`;
  const take = async (route: string, body: object) => {
    const next = await send<CampaignView>("POST", `${path}/${route}`, body);
    // A study's first timer starts only once its task has been read.
    if (next.me?.step === "bench" && !study) navigate(`${path}/bench`);
    else onChange(next);
  };
  const step = (request: StudyStepRequest) => take("steps", request);
  const join = async (body: object) => {
    if (!study?.consent) return take("join", body);
    const joined = await send<CampaignView>("POST", `${path}/join`, body);
    // A guest who has signed in from another tab may have agreed there.
    return joined.me?.step === "consent" ? step({ step: "consent" }) : onChange(joined);
  };
  const card = useRef<HTMLElement>(null);
  const first = useRef(me?.step);
  useEffect(() => {
    // The button that had the focus is gone.
    if (me?.step !== first.current) card.current?.focus();
  }, [me?.step]);

  const body = () => {
    const worker = conflictingWorkerId(me);
    if (worker) {
      const identify = async () => {
        onChange(await send<CampaignView>("POST", `${path}/join`, { worker }));
        // The server may have tidied the id, and then the link's would still differ from it.
        navigate(path, { replace: true });
      };
      return <WorkerIdConflict key={worker} path={path} worker={worker} onJoin={identify} />;
    }
    if (me?.step === "done") return <CompletionStep campaign={campaign} me={me} />;
    if (me?.step === "released") return <EndNotice text={t("campaigns.released")} />;
    if (status !== "open" && me?.step !== "after")
      return <EndNotice text={t("campaigns.closed")} />;
    if (!me || me.step === "consent") {
      if (campaign.is_full) return <EndNotice text={t("refusal.study_full")} />;
      return <JoinStep campaign={campaign} onJoin={join} onTurn={() => card.current?.focus()} />;
    }
    if (me.step === "bench") return <LabellingStep campaign={campaign} me={me} />;
    const when = me.step;
    return (
      <Questionnaire
        key={when}
        campaign={id}
        when={when}
        questions={study?.[when] ?? []}
        onSend={(replies) => step({ step: when, replies })}
      />
    );
  };
  return (
    <section class="card stack campaign-step" ref={card} tabIndex={-1}>
      {body()}
    </section>
  );
}

type JoinStepProps = {
  campaign: CampaignView;
  onJoin: (body: object) => Promise<void>;
  onTurn: () => void;
};

/** Where there is a consent text, nothing is sent, not even the name, until the person agrees. */
function JoinStep({ campaign, onJoin, onTurn }: JoinStepProps) {
  const consent = campaign.study?.consent;
  const [isReading, setReading] = useState(campaign.me?.step === "consent");
  const name = useGuestName();
  const joining = useAction();
  const worker = workerIdInLink();
  const join = async () => {
    await ensureSignedIn(name.value);
    await onJoin({ worker });
    loadCampaigns().catch(console.warn);
  };
  const turn = async (reading: boolean) => {
    setReading(reading);
    onTurn();
  };
  if (consent && isReading) {
    // A refusal can be about the name, so it is shown on the form.
    const agree = () => joining.run(() => join().finally(() => turn(false)));
    return <ConsentStep text={localized(consent)} busy={joining.busy} onAgree={agree} />;
  }
  return (
    <form class="stack" onSubmit={joining.submit(consent ? () => turn(true) : join)}>
      <TaskDescription campaign={campaign} />
      <GuestNameField name={name} />
      {worker && <p class="muted small">{t("campaigns.join.worker", { worker })}</p>}
      <ErrorMessage error={joining.problem} />
      <Button look="primary large" busy={joining.busy}>
        {t("campaigns.join.action")}
      </Button>
      <p class="muted small">{t("campaigns.join.recorded")}</p>
    </form>
  );
}

function TaskDescription({ campaign: { quota, is_study, me } }: { campaign: CampaignView }) {
  const count = me?.target ?? quota;
  return (
    <div class="stack tight">
      <h2>{t("campaigns.task.title")}</h2>
      <ParagraphWithCode text={t("campaigns.task.text")} />
      <p class="muted">
        {count !== null && `${t("campaigns.task.count", { count })} `}
        {t(is_study ? "campaigns.task.study" : "campaigns.task.missions")}
      </p>
    </div>
  );
}

type ConsentStepProps = { text: string; busy: boolean; onAgree: () => void };

function ConsentStep({ text, busy, onAgree }: ConsentStepProps) {
  return (
    <>
      <h2>{t("campaigns.consent.title")}</h2>
      <p class="campaign-text">{text}</p>
      <p class="muted small">{t("campaigns.consent.unrecorded")}</p>
      <div class="row">
        <Button look="primary" busy={busy} onClick={onAgree}>
          {t("campaigns.consent.agree")}
        </Button>
        <a class="button quiet" href="/">
          {t("campaigns.consent.decline")}
        </a>
      </div>
    </>
  );
}

type Props = { campaign: CampaignView; me: ParticipantProgress };

function LabellingStep({ campaign, me: { answered, target } }: Props) {
  return (
    <>
      <TaskDescription campaign={campaign} />
      {answered > 0 && (
        <b>
          {target === null
            ? t("labelling.answered", { count: answered })
            : t("labelling.progress", { answered, target })}
        </b>
      )}
      <a class="button primary large" href={`/campaigns/${campaign.id}/bench`}>
        {t(answered ? "campaigns.more" : "campaigns.start")}
      </a>
    </>
  );
}

function CompletionStep({ campaign, me: { answered, completion_code } }: Props) {
  if (completion_code === null) return <EndNotice text={t("campaigns.no_work")} />;
  return (
    <>
      <div class="stack tight centred">
        <MutantIcon state="equivalent" size={64} />
        <h2>{t("campaigns.done.title")}</h2>
        <p class="muted">{t("campaigns.done.text", { count: answered })}</p>
      </div>
      <div class="field completion-code">
        <b class="small">{t("campaigns.done.code")}</b>
        <CopyField text={completion_code} label={t("campaigns.done.code")} />
        <p class="muted small">{t("campaigns.done.hint")}</p>
      </div>
      <a class="button" href={`/campaigns/${campaign.id}/bench`}>
        {t("campaigns.done.bench")}
      </a>
    </>
  );
}

function EndNotice({ text }: { text: string }) {
  return (
    <Notice tone="neutral" icon="flag">
      {text}
    </Notice>
  );
}
