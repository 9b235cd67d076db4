// Sets up a game: its mode, its subject and its settings.

import { useSignal } from "@preact/signals";
import { t } from "../../i18n";
import { send } from "../../net/http";
import { useAction, useLoaded } from "../../net/loading";
import type { BotRequest, CreatedGame, Level, Mode, NewGame } from "../../net/protocol";
import { enter } from "../../net/session";
import { loadSubjects } from "../../net/subjects";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/fields";
import { MainSettings, MoreSettings } from "../../ui/GameSettings";
import { NameField, useGuestName } from "../../ui/NameField";
import { Waiting } from "../../ui/Notice";
import { newcomer } from "../../ui/newcomer";
import { address, navigate, useTitle } from "../../ui/router";
import { Loaded, Refusal } from "../../ui/Trouble";
import { useSettings } from "../../ui/useSettings";
import { SeedFields, useSeeds } from "./Seeds";
import { PASTED, pastedCode, SubjectPicker } from "./SubjectPicker";
import "./invite.css";

const MODES: Mode[] = ["duel", "battle", "melee"];

/** The address is `/computer` for a duel against the computer, and `/new` for any other game. */
export function InvitePage({ id }: { id: string }) {
  const solo = id === "computer";
  const asked = address.value.searchParams;
  const guided = solo && newcomer.value;
  const subjects = useLoaded(loadSubjects, []);
  const chosen = useSignal(asked.get("subject"));
  const subject = chosen.value ?? subjects.value?.[0]?.id;
  const name = useGuestName();
  const mode = useSignal(MODES.find((mode) => !solo && mode === asked.get("mode")) ?? "duel");
  const isDuel = mode.value === "duel";
  const level = useSignal<Level>("novice");
  const settings = useSettings(mode.value, { guided });
  const seeds = useSeeds(subject);
  const creating = useAction();
  const title = t(solo ? "home.ways.computer.title" : "invite.title");
  useTitle(title);

  const create = async () => {
    await enter(name.value);
    const code = subject === PASTED ? { source: pastedCode().value } : { subject };
    const request: NewGame = {
      ...code,
      ...settings.request(),
      ...(!isDuel && { seeds: { ...seeds.value, exactly: true } }),
    };
    const game = await send<CreatedGame>("POST", "/games", request);
    const bot: BotRequest = { level: level.value };
    if (solo) await send("POST", `/games/${game.id}/bots`, bot);
    if (settings.role.value === "defenders") {
      await send("POST", `/games/${game.id}/join`, { team: "defenders" });
    }
    navigate(`/games/${game.id}`);
  };
  return (
    <main class="page">
      <form class="invite" onSubmit={creating.submit(create)}>
        <section class="card stack">
          <h1>{title}</h1>
          {solo ? (
            <Choice
              label={t("invite.level")}
              value={level}
              options={["novice", "expert"]}
              name={(level) => t(`invite.levels.${level}.name`)}
              hint={t(`invite.levels.${level.value}.text`)}
            />
          ) : (
            <Choice
              label={t("invite.mode")}
              value={mode}
              options={MODES}
              name={(mode) => t(`site.modes.${mode}`)}
              hint={t(`settings.modes.${mode.value}`)}
            />
          )}
          <NameField name={name} />
          <MainSettings key={mode.value} settings={settings} />
          <Refusal of={creating.problem} source="source" />
          <div class="stack tight" data-tone="attack">
            <Button
              look="primary large"
              barred={(creating.busy || subject === undefined) && t("site.loading")}
            >
              {t(solo ? "invite.start.computer" : "invite.start.friend")}
            </Button>
            {creating.busy && <Waiting>{t(isDuel ? "invite.checking" : "seeds.checking")}</Waiting>}
            {guided && <p class="muted small">{t("invite.guided")}</p>}
          </div>
          <MoreSettings settings={settings} />
        </section>
        <div class="stack">
          <Loaded from={subjects}>
            {(all) => (
              <SubjectPicker
                subjects={all}
                chosen={subject}
                onChoose={(id) => {
                  chosen.value = id;
                }}
              />
            )}
          </Loaded>
          {!isDuel && subject !== undefined && (
            <SeedFields
              key={subject}
              subject={subject}
              seeds={seeds}
              maxCalls={settings.max_calls.value}
              signIn={() => enter(name.value)}
            />
          )}
          {isDuel && !solo && subject === PASTED && (
            <div class="row small">
              <p class="muted grow">{t("offers.duel")}</p>
              <Button
                onClick={() => {
                  mode.value = "battle";
                }}
              >
                {t("offers.battle")}
              </Button>
            </div>
          )}
        </div>
      </form>
    </main>
  );
}
