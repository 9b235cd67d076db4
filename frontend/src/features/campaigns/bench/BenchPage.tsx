// The way onto the bench. Whoever has a step to take first is sent to the campaign's page.

import { useLayoutEffect, useMemo } from "preact/hooks";
import { get } from "../../../net/http";
import { useLoaded } from "../../../net/loading";
import type { BenchView, CampaignView } from "../../../net/protocol";
import { me } from "../../../net/session";
import { Header } from "../../../ui/Header";
import { navigate, useTitle } from "../../../ui/router";
import { Loaded } from "../../../ui/Trouble";
import { otherWorker } from "../joining/worker";
import { worded } from "../wording";
import { Bench } from "./Bench";
import { Sitting } from "./sitting";

export function BenchPage({ id }: { id: string }) {
  const path = `/campaigns/${id}`;
  const loading = useLoaded(async () => {
    const campaign = await get<CampaignView>(path);
    const hasBench = ["bench", "after", "done"].includes(campaign.me?.step ?? "");
    if (hasBench && !otherWorker(campaign.me)) {
      return { campaign, view: await get<BenchView>(`${path}/bench`) };
    }
    navigate(path + location.search, { replace: true });
    return undefined;
  }, []);
  if (loading.value) return <Seated {...loading.value} />;
  return (
    <>
      <Header />
      <main class="page">
        <Loaded from={loading} whole>
          {() => null}
        </Loaded>
      </main>
    </>
  );
}

function Seated({ campaign, view }: { campaign: CampaignView; view: BenchView }) {
  const sitting = useMemo(
    () => new Sitting(`/campaigns/${campaign.id}`, me.peek()?.id ?? "", view),
    [],
  );
  useLayoutEffect(() => sitting.begin(), []);
  useTitle(worded(campaign.name));
  return <Bench campaign={campaign} sitting={sitting} />;
}
