// What came of the last thing that a player sent, or what it still waits for.

import type { ComponentChildren } from "preact";
import { t } from "../i18n";
import type { RequestFailure } from "../net/http";
import type { MissReason, RefereeMethod } from "../net/protocol";
import { Notice, TextWithCode, Waiting } from "../ui/Notice";
import { useScrollToNews } from "../ui/scrolling";

/** The page scrolls to the box when `news` changes. */
type VerdictBoxProps = { news: unknown; isFocusable: boolean; children: ComponentChildren };

export function VerdictBox({ news, isFocusable, children }: VerdictBoxProps) {
  const box = useScrollToNews<HTMLDivElement>(news);
  return (
    <div class="verdict-box" aria-live="polite" tabIndex={isFocusable ? 0 : undefined} ref={box}>
      {children}
    </div>
  );
}

/** `title` stands in bold, before `text`. */
type VerdictNoticeProps = {
  good?: boolean;
  title?: string;
  text?: string;
  children?: ComponentChildren;
};

export function VerdictNotice({ good, title, text, children }: VerdictNoticeProps) {
  return (
    <Notice tone={good ? "defend" : "referee"} icon={good ? "check" : "close"}>
      <p>
        {title && (
          <b>
            <TextWithCode text={title} />
          </b>
        )}{" "}
        {text}
      </p>
      {children}
    </Notice>
  );
}

export function missAdvice(miss: MissReason): string {
  return `${t(`miss.test.${miss}`)} ${t(`miss.advice.${miss}`)}`;
}

export function proofText(method: RefereeMethod): string {
  return t(`outcomes.proof.${method === "compare" || method === "exhaust" ? method : "prove"}`);
}

type Props = { obstacle: RequestFailure | undefined; place?: number };

/** `obstacle` is why the move has not reached the judge, and `place` its place in the queue. */
export function MoveWaitNotice({ obstacle, place }: Props) {
  if (obstacle?.code === "offline") return <Waiting>{t("workbench.held")}</Waiting>;
  // A busy judge is at work on this very move, or on the player's last.
  if (obstacle && obstacle.code !== "busy") return <Waiting>{t("workbench.retrying")}</Waiting>;
  return <Waiting>{place ? t("workbench.queued", { place }) : t("workbench.judging")}</Waiting>;
}
