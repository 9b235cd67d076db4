// What an owner can change in a running campaign, and the ways to end it.

import { useSignal } from "@preact/signals";
import { useState } from "preact/hooks";
import { t } from "../../../i18n";
import { send } from "../../../net/http";
import { useAction } from "../../../net/loading";
import type { CampaignChange, CampaignSettings, CampaignView } from "../../../net/protocol";
import { Button } from "../../../ui/Button";
import { Confirm } from "../../../ui/Dialog";
import { Field, Flag } from "../../../ui/fields";
import { navigate } from "../../../ui/router";
import { Refusal } from "../../../ui/Trouble";
import type { CampaignProps } from "../CampaignPage";
import { Confidence } from "../setup/Confidence";
import { worded } from "../wording";

export function Controls({
  campaign,
  settings,
  onChange,
}: CampaignProps & { settings: CampaignSettings }) {
  const [shown] = useState(worded(campaign.name));
  const name = useSignal(shown);
  const confidence = useSignal(settings.confidence);
  const claims = useSignal(settings.count_claims);
  const [saving, closing] = [useAction(), useAction()];
  const change = (body: CampaignChange) =>
    send<CampaignView>("PATCH", `/campaigns/${campaign.id}`, body).then(onChange);
  const save = () =>
    change({
      // A name in two languages would lose one.
      name: name.value === shown && typeof campaign.name !== "string" ? undefined : name.value,
      confidence: confidence.value,
      count_claims: claims.value,
    });
  const way = campaign.status === "open" ? "close" : "reopen";
  return (
    <div class="columns campaign-columns">
      <form class="card stack" onSubmit={saving.submit(save)}>
        <Field name="name" label={t("setup.name")} value={name} />
        <Confidence value={confidence} />
        <Flag value={claims} text={t("setup.count_claims")} />
        <Refusal of={saving.problem} />
        <div class="row">
          <Button>{t("owner.save")}</Button>
          <span role="status">{saving.done && t("account.saved")}</span>
        </div>
      </form>
      <section class="card stack">
        <h2>{t(`owner.${way}.action`)}</h2>
        <p class="muted small">{t(`owner.${way}.text`)}</p>
        <Refusal of={closing.problem} />
        <div class="row">
          <Button
            look="primary"
            onClick={() => closing.run(() => change({ open: way === "reopen" }))}
          >
            {t(`owner.${way}.action`)}
          </Button>
          <Deletion campaign={campaign} />
        </div>
      </section>
    </div>
  );
}

export function Deletion({ campaign: { id, name } }: { campaign: CampaignView }) {
  const [asking, ask] = useState(false);
  const deleting = useAction();
  const remove = () => {
    ask(false);
    deleting.run(() => send("DELETE", `/campaigns/${id}`).then(() => navigate("/campaigns")));
  };
  return (
    <>
      <Button onClick={() => ask(true)}>{t("projects.delete.action")}</Button>
      <Refusal of={deleting.problem} />
      {asking && (
        <Confirm
          title={t("projects.delete.title", { name: worded(name) })}
          text={t("owner.delete")}
          action={t("projects.delete.action")}
          onConfirm={remove}
          onClose={() => ask(false)}
        />
      )}
    </>
  );
}
