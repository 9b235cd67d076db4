// Opens the labelling screen. Whoever has a step to take first is sent to the campaign's page.

import { useLayoutEffect, useMemo } from "preact/hooks";
import { loadLanguage, useLanguage, WithLanguage } from "../../../editor/languages";
import { localized } from "../../../i18n";
import { get } from "../../../net/http";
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
      const [view] = await Promise.all([get<LabellingView>(`${path}/bench`), loadLanguage()]);
      return { campaign, view };
    }
    navigate(path + location.search, { replace: true });
    return undefined;
  }, []);
  if (loading.value)
    return (
      <WithLanguage>
        <SessionScreen {...loading.value} />
      </WithLanguage>
    );
  return (
    <>
      <SiteHeader />
      <LoadedPage from={loading}>{() => null}</LoadedPage>
    </>
  );
}

function SessionScreen({ campaign, view }: { campaign: CampaignView; view: LabellingView }) {
  const language = useLanguage();
  const session = useMemo(
    () => new LabellingSession(`/campaigns/${campaign.id}`, me.peek()?.id ?? "", view, language),
    [],
  );
  useLayoutEffect(() => session.begin(), []);
  useTitle(localized(campaign.name));
  return <LabellingScreen campaign={campaign} session={session} />;
}
