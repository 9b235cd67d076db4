// The one line that says whose turn it is, and what to do.

import type { ComponentChildren } from "preact";
import { t } from "../../../i18n";
import { Icon } from "../../../ui/Icon";
import { useTitle } from "../../../ui/router";
import { TASK_STYLES } from "../../../workbench/taskStyles";

type Props = {
  online: boolean;
  kind: keyof typeof TASK_STYLES;
  /** Whether the game waits for the viewer. */
  urgent: boolean;
  texts: [title: string, advice: string];
  children?: ComponentChildren;
};

export function StatusLine({ online, kind, urgent, texts, children }: Props) {
  const [title, advice] = online ? texts : [t("turn.offline.title"), t("turn.offline.text")];
  useTitle(urgent ? `● ${title}` : title);
  return (
    <div
      class={urgent && online ? "inline status-line own" : "inline status-line"}
      data-tone={online ? TASK_STYLES[kind].tone : "neutral"}
    >
      <Icon name={online ? TASK_STYLES[kind].icon : "alert"} size={20} />
      <div class="grow status-text" role="status">
        <h1>{title}</h1> {advice}
      </div>
      {children}
    </div>
  );
}
