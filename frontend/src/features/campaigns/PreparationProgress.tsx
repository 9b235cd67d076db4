// How far a campaign is from opening, or why it never will.

import { t } from "../../i18n";
import type { CampaignView } from "../../net/protocol";
import { Notice, ProgressBar, Waiting } from "../../ui/Notice";
import { ErrorMessage } from "../../ui/requests";

export function PreparationProgress({ campaign }: { campaign: CampaignView }) {
  const { status, failure, preparation } = campaign;
  if (failure) {
    return (
      <ErrorMessage error={failure}>
        <a href="/campaigns/new">{t("campaigns.preparation.again")}</a>
      </ErrorMessage>
    );
  }
  if (status === "failed") {
    return <Notice tone="attack">{t("campaigns.preparation.failed")}</Notice>;
  }
  const { stage, done, total } = preparation ?? { stage: "gathering", done: 0, total: 0 };
  return (
    <section class="card stack tight">
      <div class="row spread">
        <Waiting>{t(`campaigns.preparation.${stage}`)}</Waiting>
        {total > 0 && <span class="muted">{t("campaigns.of", { done, total })}</span>}
      </div>
      <ProgressBar label={t(`campaigns.preparation.${stage}`)} done={done} total={total} />
      <p class="muted small">{t("campaigns.preparation.leave")}</p>
    </section>
  );
}
