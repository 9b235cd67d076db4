// A player or a team in the score bar.

import type { ComponentChildren } from "preact";
import { t } from "../../../i18n";
import type { ColourTone } from "../../../ui/Notice";
import { PersonName } from "../../../ui/PersonName";

type Props = {
  tone: ColourTone;
  face: ComponentChildren;
  name: string;
  score: number;
  /** Whether it is the viewer's. */
  own: boolean;
  /** The line beneath the name. */
  children: ComponentChildren;
};

export function ScorebarEntry({ tone, face, name, score, own, children }: Props) {
  return (
    <div class="inline scorebar-entry" data-tone={tone}>
      {face}
      <div class="scorebar-name">
        <b class="truncated">
          <PersonName name={name} />
        </b>
        <span class="inline tone-text">
          {children}
          {own && <span class="muted">{t("game.you")}</span>}
        </span>
      </div>
      {/* A new key makes changed points pop. */}
      <output class="scorebar-points" key={score} aria-label={t("game.points", { name })}>
        {score}
      </output>
    </div>
  );
}
