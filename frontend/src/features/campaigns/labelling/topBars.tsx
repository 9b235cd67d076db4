// The labelling screen's two top bars: progress, points and timer, and the current mutant's place.

import { localized, t } from "../../../i18n";
import { clockTime } from "../../../i18n/format";
import type { CampaignView } from "../../../net/protocol";
import { useNow } from "../../../ui/browserState";
import { Icon } from "../../../ui/Icon";
import { LocaleAndThemeButtons } from "../../../ui/LocaleAndThemeButtons";
import { MutantIcon } from "../../../ui/MutantIcon";
import type { LabellingSession } from "./LabellingSession";
import { ShortcutButton } from "./ShortcutHelp";

type LabellingTopBarProps = {
  campaign: CampaignView;
  session: LabellingSession;
  onHelp: () => void;
};

export function TopBar({ campaign, session, onHelp }: LabellingTopBarProps) {
  const { answered, target, points } = session.view.value.me;
  const counted = target !== null && answered <= target;
  return (
    <header class="inline labelling-top">
      <a class="inline logo" href={session.path}>
        <MutantIcon size={26} />
        <span class="truncated">{localized(campaign.name)}</span>
      </a>
      <div class="inline labelling-progress small">
        <span>
          {counted
            ? t("labelling.progress", { answered, target })
            : t("labelling.answered", { count: answered })}
        </span>
        {counted && <progress aria-label={t("labelling.done")} value={answered} max={target} />}
      </div>
      {points && (
        <span key={points.total} class="chip labelling-points" data-tone="referee">
          <Icon name="trophy" size={14} />
          <span class="wide-only">{t("campaigns.points.count", { count: points.total })}</span>
          <span class="narrow-only" aria-hidden="true">
            {points.total}
          </span>
        </span>
      )}
      {session.item && session.view.value.can_answer && <MutantTimer session={session} />}
      <div class="header-end small">
        <span class="with-keys">
          <ShortcutButton look="quiet" command="help" icon="keyboard" onClick={onHelp}>
            {t("labelling.keys.title")}
          </ShortcutButton>
        </span>
        <LocaleAndThemeButtons />
      </div>
    </header>
  );
}

function MutantTimer({ session }: { session: LabellingSession }) {
  useNow();
  const paused = session.paused.value;
  return (
    <div class="inline labelling-timer">
      <span role="timer" aria-label={t("labelling.timer")}>
        {clockTime(Math.floor(session.stopwatch.elapsed / 1000) * 1000)}
      </span>
      <ShortcutButton
        look="small"
        command="pause"
        icon={paused ? "play" : "pause"}
        onClick={() => session.pause(!paused)}
      >
        <span class="wide-only">{t(paused ? "labelling.resume" : "labelling.pause")}</span>
      </ShortcutButton>
    </div>
  );
}

type LabellingFileBarProps = { session: LabellingSession; files: boolean; onFiles: () => void };

export function FileBar({ session, files, onFiles }: LabellingFileBarProps) {
  const { item } = session;
  const before = session.previousItem.value;
  const moved = item && before && before.file !== item.file;
  const step = (by: 1 | -1, of: "previous" | "next") => (
    <ShortcutButton
      command={of}
      icon={of}
      disabledReason={session.neighbour(by) === undefined && t(`labelling.no_${of}`)}
      onClick={() => session.goTo(session.neighbour(by))}
      hidesKey
    >
      <span class="visually-hidden">{t(`labelling.keys.${of}`)}</span>
    </ShortcutButton>
  );
  return (
    <div
      class={moved ? "inline status-line own labelling-file" : "inline status-line labelling-file"}
    >
      <div class="grow status-text" role="status">
        <h1>
          {item
            ? t("labelling.mutant", { position: session.position(item.number) })
            : t("labelling.title")}
        </h1>{" "}
        {moved && <b class="chip">{t("labelling.new_file")}</b>}{" "}
        {item && (
          <code>
            {item.file}
            {item.line !== null && `:${item.line}`}
          </code>
        )}{" "}
        {item && (
          <span class="small labelling-question">
            {t(item.condition === "plain" ? "labelling.ask_plain" : "labelling.ask")}
          </span>
        )}
      </div>
      {step(-1, "previous")}
      {step(1, "next")}
      <ShortcutButton command="unanswered" icon="skip" onClick={() => session.nextUnanswered()}>
        <span class="wide-only">{t("labelling.keys.unanswered")}</span>
      </ShortcutButton>
      <button type="button" class="button labelling-files" aria-expanded={files} onClick={onFiles}>
        <Icon name="file" />
        <span class="visually-hidden">{t("labelling.files")}</span>
      </button>
    </div>
  );
}
