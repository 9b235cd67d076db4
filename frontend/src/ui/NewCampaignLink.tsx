// A link that starts a campaign on what a page shows, for those who may start one.

import { t } from "../i18n";
import { ownCampaigns } from "../net/myCampaigns";
import { LinkButton } from "./Button";

/** `sourceQuery` is the query that chooses the source, such as `subject=ID`. */
export function NewCampaignLink({ sourceQuery }: { sourceQuery: string }) {
  if (!ownCampaigns.value?.may_create) return null;
  return (
    <LinkButton icon="people" href={`/campaigns/new?${sourceQuery}`}>
      {t("campaigns.label_survivors")}
    </LinkButton>
  );
}
