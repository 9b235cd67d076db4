// What a campaign's owner sees: how it stands, its link, its mutants, its people and its settings.

import { useSignal } from "@preact/signals";
import { t } from "../../../i18n";
import type { CampaignOverview, CampaignView } from "../../../net/protocol";
import { Figures } from "../../../ui/Figures";
import { Choice } from "../../../ui/fields";
import { Icon } from "../../../ui/Icon";
import { LinkField } from "../../../ui/LinkField";
import { Notice } from "../../../ui/Notice";
import { choiceInAddress } from "../../../ui/router";
import { Tabs } from "../../../ui/Tabs";
import type { CampaignProps } from "../CampaignPage";
import { Steps } from "../joining/Steps";
import { Leaders } from "../Leaders";
import { Controls, Deletion } from "./Controls";
import { Mutants } from "./Mutants";
import { People } from "./People";

export function Owner(props: CampaignProps) {
  const { id, status, overview, is_study } = props.campaign;
  const tabs = TABS.filter((tab) => tab !== "leaders" || !is_study);
  const [tab, setTab] = choiceInAddress("tab", tabs, "mutants");
  if (!overview || status === "preparing" || status === "failed") {
    return (
      <div>
        <Deletion campaign={props.campaign} />
      </div>
    );
  }
  const { answers, participants, finished, retired } = overview;
  const version = answers + participants + finished + retired;
  return (
    <>
      <Standing campaign={props.campaign} overview={overview} />
      {status === "open" && <Sharing id={id} />}
      <Tabs
        label={t("owner.title")}
        tabs={tabs.map((id) => ({
          id,
          title: t(`owner.tabs.${id}`),
        }))}
        current={tab}
        onChange={setTab}
      >
        {tab === "mutants" && <Mutants id={id} version={version} />}
        {tab === "people" && <People id={id} isStudy={is_study} version={version} />}
        {tab === "leaders" && <Leaders id={id} version={version} />}
        {tab === "settings" && <Controls {...props} settings={overview.settings} />}
        {tab === "part" && (
          <div class="stack campaign-steps">
            <Notice tone="referee" icon="alert">
              {t("owner.part")}
            </Notice>
            <Steps {...props} />
          </div>
        )}
      </Tabs>
    </>
  );
}

const TABS = ["mutants", "people", "leaders", "settings", "part"] as const;

function Standing({ campaign, overview }: { campaign: CampaignView; overview: CampaignOverview }) {
  const { survivors, mutants, settled_by_referee, asked, anchors, retired } = overview;
  const { participants, finished, places, answers, claims } = overview;
  const [done, total] = places === null ? [retired, asked] : [finished, places];
  const progress = t(places === null ? "owner.retired" : "owner.places", { done, total });
  return (
    <section class="card stack">
      <div class="row spread">
        <h2>{progress}</h2>
        <a class="button primary" href={`/campaigns/${campaign.id}/report`}>
          <Icon name="chart" />
          {t("reports.open")}
        </a>
      </div>
      <progress class="campaign-progress" aria-label={progress} value={done} max={total || 1} />
      <Figures
        of={[
          {
            name: t("owner.figures.survivors"),
            value: survivors,
            note: t("owner.figures.of_mutants", { count: mutants }),
          },
          { name: t("owner.figures.referee"), value: settled_by_referee },
          {
            name: t("owner.figures.asked"),
            value: asked,
            note: anchors > 0 && t("owner.figures.anchors", { count: anchors }),
          },
          {
            name: t("owner.tabs.people"),
            value: participants,
            note: t("owner.figures.finished", { count: finished }),
          },
          {
            name: t("owner.figures.answers"),
            value: answers,
            note: claims > 0 && t("labels.claims", { count: claims }),
          },
        ]}
      />
      {asked === 0 && (
        <Notice tone="referee" icon="referee">
          {t("owner.all_settled")}
        </Notice>
      )}
    </section>
  );
}

/** What each platform needs after the link, so that it fills in the worker's id. */
const QUERIES = {
  anyone: "",
  prolific: "?PROLIFIC_PID={{%PROLIFIC_PID%}}",
  other: "?worker=ID",
};

function Sharing({ id }: { id: string }) {
  const audience = useSignal<keyof typeof QUERIES>("anyone");
  return (
    <section class="card stack tight">
      <div class="row spread">
        <h2>{t("owner.share.title")}</h2>
        <div class="small">
          <Choice
            label={t("owner.share.for")}
            look="switch"
            value={audience}
            options={["anyone", "prolific", "other"]}
            name={(it) => t(`owner.share.${it}.name`)}
          />
        </div>
      </div>
      <LinkField
        path={`/campaigns/${id}${QUERIES[audience.value]}`}
        label={t("owner.share.link")}
      />
      <p class="muted small">{t(`owner.share.${audience.value}.text`)}</p>
    </section>
  );
}
