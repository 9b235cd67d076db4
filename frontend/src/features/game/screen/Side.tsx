// A player or a team in the score bar.

import type { ComponentChildren } from "preact";
import { t } from "../../../i18n";
import type { Tone } from "../../../ui/Notice";
import { PersonName } from "../../../ui/PersonName";

type Props = {
  tone: Tone;
  face: ComponentChildren;
  name: string;
  score: number;
  /** Whether it is the viewer's. */
  own: boolean;
  /** The line beneath the name. */
  children: ComponentChildren;
};

export function Side({ tone, face, name, score, own, children }: Props) {
  return (
    <div class="side" data-tone={tone}>
      {face}
      <div class="side-name">
        <b class="clipped">
          <PersonName name={name} />
        </b>
        <span class="toned">
          {children}
          {own && <span class="muted">{t("game.you")}</span>}
        </span>
      </div>
      {/* A new key makes changed points pop. */}
      <output class="score" key={score} aria-label={t("game.points", { name })}>
        {score}
      </output>
    </div>
  );
}
