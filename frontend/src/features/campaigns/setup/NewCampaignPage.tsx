// Setting up a campaign or a study.

import { t } from "../../../i18n";
import { createCampaign } from "../../../net/myCampaigns";
import { me } from "../../../net/session";
import { Button } from "../../../ui/Button";
import { BoundCheckbox, fieldTexts, NumberField, RadioGroup, TextField } from "../../../ui/fields";
import { SignInRequired } from "../../../ui/pageFrames";
import { ErrorMessage, useAction } from "../../../ui/requests";
import { currentUrl, navigate, useTitle } from "../../../ui/router";
import { ConfidenceField } from "./ConfidenceField";
import { MutantSourceFields, useMutantSource } from "./MutantSourceFields";
import { StudyFields, useStudy } from "./StudyFields";
import { forgetSetupDrafts, useSetupDraft } from "./setupDraft";
import "../campaigns.css";

export default function NewCampaignPage() {
  useTitle(t("campaigns.kinds.missions.action"));
  if (!me.value?.email)
    return <SignInRequired title={t("site.nav.campaigns")} text={t("campaigns.account")} />;
  return (
    <main class="page">
      <NewCampaignForm />
    </main>
  );
}

function NewCampaignForm() {
  const query = currentUrl.value.searchParams;
  const kind = useSetupDraft<"missions" | "study">(
    "kind",
    query.get("kind") === "study" ? "study" : "missions",
  );
  const [source, study] = [useMutantSource(query), useStudy()];
  const [name, code] = [useSetupDraft("name", ""), useSetupDraft("code", "")];
  const [refereeFirst, claims] = [useSetupDraft("referee", true), useSetupDraft("claims", false)];
  const [confidence, quota] = [useSetupDraft("confidence", 0.95), useSetupDraft("quota", 0)];
  const creating = useAction();
  const isStudy = kind.value === "study";
  const create = async () => {
    const path = await createCampaign({
      name: name.value,
      source: source.request(),
      settings: {
        referee_first: refereeFirst.value,
        confidence: confidence.value,
        count_claims: claims.value,
        quota: quota.value || undefined,
        completion_code: code.value.trim() || undefined,
      },
      study: isStudy ? study.request() : undefined,
    });
    forgetSetupDrafts();
    navigate(path);
  };
  const lacking = source.lacking();
  return (
    <form class="stack" onSubmit={creating.submit(create)}>
      <h1>{t(`campaigns.kinds.${kind.value}.action`)}</h1>
      <div class="columns campaign-columns">
        <section class="card stack">
          <TextField name="name" label={t("fields.labels.name")} value={name} />
          <MutantSourceFields source={source} />
        </section>
        <section class="card stack">
          <RadioGroup
            label={t("setup.kind")}
            value={kind}
            options={["missions", "study"]}
            name={(kind) => t(`campaigns.kinds.${kind}.title`)}
            hint={t(`campaigns.kinds.${kind.value}.text`)}
          />
          {!isStudy && <ConfidenceField value={confidence} />}
          <div>
            <BoundCheckbox value={refereeFirst} text={t("setup.referee_first")} />
            {isStudy && <p class="muted small">{t("setup.study.truth")}</p>}
          </div>
          {!isStudy && <BoundCheckbox value={claims} text={t("setup.count_claims")} />}
          <NumberField name="quota" {...fieldTexts("setup.quota")} value={quota} />
          <TextField
            name="completion_code"
            label={t("campaigns.done.code")}
            hint={t("setup.code")}
            value={code}
            optional
          />
        </section>
      </div>
      {isStudy && <StudyFields study={study} />}
      <ErrorMessage error={creating.problem} source="source" />
      <div class="row">
        <Button
          look="primary large"
          disabledReason={lacking || (creating.busy && t("site.loading"))}
        >
          {t("setup.create")}
        </Button>
        <span class="muted small">{lacking}</span>
      </div>
    </form>
  );
}
