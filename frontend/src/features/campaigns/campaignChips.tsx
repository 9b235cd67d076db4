// How answers, labels and states look, wherever they stand. Each has a sign as well as a colour.

import { t } from "../../i18n";
import type { CampaignStatus, EquivalenceVote, MutantLabel } from "../../net/protocol";
import { Icon, type IconName } from "../../ui/Icon";
import { Chip, type ColourTone } from "../../ui/Notice";

export const ANSWER_OPTIONS = ["equivalent", "killable", "unsure"] as const;

export const ANSWER_STYLES: Record<EquivalenceVote, { tone: ColourTone; icon: IconName }> = {
  equivalent: { tone: "referee", icon: "equal" },
  killable: { tone: "defend", icon: "unequal" },
  unsure: { tone: "accent", icon: "unsure" },
};

export function AnswerChip({ call }: { call: EquivalenceVote }) {
  return (
    <Chip tone={ANSWER_STYLES[call].tone}>
      <Icon name={ANSWER_STYLES[call].icon} size={12} />
      {t(`labelling.call.${call}`)}
    </Chip>
  );
}

export function LabelChip({ label }: { label: MutantLabel }) {
  const settled = label.endsWith("equivalent") ? "referee" : "defend";
  return <Chip tone={label === "open" ? "neutral" : settled}>{t(`labels.label.${label}`)}</Chip>;
}

const STATUS_TONES = {
  preparing: "accent",
  open: "defend",
  closed: "neutral",
  failed: "attack",
} as const;

export function StatusChip({ status }: { status: CampaignStatus }) {
  return <Chip tone={STATUS_TONES[status]}>{t(`campaigns.status.${status}`)}</Chip>;
}
