// Setting up a campaign or a study.

import { t } from "../../../i18n";
import { createCampaign } from "../../../net/campaigns";
import { useAction } from "../../../net/loading";
import { me } from "../../../net/session";
import { Button } from "../../../ui/Button";
import { Amount, Choice, Field, Flag } from "../../../ui/fields";
import { address, navigate, useTitle } from "../../../ui/router";
import { SignInFirst } from "../../../ui/SignInFirst";
import { Refusal } from "../../../ui/Trouble";
import { Confidence } from "./Confidence";
import { forgetDrafts, useDraft } from "./draft";
import { SourceFields, useSource } from "./Source";
import { StudyFields, useStudy } from "./Study";
import "../campaigns.css";

export function SetupPage() {
  useTitle(t("setup.title"));
  return <main class="page">{me.value?.email ? <Setup /> : <SignInFirst />}</main>;
}

function Setup() {
  const query = address.value.searchParams;
  const kind = useDraft<"missions" | "study">(
    "kind",
    query.get("kind") === "study" ? "study" : "missions",
  );
  const [source, study] = [useSource(query), useStudy()];
  const [name, code] = [useDraft("name", ""), useDraft("code", "")];
  const [refereeFirst, claims] = [useDraft("referee", true), useDraft("claims", false)];
  const [confidence, quota] = [useDraft("confidence", 0.95), useDraft("quota", 0)];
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
    forgetDrafts();
    navigate(path);
  };
  const lacking = source.lacking();
  return (
    <form class="stack" onSubmit={creating.submit(create)}>
      <h1>{t(`campaigns.kinds.${kind.value}.action`)}</h1>
      <div class="columns campaign-columns">
        <section class="card stack">
          <Field name="name" label={t("setup.name")} value={name} />
          <SourceFields source={source} />
        </section>
        <section class="card stack">
          <Choice
            label={t("setup.kind")}
            value={kind}
            options={["missions", "study"]}
            name={(kind) => t(`campaigns.kinds.${kind}.title`)}
            hint={t(`campaigns.kinds.${kind.value}.text`)}
          />
          {!isStudy && <Confidence value={confidence} />}
          <div>
            <Flag value={refereeFirst} text={t("setup.referee_first")} />
            {isStudy && <p class="muted small">{t("setup.study.truth")}</p>}
          </div>
          {!isStudy && <Flag value={claims} text={t("setup.count_claims")} />}
          <Amount
            name="quota"
            label={t("setup.quota.label")}
            hint={t("setup.quota.hint")}
            initial={quota.peek()}
            onChange={(amount) => {
              quota.value = amount;
            }}
          />
          <Field
            name="completion_code"
            label={t("campaigns.done.code")}
            hint={t("setup.code")}
            value={code}
            optional
          />
        </section>
      </div>
      {isStudy && <StudyFields study={study} />}
      <Refusal of={creating.problem} source="source" />
      <div class="row">
        <Button look="primary large" barred={lacking || (creating.busy && t("site.loading"))}>
          {t("setup.create")}
        </Button>
        <span class="muted small">{lacking}</span>
      </div>
    </form>
  );
}
