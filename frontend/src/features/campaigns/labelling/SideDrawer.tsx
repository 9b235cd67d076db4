// The panel beside the code: a killing test, or one's earlier answers and what others found.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../../i18n";
import { send } from "../../../net/http";
import type { LabellingItemView, MutantLabelVerdict } from "../../../net/protocol";
import { Button, IconButton } from "../../../ui/Button";
import { ErrorMessage, useAction } from "../../../ui/requests";
import { Scroller } from "../../../ui/scrolling";
import { AnswerHistory, LabelEvidence } from "../LabelEvidence";
import { KillingTestPanel } from "./KillingTestPanel";
import type { LabellingSession } from "./LabellingSession";

/** What the drawer can show. */
export type LabellingDrawerKind = "test" | "history";

type Props = { session: LabellingSession; item: LabellingItemView };

type SideDrawerProps = Props & { kind: LabellingDrawerKind; onClose: () => void };

export function SideDrawer({ kind, onClose, ...props }: SideDrawerProps) {
  const panel = useRef<HTMLElement>(null);
  const focus = (selector: string) => panel.current?.querySelector<HTMLElement>(selector)?.focus();
  useLayoutEffect(() => focus(".test-form :is(input, select), .cm-content"), []);
  // The editor keeps Tab for itself, so the first Escape only leaves it.
  const leave = (event: KeyboardEvent) => {
    if (event.key !== "Escape" || event.defaultPrevented) return;
    event.stopPropagation();
    if (event.target instanceof Element && event.target.closest(".cm-editor")) {
      focus(".panel-actions .button");
    } else onClose();
  };
  return (
    <section
      ref={panel}
      class="panel labelling-drawer"
      aria-label={t(`labelling.${kind}.title`)}
      onKeyDown={leave}
    >
      <div class="inline panel-head">
        <h2>{t(`labelling.${kind}.title`)}</h2>
        <IconButton icon="close" label={t("site.close")} onClick={onClose} />
      </div>
      {kind === "test" ? <KillingTestPanel {...props} /> : <HistoryPanel {...props} />}
    </section>
  );
}

function HistoryPanel({ session, item }: Props) {
  const [verdict, setVerdict] = useState<MutantLabelVerdict>();
  const revealing = useAction();
  const reveal = () =>
    revealing.run(() =>
      send<MutantLabelVerdict>("POST", `${session.path}/items/${item.number}/reveal`).then(
        setVerdict,
      ),
    );
  return (
    <Scroller look="panel-scroll stack">
      {item.history.length ? (
        <AnswerHistory history={item.history} />
      ) : (
        <p class="muted small">{t("labelling.history.none")}</p>
      )}
      {verdict ? (
        <div class="stack tight">
          <h3>{t("labelling.reveal.title")}</h3>
          <LabelEvidence verdict={verdict} />
        </div>
      ) : (
        item.may_reveal && (
          <div class="stack tight small">
            <Button icon="eye" onClick={reveal}>
              {t("labelling.reveal.action")}
            </Button>
            <p class="muted">{t("labelling.reveal.warning")}</p>
            <ErrorMessage error={revealing.problem} />
          </div>
        )
      )}
    </Scroller>
  );
}
