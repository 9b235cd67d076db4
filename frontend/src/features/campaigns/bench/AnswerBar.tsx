// Where the answer is given: the call, its difficulty and a reason.

import type { RefObject } from "preact";
import { t } from "../../../i18n";
import type { ItemView } from "../../../net/protocol";
import { Icon } from "../../../ui/Icon";
import { CALLS, LOOKS } from "../marks";
import type { DrawerKind } from "./Drawer";
import type { Draft } from "./drafts";
import { Cap, Keyed } from "./KeyMap";
import { keyName } from "./keys";
import type { Sitting } from "./sitting";

type Props = {
  sitting: Sitting;
  reason: RefObject<HTMLInputElement | null>;
  drawer: DrawerKind | undefined;
  onChoose: (change: Partial<Draft>) => void;
  onOpen: (drawer: DrawerKind) => void;
  /** Hands the keys back to the bench. */
  onLeave: () => void;
};

/** Why the answer cannot be saved yet. */
export function lacking({ drafts }: Sitting, item: ItemView): string | false {
  const { call, difficulty } = drafts.of(item);
  if (!call) return t("judging.lacks.call");
  return !difficulty && drafts.differs(item) && t("judging.lacks.difficulty");
}

export function AnswerBar({ sitting, reason, drawer, onChoose, onOpen, onLeave }: Props) {
  const { item, drafts } = sitting;
  if (sitting.place.value === "end") return null;
  const draft = item && drafts.of(item);
  const away = !item || sitting.paused.value;
  const locked = !sitting.view.value.can_answer && t("judging.end.locked");
  const barred = locked || (item && lacking(sitting, item));
  const answered = !!item?.history.length;
  const action = !answered ? "save" : item && drafts.differs(item) ? "revise" : "keep";
  const leave = (event: KeyboardEvent) => {
    if (event.isComposing || (event.key !== "Escape" && event.key !== "Enter")) return;
    event.preventDefault();
    onLeave();
    if (event.key === "Enter" && !barred) sitting.save();
  };
  return (
    <fieldset class="panel answer" aria-label={t("judging.answer")} disabled={away}>
      <fieldset class="answer-calls" aria-label={t("judging.ask")} disabled={!!locked}>
        {CALLS.map((call) => (
          <button
            key={call}
            type="button"
            class="button"
            data-tone={LOOKS[call].tone}
            aria-pressed={draft?.call === call}
            aria-keyshortcuts={keyName(call)}
            onClick={() => onChoose({ call })}
          >
            <Icon name={LOOKS[call].icon} />
            {t(`judging.call.${call}`)}
            <Cap of={call} />
          </button>
        ))}
      </fieldset>
      <fieldset
        class="answer-difficulty"
        aria-label={t("judging.difficulty.title")}
        disabled={!!locked}
      >
        <span>{t("judging.difficulty.easy")}</span>
        {[1, 2, 3, 4, 5].map((difficulty) => (
          <button
            key={difficulty}
            type="button"
            class="button"
            aria-label={t("judging.difficulty.of", { difficulty })}
            aria-pressed={draft?.difficulty === difficulty}
            onClick={() => onChoose({ difficulty })}
          >
            {difficulty}
          </button>
        ))}
        <span>{t("judging.difficulty.hard")}</span>
      </fieldset>
      <div class="answer-more">
        <label class="answer-reason">
          <input
            ref={reason}
            class="input"
            aria-label={t("judging.reason")}
            placeholder={t("judging.reason")}
            maxLength={2000}
            disabled={!!locked}
            value={draft?.reason ?? ""}
            onInput={({ currentTarget }) =>
              item && drafts.edit(item, { reason: currentTarget.value })
            }
            onKeyDown={leave}
          />
          <Cap of="reason" />
        </label>
        <Keyed
          look={drawer === "test" ? "open" : ""}
          of="test"
          icon="target"
          barred={locked || (item && !item.may_test && t("refusal.no_library"))}
          onClick={() => onOpen("test")}
        >
          <span class="roomy">{t("judging.test.title")}</span>
        </Keyed>
        <Keyed
          look={drawer === "history" ? "open" : ""}
          of="history"
          icon="clock"
          onClick={() => onOpen("history")}
        >
          <span class="roomy">{t("judging.history.title")}</span>
        </Keyed>
      </div>
      <Keyed look="primary answer-save" of="save" barred={barred} onClick={() => sitting.save()}>
        {barred && !locked ? barred : t(`judging.${action}`)}
      </Keyed>
    </fieldset>
  );
}
