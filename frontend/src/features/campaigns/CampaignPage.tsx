// A campaign's link: for its owner the controls, and for everyone else their next step.

import { useEffect, useState } from "preact/hooks";
import { localized, t } from "../../i18n";
import { date } from "../../i18n/format";
import type { CampaignView } from "../../net/protocol";
import { useInterval } from "../../ui/browserState";
import { LoadedPage } from "../../ui/pageFrames";
import { useWordsOf } from "../../ui/pageLanguage";
import { Loaded, useGet, useLoaded } from "../../ui/requests";
import { StatusChip } from "./campaignChips";
import { ParticipantSteps } from "./joining/ParticipantSteps";
import { ParticipantRanking } from "./ParticipantRanking";
import { PreparationProgress } from "./PreparationProgress";
import "./campaigns.css";

const PREPARING_PACE_MS = 1000;
/** An owner watches the answers come in. */
const WATCHING_PACE_MS = 5000;

export default function CampaignPage({ id }: { id: string }) {
  const [looks, setLooks] = useState(0);
  const [campaign, setCampaign] = useState<CampaignView>();
  // A look that fails leaves the page as it is, with whatever has been typed into it.
  const loading = useGet<CampaignView>(`/campaigns/${id}`, [looks]);
  useEffect(() => void (loading.value && setCampaign(loading.value)), [loading.value]);
  useWordsOf(campaign?.language ?? undefined);
  const isWatched = campaign?.status === "open" && campaign.is_manager;
  const period =
    campaign?.status === "preparing" ? PREPARING_PACE_MS : isWatched && WATCHING_PACE_MS;
  useInterval(() => document.hidden || setLooks((count) => count + 1), period);
  return (
    <LoadedPage
      title={campaign && localized(campaign.name)}
      look={campaign?.is_manager ? "" : "campaign-steps"}
      from={{ ...loading, value: campaign }}
    >
      {(campaign) => <Campaign campaign={campaign} onChange={setCampaign} />}
    </LoadedPage>
  );
}

/** What the parts of a campaign's page get. */
export type CampaignProps = { campaign: CampaignView; onChange: (campaign: CampaignView) => void };

function Campaign(props: CampaignProps) {
  const { id, name, owner, created_at, status, is_study, is_manager, me } = props.campaign;
  const ready = status === "open" || status === "closed";
  return (
    <>
      <div class="campaign-name">
        <p class="small-caps">{t(`campaigns.kinds.${is_study ? "study" : "missions"}.title`)}</p>
        <h1>{localized(name)}</h1>
        <p class="muted small">
          <StatusChip status={status} /> {t("campaigns.by", { owner, date: date(created_at) })}
        </p>
      </div>
      {!ready && <PreparationProgress campaign={props.campaign} />}
      {is_manager && <LazyOwnerDashboard {...props} />}
      {ready && !is_manager && <ParticipantSteps {...props} />}
      {ready && !is_manager && !is_study && me && (
        <ParticipantRanking id={id} version={me.answered} />
      )}
    </>
  );
}

/** Its code is fetched for owners alone: it shows mutants, which takes the highlighter. */
function LazyOwnerDashboard(props: CampaignProps) {
  const owner = useLoaded(() => import("./owner/OwnerDashboard"), []);
  return <Loaded from={owner}>{({ OwnerDashboard }) => <OwnerDashboard {...props} />}</Loaded>;
}
