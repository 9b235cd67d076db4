// Opens the labelling screen. Whoever has a step to take first is sent to the campaign's page.

import { useLayoutEffect, useMemo } from "preact/hooks";
import { WithLanguage } from "../../../editor/languages";
import { localized } from "../../../i18n";
import { get } from "../../../net/http";
import { chosenLanguage } from "../../../net/languages";
import type { CampaignView, LabellingView } from "../../../net/protocol";
import { me } from "../../../net/session";
import { LoadedPage } from "../../../ui/pageFrames";
import { useLoaded } from "../../../ui/requests";
import { navigate, useTitle } from "../../../ui/router";
import { SiteHeader } from "../../../ui/SiteHeader";
import { conflictingWorkerId } from "../joining/crowdWorkerId";
import { LabellingScreen } from "./LabellingScreen";
import { LabellingSession } from "./LabellingSession";

export default function LabellingPage({ id }: { id: string }) {
  const path = `/campaigns/${id}`;
  const loading = useLoaded(async () => {
    const campaign = await get<CampaignView>(path);
    const canLabel = ["bench", "after", "done"].includes(campaign.me?.step ?? "");
    if (canLabel && !conflictingWorkerId(campaign.me)) {
      return { campaign, view: await get<LabellingView>(`${path}/bench`) };
    }
    navigate(path + location.search, { replace: true });
    return undefined;
  }, []);
  if (loading.value) return <SessionScreen {...loading.value} />;
  return (
    <>
      <SiteHeader />
      <LoadedPage from={loading}>{() => null}</LoadedPage>
    </>
  );
}

function SessionScreen({ campaign, view }: { campaign: CampaignView; view: LabellingView }) {
  const session = useMemo(
    () => new LabellingSession(`/campaigns/${campaign.id}`, me.peek()?.id ?? "", view),
    [],
  );
  useLayoutEffect(() => session.begin(), []);
  useTitle(localized(campaign.name));
  // A campaign on past games can have files in several languages.
  const { language } = session.item ?? campaign;
  return (
    <WithLanguage language={language ?? chosenLanguage.value}>
      <LabellingScreen campaign={campaign} session={session} />
    </WithLanguage>
  );
}
