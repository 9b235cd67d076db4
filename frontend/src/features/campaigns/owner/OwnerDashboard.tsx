// What a campaign's owner sees: how it stands, its link, its mutants, its people and its settings.

import { useSignal } from "@preact/signals";
import { t } from "../../../i18n";
import type { CampaignOverview, CampaignView } from "../../../net/protocol";
import { LinkButton } from "../../../ui/Button";
import { CopyLinkField } from "../../../ui/CopyField";
import { RadioGroup } from "../../../ui/fields";
import { KeyFigures } from "../../../ui/KeyFigures";
import { Notice } from "../../../ui/Notice";
import { choiceInAddress } from "../../../ui/router";
import { Tabs } from "../../../ui/Tabs";
import type { CampaignProps } from "../CampaignPage";
import { ParticipantSteps } from "../joining/ParticipantSteps";
import { ParticipantRanking } from "../ParticipantRanking";
import { CampaignControls, DeleteCampaignButton } from "./CampaignControls";
import { MutantLabelTable } from "./MutantLabelTable";
import { ParticipantTable } from "./ParticipantTable";

export function OwnerDashboard(props: CampaignProps) {
  const { id, status, overview, is_study } = props.campaign;
  const tabs = TABS.filter((tab) => tab !== "leaders" || !is_study);
  const [tab, setTab] = choiceInAddress("tab", tabs, "mutants");
  if (!overview || status === "preparing" || status === "failed") {
    return (
      <div>
        <DeleteCampaignButton campaign={props.campaign} />
      </div>
    );
  }
  const { answers, participants, finished, retired } = overview;
  const version = answers + participants + finished + retired;
  return (
    <>
      <ProgressSummary campaign={props.campaign} overview={overview} />
      {status === "open" && <InvitationLink id={id} />}
      <Tabs
        label={t("campaignOwner.title")}
        tabs={tabs.map((id) => ({ id, title: t(`campaignOwner.tabs.${id}`) }))}
        current={tab}
        onChange={setTab}
      >
        {tab === "mutants" && <MutantLabelTable id={id} version={version} />}
        {tab === "people" && <ParticipantTable id={id} isStudy={is_study} version={version} />}
        {tab === "leaders" && <ParticipantRanking id={id} version={version} />}
        {tab === "settings" && <CampaignControls {...props} settings={overview.settings} />}
        {tab === "part" && (
          <div class="stack campaign-steps">
            <Notice tone="referee">{t("campaignOwner.part")}</Notice>
            <ParticipantSteps {...props} />
          </div>
        )}
      </Tabs>
    </>
  );
}

const TABS = ["mutants", "people", "leaders", "settings", "part"] as const;

type CampaignProgressProps = { campaign: CampaignView; overview: CampaignOverview };

function ProgressSummary({ campaign, overview }: CampaignProgressProps) {
  const { survivors, mutants, settled_by_referee, asked, anchors, retired } = overview;
  const { participants, finished, places, answers, claims } = overview;
  const [done, total] = places === null ? [retired, asked] : [finished, places];
  const progress = t(places === null ? "campaignOwner.retired" : "campaignOwner.places", {
    done,
    total,
  });
  return (
    <section class="card stack">
      <div class="row spread">
        <h2>{progress}</h2>
        <LinkButton look="primary" icon="chart" href={`/campaigns/${campaign.id}/report`}>
          {t("reports.title")}
        </LinkButton>
      </div>
      <progress aria-label={progress} value={done} max={total || 1} />
      <KeyFigures
        figures={[
          {
            name: t("campaignOwner.figures.survivors"),
            value: survivors,
            note: t("campaignOwner.figures.of_mutants", { count: mutants }),
          },
          { name: t("campaignOwner.figures.referee"), value: settled_by_referee },
          {
            name: t("campaignOwner.figures.asked"),
            value: asked,
            note: anchors > 0 && t("campaignOwner.figures.anchors", { count: anchors }),
          },
          {
            name: t("campaignOwner.tabs.people"),
            value: participants,
            note: t("campaignOwner.figures.finished", { count: finished }),
          },
          {
            name: t("campaignOwner.figures.answers"),
            value: answers,
            note: claims > 0 && t("labels.claims", { count: claims }),
          },
        ]}
      />
      {asked === 0 && (
        <Notice tone="referee" icon="referee">
          {t("campaignOwner.all_settled")}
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

function InvitationLink({ id }: { id: string }) {
  const audience = useSignal<keyof typeof QUERIES>("anyone");
  return (
    <section class="card stack tight">
      <div class="row spread">
        <h2>{t("campaignOwner.share.title")}</h2>
        <div class="small">
          <RadioGroup
            label={t("campaignOwner.share.for")}
            look="switch"
            value={audience}
            options={["anyone", "prolific", "other"]}
            name={(option) => t(`campaignOwner.share.${option}.name`)}
          />
        </div>
      </div>
      <CopyLinkField
        path={`/campaigns/${id}${QUERIES[audience.value]}`}
        label={t("campaignOwner.share.link")}
      />
      <p class="muted small">{t(`campaignOwner.share.${audience.value}.text`)}</p>
    </section>
  );
}
