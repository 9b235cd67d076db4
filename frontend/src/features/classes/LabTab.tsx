// A class's lab: the form that starts one, or the monitor of the one that runs.

import { useSignal } from "@preact/signals";
import { locale, t } from "../../i18n";
import { send } from "../../net/http";
import { usePolledGet } from "../../net/polling";
import type { GameMode, LabMonitorView, Language, NewLab, TeamGrouping } from "../../net/protocol";
import { BoundCheckbox, fieldTexts, NumberField, RadioGroup, setter } from "../../ui/fields";
import { MainSettings, ModeField, MoreSettings } from "../../ui/GameSettingsFields";
import { Card } from "../../ui/pageFrames";
import { RequestForm, SubmitButton } from "../../ui/RequestForm";
import { ErrorMessage, Loaded, type LoadState, useLoaded } from "../../ui/requests";
import { Select } from "../../ui/Select";
import { loadSubjectOptions } from "../../ui/subjectOptions";
import { useGameSettings } from "../../ui/useGameSettings";
import type { ClassProps } from "./ClassPage";
import { RunningLabView } from "./RunningLabView";

/** What the parts of the lab's tab get. */
export type LabProps = { path: string; monitor: LabMonitorView; polled: LoadState<LabMonitorView> };

/** Proxies refuse an address that lists many more. */
const GAMES_IN_LINK = 200;

export function LabTab({ view, path }: ClassProps) {
  const polled = usePolledGet<LabMonitorView>(`${path}/lab`, 2000);
  return (
    <Loaded from={polled}>
      {(monitor) => (
        <>
          <ErrorMessage error={polled.problem} />
          {monitor.lab ? (
            <RunningLabView {...{ path, monitor, polled }} lab={monitor.lab} />
          ) : (
            <StartLabForm {...{ path, monitor, polled }} language={view.language} />
          )}
        </>
      )}
    </Loaded>
  );
}

function StartLabForm({ path, monitor, polled, language }: LabProps & { language: Language }) {
  const { students, last_games } = monitor;
  const subjects = useLoaded(() => loadSubjectOptions(language), [locale.value, language]);
  const chosen = useSignal("");
  const mode = useSignal<GameMode>("duel");
  const teams = useSignal<TeamGrouping>("random");
  const [size, everyone] = [useSignal(6), useSignal(false)];
  const settings = useGameSettings(mode.value, { guided: true, organised: true });
  const subject = chosen.value || (subjects.value?.[0]?.[0] ?? "");
  const [present, absent] = [true, false].map((wanted) =>
    students.filter((student) => student.present === wanted).map((student) => student.name),
  ) as [string[], string[]];
  const count = everyone.value ? students.length : present.length;
  const start = async () => {
    const lab: NewLab = {
      subject,
      mode: mode.value,
      settings: settings.request().settings,
      teams: teams.value,
      size: mode.value === "duel" ? undefined : size.value,
      everyone: everyone.value,
    };
    polled.set(await send("POST", `${path}/lab`, lab));
  };
  return (
    <div class="columns">
      <RequestForm onSubmit={start}>
        <h2>{t("lab.new")}</h2>
        <Loaded from={subjects}>
          {(options) => (
            <Select
              label={t("code.subject")}
              value={subject}
              options={options}
              onChange={setter(chosen)}
            />
          )}
        </Loaded>
        <ModeField mode={mode} />
        <RadioGroup
          label={t("lab.teams.label")}
          value={teams}
          options={["random", "group", "rating"]}
          name={(way) => t(`lab.teams.${way}`)}
          hint={t("lab.teams.hint")}
        />
        {mode.value !== "duel" && (
          <NumberField name="size" {...fieldTexts("lab.size")} value={size} />
        )}
        <MainSettings key={mode.value} settings={settings} />
        <MoreSettings settings={settings} />
        <BoundCheckbox value={everyone} text={t("lab.everyone")} />
        <SubmitButton
          look="primary large"
          waits
          disabledReason={count === 0 && t("refusal.nobody_present")}
        >
          {t("lab.start", { count })}
        </SubmitButton>
      </RequestForm>
      <Card title={t("lab.attendance", { present: present.length, total: students.length })}>
        <p>{present.join(", ") || t("refusal.nobody_present")}</p>
        {absent.length > 0 && (
          <p class="muted small">{t("lab.absent_names", { names: absent.join(", ") })}</p>
        )}
        {last_games.length > 0 && (
          <a href={`/reports?games=${last_games.slice(-GAMES_IN_LINK).join(",")}`}>
            {t("lab.report")}
          </a>
        )}
        {last_games.length > GAMES_IN_LINK && (
          <p class="muted small">{t("truncated.lab", { limit: GAMES_IN_LINK })}</p>
        )}
      </Card>
    </div>
  );
}
