// The labelling screen's keyboard shortcuts.

import { useLayoutEffect, useRef } from "preact/hooks";
import { preference } from "../../../ui/browserStorage";

/** Each action's key, as `KeyboardEvent.key` names it. */
export const SHORTCUTS = {
  equivalent: "e",
  killable: "n",
  unsure: "u",
  save: "Enter",
  reason: "r",
  test: "t",
  previous: "ArrowLeft",
  next: "ArrowRight",
  unanswered: "j",
  back: "b",
  change: "c",
  whole: "w",
  history: "h",
  pause: "p",
  help: "?",
} as const;

/** An action that has a key. */
export type ShortcutCommand = keyof typeof SHORTCUTS;

export function keyName(command: ShortcutCommand): string {
  const key = SHORTCUTS[command];
  return { Enter: "↵", ArrowLeft: "←", ArrowRight: "→" }[key as string] ?? key.toUpperCase();
}

/** Speech input types letters by accident, so they can be turned off. */
export const shortcutsEnabled = preference("single-keys", true);

/** Calls the handler of a key, unless that key is being typed or has work to do where it is. */
export function useShortcuts(handlers: Record<string, (() => void) | false | undefined>) {
  const latest = useRef(handlers);
  latest.current = handlers;
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      const { key, target, ctrlKey, metaKey, altKey, repeat } = event;
      if (!shortcutsEnabled.peek() || ctrlKey || metaKey || altKey || repeat) return;
      const within = (selector: string) => target instanceof Element && target.closest(selector);
      if (within("input, textarea, select, dialog, [contenteditable]")) return;
      if (key === "Enter" && within("a, button, summary")) return;
      const handler = latest.current[key.length === 1 ? key.toLowerCase() : key];
      if (!handler) return;
      event.preventDefault();
      handler();
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, []);
}
