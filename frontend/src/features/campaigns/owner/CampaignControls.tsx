// What an owner can change in a running campaign, and how to close or delete it.

import { useSignal } from "@preact/signals";
import { useState } from "preact/hooks";
import { localized, t } from "../../../i18n";
import { send } from "../../../net/http";
import type { CampaignChange, CampaignSettings, CampaignView } from "../../../net/protocol";
import { Button } from "../../../ui/Button";
import { ConfirmButton, confirmTexts } from "../../../ui/Dialog";
import { BoundCheckbox, TextField } from "../../../ui/fields";
import { Card } from "../../../ui/pageFrames";
import { RequestForm, SubmitButton } from "../../../ui/RequestForm";
import { ErrorMessage, useAction } from "../../../ui/requests";
import { navigate } from "../../../ui/router";
import type { CampaignProps } from "../CampaignPage";
import { ConfidenceField } from "../setup/ConfidenceField";

type Props = CampaignProps & { settings: CampaignSettings };

export function CampaignControls({ campaign, settings, onChange }: Props) {
  const [shown] = useState(localized(campaign.name));
  const name = useSignal(shown);
  const confidence = useSignal(settings.confidence);
  const claims = useSignal(settings.count_claims);
  const closing = useAction();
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
      <RequestForm onSubmit={save}>
        <TextField name="name" label={t("fields.labels.name")} value={name} />
        <ConfidenceField value={confidence} />
        <BoundCheckbox value={claims} text={t("setup.count_claims")} />
        <SubmitButton done={t("account.saved")}>{t("classes.save")}</SubmitButton>
      </RequestForm>
      <Card title={t(`campaignOwner.${way}.action`)}>
        <p class="muted small">{t(`campaignOwner.${way}.text`)}</p>
        <ErrorMessage error={closing.problem} />
        <div class="row">
          <Button
            look="primary"
            onClick={() => closing.run(() => change({ open: way === "reopen" }))}
          >
            {t(`campaignOwner.${way}.action`)}
          </Button>
          <DeleteCampaignButton campaign={campaign} />
        </div>
      </Card>
    </div>
  );
}

export function DeleteCampaignButton({ campaign: { id, name } }: { campaign: CampaignView }) {
  const deleting = useAction();
  const remove = () =>
    deleting.run(() => send("DELETE", `/campaigns/${id}`).then(() => navigate("/campaigns")));
  return (
    <>
      <ConfirmButton
        {...confirmTexts("projects.delete", { name: localized(name) })}
        text={t("campaignOwner.delete")}
        onConfirm={remove}
      />
      <ErrorMessage error={deleting.problem} />
    </>
  );
}
