// The visitor's tournaments, and the form for a new one.

import { useSignal } from "@preact/signals";
import { locale, t } from "../../i18n";
import { send } from "../../net/http";
import { chooseLanguage, chosenLanguage, LANGUAGES } from "../../net/languages";
import type {
  Language,
  NewTournament,
  TournamentFormat,
  TournamentListEntry,
  TournamentView,
} from "../../net/protocol";
import { me } from "../../net/session";
import { fieldTexts, NumberField, propertyOf, RadioGroup, TextField } from "../../ui/fields";
import { MainSettings, MoreSettings } from "../../ui/GameSettingsFields";
import { LanguageChoice } from "../../ui/LanguageChoice";
import { MultiSelect } from "../../ui/MultiSelect";
import { Card, LoadedPage } from "../../ui/pageFrames";
import { RequestForm, SubmitButton } from "../../ui/RequestForm";
import { Loaded, useGet, useLoaded } from "../../ui/requests";
import { navigate } from "../../ui/router";
import { loadSubjectOptions } from "../../ui/subjectOptions";
import { useGameSettings } from "../../ui/useGameSettings";

export default function TournamentsPage() {
  const own = useGet<TournamentListEntry[]>("/tournaments");
  return (
    <LoadedPage title={t("site.nav.tournaments")} from={own}>
      {(all) => (
        <>
          <h1>{t("site.nav.tournaments")}</h1>
          {all.length === 0 ? (
            <p class="muted">
              {t(me.value?.teaches ? "tournaments.none_hosted" : "tournaments.none")}
            </p>
          ) : (
            <ul class="card item-list">
              {all.map(({ id, name, language, stage, players }) => (
                <li key={id}>
                  <a class="grow truncated" href={`/tournaments/${id}`}>
                    {name}
                  </a>
                  <span class="muted small">
                    {LANGUAGES[language].name} · {t("site.players", { count: players })}
                  </span>
                  <span class="chip">{t(`tournaments.stages.${stage}`)}</span>
                </li>
              ))}
            </ul>
          )}
          {me.value?.teaches && <NewTournamentForm />}
        </>
      )}
    </LoadedPage>
  );
}

const AMOUNTS = { rounds: 0, break_seconds: 30, grace_seconds: 120, round_minutes: 20 };

function NewTournamentForm() {
  const language = chosenLanguage.value;
  const options = useLoaded(() => loadSubjectOptions(language), [locale.value, language]);
  const [name, subjects, amounts] = [useSignal(""), useSignal<string[]>([]), useSignal(AMOUNTS)];
  const [format, pace] = [useSignal<TournamentFormat>("swiss"), useSignal<"host" | "auto">("host")];
  const settings = useGameSettings("duel", { organised: true, rounds: 2 });
  const changeLanguage = (next: Language) => {
    chooseLanguage(next);
    subjects.value = [];
  };
  const create = async () => {
    const { rounds, break_seconds, ...others } = amounts.value;
    const request: NewTournament = {
      ...others,
      name: name.value,
      language,
      format: format.value,
      subjects: subjects.value.length ? subjects.value : undefined,
      settings: settings.request().settings,
      rounds: (format.value === "swiss" && rounds) || undefined,
      break_seconds: pace.value === "auto" ? break_seconds : undefined,
    };
    navigate(`/tournaments/${(await send<TournamentView>("POST", "/tournaments", request)).id}`);
  };
  const amount = (key: keyof typeof AMOUNTS) => (
    <NumberField
      name={key}
      key={key}
      {...fieldTexts(`tournaments.setup.${key}`)}
      value={propertyOf(amounts, key)}
    />
  );
  return (
    <RequestForm look="columns" onSubmit={create}>
      <Card title={t("tournaments.setup.title")}>
        <TextField name="name" label={t("roster.fields.name")} value={name} />
        <RadioGroup
          label={t("tournaments.setup.format")}
          value={format}
          options={["swiss", "knockout"]}
          name={(format) => t(`tournaments.formats.${format}.name`)}
          hint={t(`tournaments.formats.${format.value}.text`)}
        />
        {format.value === "swiss" && amount("rounds")}
        <RadioGroup
          label={t("tournaments.setup.pace.label")}
          value={pace}
          options={["host", "auto"]}
          name={(option) => t(`tournaments.setup.pace.${option}`)}
        />
        {pace.value === "auto" && amount("break_seconds")}
        {amount("round_minutes")}
        {amount("grace_seconds")}
        <SubmitButton look="primary large" waits>
          {t("tournaments.setup.create")}
        </SubmitButton>
      </Card>
      <Card title={t("tournaments.setup.duels")}>
        <LanguageChoice label={t("languages.label")} onChange={changeLanguage} />
        <Loaded from={options}>
          {(all) => (
            <MultiSelect
              name="subjects"
              label={t("tournaments.setup.subjects")}
              chosen={subjects}
              options={all}
            />
          )}
        </Loaded>
        <MainSettings settings={settings} />
        <MoreSettings settings={settings} />
      </Card>
    </RequestForm>
  );
}
