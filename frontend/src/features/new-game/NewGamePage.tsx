// Sets up a game: its mode, its subject and its settings.

import { useSignal } from "@preact/signals";
import { loadLanguage } from "../../editor/languages";
import { t } from "../../i18n";
import { send } from "../../net/http";
import { chooseLanguage, chosenLanguage } from "../../net/languages";
import type { AddBotRequest, BotLevel, CreatedGame, Language, NewGame } from "../../net/protocol";
import { ensureSignedIn } from "../../net/session";
import { Button } from "../../ui/Button";
import { RadioGroup, setter } from "../../ui/fields";
import { MainSettings, MODES, ModeField, MoreSettings } from "../../ui/GameSettingsFields";
import { GuestNameField, useGuestName } from "../../ui/GuestNameField";
import { Waiting } from "../../ui/Notice";
import { isNewcomer } from "../../ui/newcomer";
import { useWordsOf } from "../../ui/pageLanguage";
import { ErrorMessage, Loaded, useAction, useLoaded } from "../../ui/requests";
import { currentUrl, navigate, useTitle } from "../../ui/router";
import { useGameSettings } from "../../ui/useGameSettings";
import { PASTED, pastedSubject } from "./pastedSubject";
import { SeedFields, useSeeds } from "./SeedFields";
import { loadPlayableSubjects, SubjectPicker } from "./SubjectPicker";
import "./new-game.css";

/** The address is `/computer` for a duel against the computer, and `/new` for any other game. */
export default function NewGamePage({ id }: { id: string }) {
  const solo = id === "computer";
  const asked = currentUrl.value.searchParams;
  const guided = solo && isNewcomer.value;
  const subjects = useLoaded(loadPlayableSubjects, []);
  const chosen = useSignal(asked.get("subject"));
  const named = subjects.value?.find(({ id }) => id === chosen.value);
  const language = named?.language ?? chosenLanguage.value;
  const offered = subjects.value?.filter((entry) => entry.language === language);
  const subject = chosen.value ?? offered?.[0]?.id;
  const changeLanguage = (next: Language) => {
    chooseLanguage(next);
    if (subject !== PASTED) chosen.value = null;
  };
  useWordsOf(language);
  const name = useGuestName();
  const mode = useSignal(MODES.find((mode) => !solo && mode === asked.get("mode")) ?? "duel");
  const isDuel = mode.value === "duel";
  const level = useSignal<BotLevel>("novice");
  const settings = useGameSettings(mode.value, { guided });
  const seeds = useSeeds(subject === PASTED ? `pasted.${language}` : subject);
  const creating = useAction();
  const title = t(solo ? "home.ways.computer.title" : "newGame.title");
  useTitle(title);

  const create = async () => {
    await ensureSignedIn(name.value);
    const code =
      subject === PASTED ? pastedSubject(await loadLanguage(language)).value : { subject };
    const request: NewGame = {
      ...code,
      ...settings.request(),
      ...(!isDuel && { seeds: { ...seeds.value, exactly: true } }),
    };
    const game = await send<CreatedGame>("POST", "/games", request);
    const bot: AddBotRequest = { level: level.value };
    if (solo) await send("POST", `/games/${game.id}/bots`, bot);
    if (settings.role.value === "defenders") {
      await send("POST", `/games/${game.id}/join`, { team: "defenders" });
    }
    navigate(`/games/${game.id}`);
  };
  return (
    <main class="page">
      <form class="with-sidebar new-game" onSubmit={creating.submit(create)}>
        <section class="card stack">
          <h1>{title}</h1>
          {solo ? (
            <RadioGroup
              label={t("newGame.level")}
              value={level}
              options={["novice", "expert"]}
              name={(level) => t(`newGame.levels.${level}.name`)}
              hint={t(`newGame.levels.${level.value}.text`)}
            />
          ) : (
            <ModeField mode={mode} />
          )}
          <GuestNameField name={name} />
          <MainSettings key={mode.value} settings={settings} />
          <ErrorMessage error={creating.problem} source="source" />
          <div class="stack tight" data-tone="attack">
            <Button look="primary large" busy={creating.busy || subject === undefined}>
              {t(solo ? "newGame.start.computer" : "newGame.start.friend")}
            </Button>
            {creating.busy && (
              <Waiting>{t(isDuel ? "newGame.checking" : "seeds.checking")}</Waiting>
            )}
            {guided && <p class="muted small">{t("newGame.guided")}</p>}
          </div>
          <MoreSettings settings={settings} />
        </section>
        <div class="stack">
          <Loaded from={subjects}>
            {() => (
              <SubjectPicker
                language={language}
                subjects={offered ?? []}
                chosen={subject}
                onChoose={setter(chosen)}
                onLanguage={changeLanguage}
              />
            )}
          </Loaded>
          {!isDuel && subject !== undefined && (
            <SeedFields
              key={`${language} ${subject}`}
              language={language}
              isInLibrary={!!named && !named.shipped}
              subject={subject}
              seeds={seeds}
              maxCalls={settings.max_calls.value}
              signIn={() => ensureSignedIn(name.value)}
            />
          )}
          {isDuel && !solo && subject === PASTED && (
            <div class="row small">
              <p class="muted">{t("seedTests.duel")}</p>
              <Button
                onClick={() => {
                  mode.value = "battle";
                }}
              >
                {t("seedTests.battle")}
              </Button>
            </div>
          )}
        </div>
      </form>
    </main>
  );
}
