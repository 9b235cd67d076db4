// A page with nothing to show, and a link to go on.

import type { ComponentChildren } from "preact";
import { t } from "../i18n";
import { MutantIcon } from "./MutantIcon";

type Props = { title: string; text: string; children?: ComponentChildren };

export function EmptyState({ title, text, children }: Props) {
  return (
    <div class="stack centred empty">
      <MutantIcon state="claimed" size={88} />
      <h1>{title}</h1>
      <p class="muted">{text}</p>
      {children ?? (
        <a class="button primary" href="/">
          {t("site.home")}
        </a>
      )}
    </div>
  );
}
