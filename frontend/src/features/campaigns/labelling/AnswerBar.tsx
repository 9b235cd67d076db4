// Where the answer is given: the call, its difficulty and a reason.

import type { RefObject } from "preact";
import { t } from "../../../i18n";
import type { LabellingItemView } from "../../../net/protocol";
import { Icon, type IconName } from "../../../ui/Icon";
import { ANSWER_OPTIONS, ANSWER_STYLES } from "../campaignChips";
import type { AnswerDraft } from "./answerDrafts";
import type { LabellingSession } from "./LabellingSession";
import { KeyCap, ShortcutButton } from "./ShortcutHelp";
import type { LabellingDrawerKind } from "./SideDrawer";
import { keyName } from "./shortcuts";

type Props = {
  session: LabellingSession;
  reason: RefObject<HTMLInputElement | null>;
  drawer: LabellingDrawerKind | undefined;
  onChoose: (change: Partial<AnswerDraft>) => void;
  onOpen: (drawer: LabellingDrawerKind) => void;
  /** Hands the keyboard focus back to the code. */
  onLeave: () => void;
};

/** Why the answer cannot be saved yet. */
export function whyIncomplete(
  { drafts }: LabellingSession,
  item: LabellingItemView,
): string | false {
  const { call, difficulty } = drafts.answerTo(item);
  if (!call) return t("labelling.lacks.call");
  return !difficulty && drafts.hasChanged(item) && t("labelling.lacks.difficulty");
}

export function AnswerBar({ session, reason, drawer, onChoose, onOpen, onLeave }: Props) {
  const { item, drafts } = session;
  if (session.current.value === "end") return null;
  const draft = item && drafts.answerTo(item);
  const away = !item || session.paused.value;
  const locked = !session.view.value.can_answer && t("labelling.end.locked");
  const barred = locked || (item && whyIncomplete(session, item));
  const answered = !!item?.history.length;
  const action = !answered ? "save" : item && drafts.hasChanged(item) ? "revise" : "keep";
  const leave = (event: KeyboardEvent) => {
    if (event.isComposing || (event.key !== "Escape" && event.key !== "Enter")) return;
    event.preventDefault();
    onLeave();
    if (event.key === "Enter" && !barred) session.save();
  };
  const drawerButton = (
    kind: LabellingDrawerKind,
    icon: IconName,
    disabledReason?: string | false,
  ) => (
    <ShortcutButton
      look={drawer === kind ? "open" : ""}
      command={kind}
      icon={icon}
      disabledReason={disabledReason}
      onClick={() => onOpen(kind)}
    >
      <span class="wide-only">{t(`labelling.${kind}.title`)}</span>
    </ShortcutButton>
  );
  return (
    <fieldset class="panel answer-bar" aria-label={t("labelling.answer")} disabled={away}>
      <fieldset class="answer-options" aria-label={t("labelling.ask")} disabled={!!locked}>
        {ANSWER_OPTIONS.map((call) => (
          <button
            key={call}
            type="button"
            class="button"
            data-tone={ANSWER_STYLES[call].tone}
            aria-pressed={draft?.call === call}
            aria-keyshortcuts={keyName(call)}
            onClick={() => onChoose({ call })}
          >
            <Icon name={ANSWER_STYLES[call].icon} />
            {t(`labelling.call.${call}`)}
            <KeyCap command={call} />
          </button>
        ))}
      </fieldset>
      <fieldset
        class="answer-difficulty"
        aria-label={t("labelling.difficulty.title")}
        disabled={!!locked}
      >
        <span>{t("labelling.difficulty.easy")}</span>
        {[1, 2, 3, 4, 5].map((difficulty) => (
          <button
            key={difficulty}
            type="button"
            class="button"
            aria-label={t("labelling.difficulty.of", { difficulty })}
            aria-pressed={draft?.difficulty === difficulty}
            onClick={() => onChoose({ difficulty })}
          >
            {difficulty}
          </button>
        ))}
        <span>{t("labelling.difficulty.hard")}</span>
      </fieldset>
      <div class="answer-more">
        <label class="answer-reason">
          <input
            ref={reason}
            class="input"
            aria-label={t("labelling.reason")}
            placeholder={t("labelling.reason")}
            maxLength={2000}
            disabled={!!locked}
            value={draft?.reason ?? ""}
            onInput={({ currentTarget }) =>
              item && drafts.edit(item, { reason: currentTarget.value })
            }
            onKeyDown={leave}
          />
          <KeyCap command="reason" />
        </label>
        {drawerButton(
          "test",
          "target",
          locked || (item && !item.may_test && t("refusal.no_library")),
        )}
        {drawerButton("history", "clock")}
      </div>
      <ShortcutButton
        look="primary answer-save"
        command="save"
        disabledReason={barred}
        onClick={() => session.save()}
      >
        {barred && !locked ? barred : t(`labelling.${action}`)}
      </ShortcutButton>
    </fieldset>
  );
}
