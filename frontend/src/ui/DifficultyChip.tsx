// How hard a subject is.

import { t } from "../i18n";
import type { SubjectDifficulty } from "../net/protocol";
import { Chip } from "./Notice";

export function DifficultyChip({ level }: { level: SubjectDifficulty }) {
  return <Chip tone={TONES[level]}>{t(`site.difficulty.${level}`)}</Chip>;
}

const TONES = { easy: "defend", medium: "referee", hard: "attack" } as const;
