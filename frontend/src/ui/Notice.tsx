// Short messages: notices, chips, waits, and catalogue texts that quote code.

import type { ComponentChildren } from "preact";
import { t } from "../i18n";
import { Icon, type IconName } from "./Icon";

/** A colour with a meaning. `tokens.css` defines each. */
export type ColourTone = "attack" | "defend" | "referee" | "accent" | "neutral";

type Props = { tone: ColourTone; icon?: IconName; alert?: boolean; children: ComponentChildren };

export function Notice({ tone, icon, alert, children }: Props) {
  return (
    <div class="notice" data-tone={tone} role={alert ? "alert" : undefined}>
      <Icon name={icon ?? (tone === "defend" ? "check" : "alert")} />
      <div class="stack tight">{children}</div>
    </div>
  );
}

export function Chip({ tone, children }: { tone?: ColourTone; children: ComponentChildren }) {
  return (
    <span class="chip" data-tone={tone}>
      {children}
    </span>
  );
}

export function Waiting({ children = t("site.loading") }: { children?: ComponentChildren }) {
  return (
    <p class="inline waiting" role="status">
      {children}
    </p>
  );
}

/** Without a `total`, the bar only shows that something is going on. */
export function ProgressBar({
  label,
  done,
  total,
}: {
  label: string;
  done: number;
  total: number;
}) {
  const amounts = total > 0 && { value: done, max: total };
  return <progress key={String(total > 0)} aria-label={label} {...amounts} />;
}

/** Sets what stands between backticks as code. */
export function TextWithCode({ text }: { text: string }) {
  return (
    <>{text.split(/`([^`]+)`/).map((part, at) => (at % 2 ? <code key={at}>{part}</code> : part))}</>
  );
}

export function ParagraphWithCode({ look, text }: { look?: string; text: string }) {
  return (
    <p class={look}>
      <TextWithCode text={text} />
    </p>
  );
}
