// The segments of a report's stacked bars: mutants by their status, and answers by what they said.

import { t } from "../../../i18n";
import type { AnswerStatistics, CampaignMutantTotals } from "../../../net/protocol";
import { ANSWER_OPTIONS, ANSWER_STYLES } from "../campaignChips";
import type { BarSegment } from "./charts";

export const MUTANT_STATUSES = ["killed", "alive", "equivalent"] as const;
const STATUS_TONES = { killed: "defend", alive: "attack", equivalent: "referee" } as const;

export function statusSegments(group: CampaignMutantTotals): BarSegment[] {
  return MUTANT_STATUSES.map((fate) => ({
    name: t(`reports.fate.${fate}`),
    count: group[fate],
    tone: STATUS_TONES[fate],
  }));
}

export function answerSegments(figures: AnswerStatistics): BarSegment[] {
  return ANSWER_OPTIONS.map((call) => ({
    name: t(`labelling.call.${call}`),
    count: figures[`said_${call}`],
    tone: ANSWER_STYLES[call].tone,
  }));
}
