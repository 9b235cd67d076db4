// A class's lab: the form that starts one, or the monitor of the one that runs.

import { useSignal } from "@preact/signals";
import { language, t } from "../../i18n";
import { get, send } from "../../net/http";
import { useAction, useLoaded } from "../../net/loading";
import { type Polled, usePolled } from "../../net/polling";
import type { Grouping, LabMonitor, Mode, NewLab } from "../../net/protocol";
import { Button } from "../../ui/Button";
import { Amount, Choice, Flag } from "../../ui/fields";
import { MainSettings, MoreSettings } from "../../ui/GameSettings";
import { loadSubjectOptions } from "../../ui/library";
import { Select } from "../../ui/Select";
import { Loaded, Refusal } from "../../ui/Trouble";
import { useSettings } from "../../ui/useSettings";
import type { ClassProps } from "./ClassPage";
import { Monitor } from "./Monitor";

export type LabProps = { path: string; monitor: LabMonitor; polled: Polled<LabMonitor> };

/** Proxies refuse an address that lists many more. */
const GAMES_IN_LINK = 200;

export function Lab({ path }: ClassProps) {
  const polled = usePolled(
    () => get<LabMonitor>(`${path}/lab`),
    () => 2000,
  );
  return (
    <Loaded from={polled}>
      {(monitor) => (
        <>
          <Refusal of={polled.problem} />
          {monitor.lab ? (
            <Monitor {...{ path, monitor, polled }} lab={monitor.lab} />
          ) : (
            <Start {...{ path, monitor, polled }} />
          )}
        </>
      )}
    </Loaded>
  );
}

function Start({ path, monitor: { students, last_games }, polled }: LabProps) {
  const subjects = useLoaded(loadSubjectOptions, [language.value]);
  const [chosen, mode, teams] = [
    useSignal(""),
    useSignal<Mode>("duel"),
    useSignal<Grouping>("random"),
  ];
  const [size, everyone] = [useSignal(6), useSignal(false)];
  const settings = useSettings(mode.value, { guided: true, organised: true });
  const starting = useAction();
  const subject = chosen.value || (subjects.value?.[0]?.[0] ?? "");
  const [present, absent] = [true, false].map((wanted) =>
    students.filter((it) => it.present === wanted).map((it) => it.name),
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
      <form class="card stack" onSubmit={starting.submit(start)}>
        <h2>{t("lab.new")}</h2>
        <Loaded from={subjects}>
          {(options) => (
            <Select
              label={t("lab.subject")}
              value={subject}
              options={options}
              onChange={(id) => {
                chosen.value = id;
              }}
            />
          )}
        </Loaded>
        <Choice
          label={t("invite.mode")}
          value={mode}
          options={["duel", "battle", "melee"]}
          name={(mode) => t(`site.modes.${mode}`)}
          hint={t(`settings.modes.${mode.value}`)}
        />
        <Choice
          label={t("lab.teams.label")}
          value={teams}
          options={["random", "group", "rating"]}
          name={(way) => t(`lab.teams.${way}`)}
          hint={t("lab.teams.hint")}
        />
        {mode.value !== "duel" && (
          <Amount
            name="size"
            label={t("lab.size.label")}
            hint={t("lab.size.hint")}
            initial={size.peek()}
            onChange={(amount) => {
              size.value = amount;
            }}
          />
        )}
        <MainSettings key={mode.value} settings={settings} />
        <MoreSettings settings={settings} />
        <Flag value={everyone} text={t("lab.everyone")} />
        <Refusal of={starting.problem} />
        <Button
          look="primary large"
          barred={starting.busy ? t("site.loading") : count === 0 && t("refusal.nobody_present")}
        >
          {t("lab.start", { count })}
        </Button>
      </form>
      <section class="card stack">
        <h2>{t("lab.attendance", { present: present.length, total: students.length })}</h2>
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
          <p class="muted small">{t("partial.lab", { limit: GAMES_IN_LINK })}</p>
        )}
      </section>
    </div>
  );
}
