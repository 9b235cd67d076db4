// A game's settings: the few that most people choose, and the rest folded away, each explained.

import { t } from "../i18n";
import { Amount, Check, Choice } from "./fields";
import { CLOCKS, type Settings } from "./useSettings";

export function MainSettings({ settings }: { settings: Settings }) {
  if (settings.mode !== "duel") {
    const melee = settings.mode === "melee";
    return (
      <>
        {!settings.organised && (
          <Choice
            label={t("settings.role.label")}
            value={settings.role}
            options={melee ? ["attackers", "host"] : ["attackers", "defenders", "host"]}
            name={(role) => t(`settings.role.${melee && role !== "host" ? "player" : role}`)}
          />
        )}
        <Counted settings={settings} name="minutes" />
        {!settings.organised && <Switch settings={settings} name="public" />}
      </>
    );
  }
  return (
    <>
      <Choice
        label={t("settings.rounds")}
        value={settings.rounds}
        options={[2, 4, 6, 10]}
        name={String}
      />
      <Choice
        label={t("settings.pace.label")}
        value={settings.pace}
        options={["standard", "beginner", "off", "custom"]}
        name={(pace) => t(`settings.pace.${pace}.name`)}
        hint={t(`settings.pace.${settings.pace.value}.text`)}
      />
      {settings.pace.value === "custom" &&
        CLOCKS.map((clock) => <Counted key={clock} settings={settings} name={clock} />)}
    </>
  );
}

export function MoreSettings({ settings }: { settings: Settings }) {
  const isDuel = settings.mode === "duel";
  return (
    <details class="more">
      <summary>{t("settings.more")}</summary>
      <div key={settings.mode} class="stack">
        <Choice
          label={t("settings.strictness.label")}
          value={settings.strictness}
          options={["operator", "fair", "free"]}
          name={(level) => t(`settings.strictness.${level}.name`)}
          hint={t(`settings.strictness.${settings.strictness.value}.text`)}
        />
        <Counted settings={settings} name="max_calls" />
        <Counted settings={settings} name="reveal_seconds" />
        {!isDuel && <Counted settings={settings} name="answer_seconds" />}
        <Switch settings={settings} name="show_tests" />
        <Switch settings={settings} name={isDuel ? "decider" : "chat"} />
        {isDuel && !settings.organised && <Switch settings={settings} name="public" />}
      </div>
    </details>
  );
}

type CountedName = (typeof CLOCKS)[number] | "minutes" | "max_calls" | "reveal_seconds";

function Counted({ settings, name }: { settings: Settings; name: CountedName }) {
  return (
    <Amount
      name={name}
      label={t(`settings.${name}.label`)}
      hint={t(`settings.${name}.text`)}
      initial={settings[name].value}
      onChange={(amount) => {
        settings[name].value = amount;
      }}
    />
  );
}

type SwitchName = "show_tests" | "decider" | "chat" | "public";

function Switch({ settings, name }: { settings: Settings; name: SwitchName }) {
  return (
    <Check
      checked={settings[name].value}
      onChange={(checked) => {
        settings[name].value = checked;
      }}
    >
      <span class="explained">
        <b>{t(`settings.${name}.label`)}</b> <span>{t(`settings.${name}.text`)}</span>
      </span>
    </Check>
  );
}
