// Achievements: those earned, and what the others ask for.

import { t } from "../i18n";
import { date } from "../i18n/format";
import type { Achievement, AchievementBadge } from "../net/protocol";
import { IconBadge, type IconName } from "./Icon";
import "./achievements.css";

export function AchievementList({ badges }: { badges: AchievementBadge[] }) {
  return (
    <ul class="columns badges">
      {badges.map(({ achievement, earned_at }) => (
        <li
          key={achievement}
          class={earned_at ? "won" : undefined}
          data-tone={earned_at ? "referee" : "neutral"}
        >
          <IconBadge icon={ICONS[achievement]} size={22} />
          <p class="name-with-note">
            <b>{t(`achievements.${achievement}.name`)}</b>
            <span>{t(`achievements.${achievement}.text`)}</span>
            {earned_at && (
              <span class="tone-text">{t("profile.earned", { date: date(earned_at) })}</span>
            )}
          </p>
        </li>
      ))}
    </ul>
  );
}

const ICONS: Record<Achievement, IconName> = {
  first_kill: "check",
  boundary_kill: "target",
  panic_kill: "alert",
  triple_kill: "attack",
  foresight: "clock",
  full_coverage: "defend",
  right_claim: "equal",
  refutation: "close",
  fair_play: "people",
  blind_spot: "eye",
  decider: "referee",
  beat_expert: "computer",
  first_puzzle: "puzzle",
  three_stars: "hint",
  chapter: "flag",
  course: "trophy",
};
