// The visitor's campaigns and studies, and the links that start another.

import { localized, t } from "../../i18n";
import { date } from "../../i18n/format";
import { chosenLanguage } from "../../net/languages";
import { createCampaign, loadCampaigns } from "../../net/myCampaigns";
import type { CampaignList } from "../../net/protocol";
import { me } from "../../net/session";
import { Button, LinkButton } from "../../ui/Button";
import { LanguageChoice } from "../../ui/LanguageChoice";
import { Card, LoadedPage, PageHeading, SignInRequired } from "../../ui/pageFrames";
import { ErrorMessage, useAction, useLoaded } from "../../ui/requests";
import { navigate } from "../../ui/router";
import { StatusChip } from "./campaignChips";

export default function CampaignsPage() {
  return me.value ? (
    <OwnCampaigns />
  ) : (
    <SignInRequired title={t("site.nav.campaigns")} text={t("campaigns.account")} />
  );
}

function OwnCampaigns() {
  return (
    <LoadedPage title={t("site.nav.campaigns")} from={useLoaded(loadCampaigns, [])}>
      {(list) => (
        <>
          <PageHeading title={t("site.nav.campaigns")} pitch={t("campaigns.pitch")} />
          {list.may_create && <NewCampaignCards />}
          <CampaignListCard {...list} />
        </>
      )}
    </LoadedPage>
  );
}

function NewCampaignCards() {
  const creating = useAction();
  const example = () =>
    creating.run(async () =>
      navigate(
        await createCampaign({ source: { kind: "example", language: chosenLanguage.value } }),
      ),
    );
  return (
    <>
      <LanguageChoice />
      <div class="columns">
        {(["missions", "study", "example"] as const).map((kind) => (
          <section key={kind} class="card stack tight ends-in-button">
            <h2>{t(`campaigns.kinds.${kind}.title`)}</h2>
            <p class="muted small">{t(`campaigns.kinds.${kind}.text`)}</p>
            <div>
              {kind === "example" ? (
                <Button icon="play" busy={creating.busy} onClick={example}>
                  {t("campaigns.kinds.example.action")}
                </Button>
              ) : (
                <LinkButton look="primary" icon="plus" href={`/campaigns/new?kind=${kind}`}>
                  {t(`campaigns.kinds.${kind}.action`)}
                </LinkButton>
              )}
            </div>
          </section>
        ))}
      </div>
      <ErrorMessage error={creating.problem} />
    </>
  );
}

function CampaignListCard({ campaigns, may_create }: CampaignList) {
  return (
    <Card title={t("campaigns.own")} tight>
      {campaigns.length === 0 && <p class="muted">{t("campaigns.none")}</p>}
      <ul class="item-list">
        {campaigns.map(({ id, name, created_at, status, is_study, is_manager }) => (
          <li key={id}>
            <div class="grow">
              <a class="cover-link" href={`/campaigns/${id}`}>
                {localized(name)}
              </a>
              <p class="muted small">
                {t(`campaigns.kinds.${is_study ? "study" : "missions"}.title`)} ·{" "}
                {t(is_manager ? "campaigns.managed" : "campaigns.joined")} · {date(created_at)}
              </p>
            </div>
            <StatusChip status={status} />
          </li>
        ))}
      </ul>
      {!may_create && (
        <p class="muted small">
          <a href="/account">{t("campaigns.account")}</a>
        </p>
      )}
    </Card>
  );
}
