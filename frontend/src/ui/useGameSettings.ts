// A game's settings in a form. What the person chose stays, and the rest follows the mode.

import { useSignal } from "@preact/signals";
import type { GameMode, GameSettingsRequest, NewGame, SettingsPreset, Team } from "../net/protocol";

/** Each setting as a value that a field can read and write. */
export type GameSettingsForm = ReturnType<typeof useGameSettings>;

export const CLOCKS = ["attack_seconds", "defend_seconds", "answer_seconds"] as const;

/** The seconds that each pace allows for one minute of the standard clocks. */
const MINUTE = { standard: 60, beginner: 120, off: 0 };
const DEFEND_MINUTES = 4;

type SettingValues = Required<Omit<GameSettingsRequest, "preset">> & {
  role: Team | "host";
  pace: SettingsPreset | "off" | "custom";
  public: boolean;
};

type SettingsFormOptions = {
  /** A guided game is shorter, and gives more time. */
  guided?: boolean;
  /** The host of an organised game only watches it. */
  organised?: boolean;
  rounds?: number;
};

export function useGameSettings(mode: GameMode, options: SettingsFormOptions) {
  const chosen = useSignal<Partial<SettingValues>>({});
  const values = settingsValues(mode, options, chosen.value);
  const bind = (name: keyof SettingValues) => ({
    get value() {
      return values[name];
    },
    set value(next) {
      chosen.value = { ...chosen.value, [name]: next };
    },
  });
  const names = Object.keys(values) as (keyof SettingValues)[];
  const fields = Object.fromEntries(names.map((name) => [name, bind(name)])) as {
    [Name in keyof SettingValues]: { value: SettingValues[Name] };
  };
  return { ...fields, mode, organised: options.organised, request: () => request(mode, values) };
}

function settingsValues(
  mode: GameMode,
  options: SettingsFormOptions,
  chosen: Partial<SettingValues>,
): SettingValues {
  const { guided, rounds } = options;
  const isDuel = mode === "duel";
  const usualPace = guided ? "beginner" : "standard";
  const pace = chosen.pace ?? (chosen.answer_seconds === undefined ? usualPace : "custom");
  const minute = MINUTE[pace === "custom" ? usualPace : pace];
  const hasRole = mode === "battle" || (mode === "melee" && chosen.role === "host");
  return {
    rounds: rounds ?? (guided ? 4 : 6),
    minutes: guided ? 60 : 30,
    attack_seconds: 3 * minute,
    defend_seconds: DEFEND_MINUTES * minute,
    answer_seconds: (isDuel ? 3 : 5) * minute,
    strictness: "fair",
    max_calls: 12,
    reveal_seconds: isDuel ? 0 : 120,
    show_tests: false,
    decider: true,
    chat: true,
    public: !isDuel,
    ...chosen,
    pace,
    role: (hasRole && chosen.role) || "attackers",
  };
}

/** Holds only what the mode shows, so that no field out of sight can be refused. */
function request(mode: GameMode, values: SettingValues): NewGame {
  const pick = (
    ...names: (keyof SettingValues & keyof GameSettingsRequest)[]
  ): GameSettingsRequest => Object.fromEntries(names.map((name) => [name, values[name]]));
  const clocks: Record<SettingValues["pace"], GameSettingsRequest> = {
    // The server would lengthen a defence that is not given, to outlast a hidden diff.
    standard: { preset: "standard", defend_seconds: DEFEND_MINUTES * MINUTE.standard },
    beginner: { preset: "beginner", defend_seconds: DEFEND_MINUTES * MINUTE.beginner },
    off: { attack_seconds: 0, defend_seconds: 0, answer_seconds: 0 },
    custom: pick(...CLOCKS),
  };
  const ofMode =
    mode === "duel"
      ? { ...pick("rounds", "decider"), ...clocks[values.pace] }
      : pick("minutes", "answer_seconds", "chat");
  return {
    mode,
    settings: { ...pick("strictness", "max_calls", "reveal_seconds", "show_tests"), ...ofMode },
    public: values.public,
    play: values.role === "attackers",
  };
}
