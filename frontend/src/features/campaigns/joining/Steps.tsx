// A participant's way through a campaign: joining, consent, questions, the bench, and the end.

import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../../i18n";
import { loadCampaigns } from "../../../net/campaigns";
import { send } from "../../../net/http";
import { useAction } from "../../../net/loading";
import type { CampaignView, Participation, StepRequest } from "../../../net/protocol";
import { enter } from "../../../net/session";
import { Button } from "../../../ui/Button";
import { Creature } from "../../../ui/Creature";
import { CopyField } from "../../../ui/LinkField";
import { NameField, useGuestName } from "../../../ui/NameField";
import { Notice, Prose } from "../../../ui/Notice";
import { navigate } from "../../../ui/router";
import { Refusal } from "../../../ui/Trouble";
import type { CampaignProps } from "../CampaignPage";
import { worded } from "../wording";
import { OtherWorker } from "./OtherWorker";
import { Questionnaire } from "./Questionnaire";
import { linkedWorker, otherWorker } from "./worker";

export function Steps({ campaign, onChange }: CampaignProps) {
  const { id, me, study, status } = campaign;
  const path = `/campaigns/${id}`;
  const take = async (route: string, body: object) => {
    const next = await send<CampaignView>("POST", `${path}/${route}`, body);
    // A study's first timer starts only once its task has been read.
    if (next.me?.step === "bench" && !study) navigate(`${path}/bench`);
    else onChange(next);
  };
  const step = (request: StepRequest) => take("steps", request);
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
    const worker = otherWorker(me);
    if (worker) {
      const identify = async () => {
        onChange(await send<CampaignView>("POST", `${path}/join`, { worker }));
        // The server may have tidied the id, and then the link's would still differ from it.
        navigate(path, { replace: true });
      };
      return <OtherWorker key={worker} path={path} worker={worker} onJoin={identify} />;
    }
    if (me?.step === "done") return <Done campaign={campaign} me={me} />;
    if (me?.step === "released") return <Over text={t("campaigns.released")} />;
    if (status !== "open" && me?.step !== "after") return <Over text={t("campaigns.closed")} />;
    if (!me || me.step === "consent") {
      if (campaign.is_full) return <Over text={t("refusal.study_full")} />;
      return <Join campaign={campaign} onJoin={join} onTurn={() => card.current?.focus()} />;
    }
    if (me.step === "bench") return <ToBench campaign={campaign} me={me} />;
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

type JoinProps = {
  campaign: CampaignView;
  onJoin: (body: object) => Promise<void>;
  onTurn: () => void;
};

/** Where there is a consent text, nothing is sent, not even the name, until the person agrees. */
function Join({ campaign, onJoin, onTurn }: JoinProps) {
  const consent = campaign.study?.consent;
  const [isReading, setReading] = useState(campaign.me?.step === "consent");
  const name = useGuestName();
  const joining = useAction();
  const worker = linkedWorker();
  const join = async () => {
    await enter(name.value);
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
    return <Consent text={worded(consent)} busy={joining.busy} onAgree={agree} />;
  }
  return (
    <form class="stack" onSubmit={joining.submit(consent ? () => turn(true) : join)}>
      <Task campaign={campaign} />
      <NameField name={name} />
      {worker && <p class="muted small">{t("campaigns.join.worker", { worker })}</p>}
      <Refusal of={joining.problem} />
      <Button look="primary large" barred={joining.busy && t("site.loading")}>
        {t("campaigns.join.action")}
      </Button>
      <p class="muted small">{t("campaigns.join.recorded")}</p>
    </form>
  );
}

function Task({ campaign: { quota, is_study, me } }: { campaign: CampaignView }) {
  const count = me?.target ?? quota;
  return (
    <div class="stack tight">
      <h2>{t("campaigns.task.title")}</h2>
      <p>
        <Prose text={t("campaigns.task.text")} />
      </p>
      <p class="muted">
        {count !== null && `${t("campaigns.task.count", { count })} `}
        {t(is_study ? "campaigns.task.study" : "campaigns.task.missions")}
      </p>
    </div>
  );
}

function Consent({ text, busy, onAgree }: { text: string; busy: boolean; onAgree: () => void }) {
  return (
    <>
      <h2>{t("campaigns.consent.title")}</h2>
      <p class="campaign-text">{text}</p>
      <p class="muted small">{t("campaigns.consent.unrecorded")}</p>
      <div class="row">
        <Button look="primary" barred={busy && t("site.loading")} onClick={onAgree}>
          {t("campaigns.consent.agree")}
        </Button>
        <a class="button quiet" href="/">
          {t("campaigns.consent.decline")}
        </a>
      </div>
    </>
  );
}

type Props = { campaign: CampaignView; me: Participation };

function ToBench({ campaign, me: { answered, target } }: Props) {
  return (
    <>
      <Task campaign={campaign} />
      {answered > 0 && (
        <b>
          {target === null
            ? t("judging.answered", { count: answered })
            : t("judging.progress", { answered, target })}
        </b>
      )}
      <a class="button primary large" href={`/campaigns/${campaign.id}/bench`}>
        {t(answered ? "campaigns.more" : "campaigns.start")}
      </a>
    </>
  );
}

function Done({ campaign, me: { answered, completion_code } }: Props) {
  if (completion_code === null) return <Over text={t("campaigns.no_work")} />;
  return (
    <>
      <div class="stack tight centred">
        <Creature state="equivalent" size={64} />
        <h2>{t("campaigns.done.title")}</h2>
        <p class="muted">{t("campaigns.done.text", { count: answered })}</p>
      </div>
      <div class="field completion">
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

function Over({ text }: { text: string }) {
  return (
    <Notice tone="neutral" icon="flag">
      {text}
    </Notice>
  );
}
