// The visitor's tournaments, and the form for a new one.

import { useSignal } from "@preact/signals";
import { language, t } from "../../i18n";
import { get, send } from "../../net/http";
import { useAction, useLoaded } from "../../net/loading";
import type {
  NewTournament,
  TournamentEntry,
  TournamentFormat,
  TournamentView,
} from "../../net/protocol";
import { me } from "../../net/session";
import { Button } from "../../ui/Button";
import { Amount, Choice, Field } from "../../ui/fields";
import { MainSettings, MoreSettings } from "../../ui/GameSettings";
import { loadSubjectOptions } from "../../ui/library";
import { Picks } from "../../ui/Picks";
import { navigate, useTitle } from "../../ui/router";
import { Loaded, Refusal } from "../../ui/Trouble";
import { useSettings } from "../../ui/useSettings";

export function TournamentsPage() {
  const own = useLoaded(() => get<TournamentEntry[]>("/tournaments"), []);
  useTitle(t("tournaments.title"));
  return (
    <main class="page">
      <Loaded from={own} whole>
        {(all) => (
          <>
            <h1>{t("tournaments.title")}</h1>
            {all.length === 0 ? (
              <p class="muted">
                {t(me.value?.teaches ? "tournaments.none_hosted" : "tournaments.none")}
              </p>
            ) : (
              <ul class="card listing">
                {all.map(({ id, name, stage, players }) => (
                  <li key={id}>
                    <a class="grow clipped" href={`/tournaments/${id}`}>
                      {name}
                    </a>
                    <span class="muted small">{t("site.players", { count: players })}</span>
                    <span class="chip">{t(`tournaments.stages.${stage}`)}</span>
                  </li>
                ))}
              </ul>
            )}
            {me.value?.teaches && <Setup />}
          </>
        )}
      </Loaded>
    </main>
  );
}

const AMOUNTS = { rounds: 0, break_seconds: 30, grace_seconds: 120, round_minutes: 20 };

function Setup() {
  const options = useLoaded(loadSubjectOptions, [language.value]);
  const [name, subjects, amounts] = [useSignal(""), useSignal<string[]>([]), useSignal(AMOUNTS)];
  const [format, pace] = [useSignal<TournamentFormat>("swiss"), useSignal<"host" | "auto">("host")];
  const settings = useSettings("duel", { organised: true, rounds: 2 });
  const creating = useAction();
  const create = async () => {
    const { rounds, break_seconds, ...others } = amounts.value;
    const request: NewTournament = {
      ...others,
      name: name.value,
      format: format.value,
      subjects: subjects.value.length ? subjects.value : undefined,
      settings: settings.request().settings,
      rounds: (format.value === "swiss" && rounds) || undefined,
      break_seconds: pace.value === "auto" ? break_seconds : undefined,
    };
    navigate(`/tournaments/${(await send<TournamentView>("POST", "/tournaments", request)).id}`);
  };
  const amount = (key: keyof typeof AMOUNTS) => (
    <Amount
      name={key}
      key={key}
      label={t(`tournaments.setup.${key}.label`)}
      hint={t(`tournaments.setup.${key}.hint`)}
      initial={amounts.peek()[key]}
      onChange={(typed) => {
        amounts.value = { ...amounts.value, [key]: typed };
      }}
    />
  );
  return (
    <form class="columns" onSubmit={creating.submit(create)}>
      <section class="card stack">
        <h2>{t("tournaments.setup.title")}</h2>
        <Field name="name" label={t("roster.fields.name")} value={name} />
        <Choice
          label={t("tournaments.setup.format")}
          value={format}
          options={["swiss", "knockout"]}
          name={(it) => t(`tournaments.formats.${it}.name`)}
          hint={t(`tournaments.formats.${format.value}.text`)}
        />
        {format.value === "swiss" && amount("rounds")}
        <Choice
          label={t("tournaments.setup.pace.label")}
          value={pace}
          options={["host", "auto"]}
          name={(it) => t(`tournaments.setup.pace.${it}`)}
        />
        {pace.value === "auto" && amount("break_seconds")}
        {amount("round_minutes")}
        {amount("grace_seconds")}
        <Refusal of={creating.problem} />
        <Button look="primary large" barred={creating.busy && t("site.loading")}>
          {t("tournaments.setup.create")}
        </Button>
      </section>
      <section class="card stack">
        <h2>{t("tournaments.setup.duels")}</h2>
        <Loaded from={options}>
          {(all) => (
            <Picks
              name="subjects"
              label={t("tournaments.setup.subjects")}
              chosen={subjects}
              options={all}
            />
          )}
        </Loaded>
        <MainSettings settings={settings} />
        <MoreSettings settings={settings} />
      </section>
    </form>
  );
}
