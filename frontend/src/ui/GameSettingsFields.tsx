// A game's settings: the few that most people choose, and the rest folded away, each explained.

import type { Signal } from "@preact/signals";
import { t } from "../i18n";
import type { GameMode } from "../net/protocol";
import { Checkbox, fieldTexts, NumberField, RadioGroup, setter } from "./fields";
import { CLOCKS, type GameSettingsForm } from "./useGameSettings";

export const MODES: GameMode[] = ["duel", "battle", "melee"];

export function ModeField({ mode }: { mode: Signal<GameMode> }) {
  return (
    <RadioGroup
      label={t("newGame.mode")}
      value={mode}
      options={MODES}
      name={(mode) => t(`site.modes.${mode}`)}
      hint={t(`settings.modes.${mode.value}`)}
    />
  );
}

export function MainSettings({ settings }: { settings: GameSettingsForm }) {
  if (settings.mode !== "duel") {
    const melee = settings.mode === "melee";
    return (
      <>
        {!settings.organised && (
          <RadioGroup
            label={t("settings.role.label")}
            value={settings.role}
            options={melee ? ["attackers", "host"] : ["attackers", "defenders", "host"]}
            name={(role) => t(`settings.role.${melee && role !== "host" ? "player" : role}`)}
          />
        )}
        <NumberSetting settings={settings} name="minutes" />
        {!settings.organised && <SwitchSetting settings={settings} name="public" />}
      </>
    );
  }
  return (
    <>
      <RadioGroup
        label={t("settings.rounds")}
        value={settings.rounds}
        options={[2, 4, 6, 10]}
        name={String}
      />
      <RadioGroup
        label={t("settings.pace.label")}
        value={settings.pace}
        options={["standard", "beginner", "off", "custom"]}
        name={(pace) => t(`settings.pace.${pace}.name`)}
        hint={t(`settings.pace.${settings.pace.value}.text`)}
      />
      {settings.pace.value === "custom" &&
        CLOCKS.map((clock) => <NumberSetting key={clock} settings={settings} name={clock} />)}
    </>
  );
}

export function MoreSettings({ settings }: { settings: GameSettingsForm }) {
  const isDuel = settings.mode === "duel";
  return (
    <details class="more-settings">
      <summary>{t("settings.more")}</summary>
      <div key={settings.mode} class="stack">
        <RadioGroup
          label={t("settings.strictness.label")}
          value={settings.strictness}
          options={["operator", "fair", "free"]}
          name={(level) => t(`settings.strictness.${level}.name`)}
          hint={t(`settings.strictness.${settings.strictness.value}.text`)}
        />
        <NumberSetting settings={settings} name="max_calls" />
        <NumberSetting settings={settings} name="reveal_seconds" />
        {!isDuel && <NumberSetting settings={settings} name="answer_seconds" />}
        <SwitchSetting settings={settings} name="show_tests" />
        <SwitchSetting settings={settings} name={isDuel ? "decider" : "chat"} />
        {isDuel && !settings.organised && <SwitchSetting settings={settings} name="public" />}
      </div>
    </details>
  );
}

type NumberSettingName = (typeof CLOCKS)[number] | "minutes" | "max_calls" | "reveal_seconds";

type NumberSettingProps = { settings: GameSettingsForm; name: NumberSettingName };

function NumberSetting({ settings, name }: NumberSettingProps) {
  return <NumberField name={name} {...fieldTexts(`settings.${name}`)} value={settings[name]} />;
}

type BooleanSetting = "show_tests" | "decider" | "chat" | "public";

function SwitchSetting({ settings, name }: { settings: GameSettingsForm; name: BooleanSetting }) {
  return (
    <Checkbox checked={settings[name].value} onChange={setter(settings[name])}>
      <span class="name-with-note">
        <b>{t(`settings.${name}`)}</b> <span>{t(`settings.${name}_hint`)}</span>
      </span>
    </Checkbox>
  );
}
