// A campaign's report.

import { t } from "../../../i18n";
import { TitledPage } from "../../../ui/pageFrames";
import { LabellingReport } from "./LabellingReport";

export default function CampaignReportPage({ id }: { id: string }) {
  return (
    <TitledPage title={t("reports.title")} look="report-page">
      <LabellingReport path={`/campaigns/${id}/report`} back={`/campaigns/${id}`} />
    </TitledPage>
  );
}
