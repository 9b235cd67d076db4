// What each key does, and the buttons that show their keys.

import type { ComponentProps } from "preact";
import { t } from "../../../i18n";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { BoundCheckbox } from "../../../ui/fields";
import { keyName, SHORTCUTS, type ShortcutCommand, shortcutsEnabled } from "./shortcuts";

type Props = { commands: ShortcutCommand[]; onClose: () => void };

/** `commands` are those that this screen has. */
export function ShortcutHelp({ commands, onClose }: Props) {
  const rows = commands.map((command) => [keyName(command), t(`labelling.keys.${command}`)]);
  rows.splice(3, 0, ["1–5", t("labelling.difficulty.title")]);
  rows.push(["↑ ↓", t("labelling.keys.scroll")], ["Esc", t("labelling.keys.escape")]);
  return (
    <Dialog title={t("labelling.keys.title")} wide onClose={onClose}>
      <dl class="shortcut-list">
        {rows.map(([key, text]) => (
          <div key={key}>
            <dt>
              <kbd>{key}</kbd>
            </dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
      <BoundCheckbox value={shortcutsEnabled} text={t("labelling.keys.on")} />
    </Dialog>
  );
}

type ShortcutButtonProps = ComponentProps<typeof Button> & {
  command: ShortcutCommand;
  /** Its icon shows the key already. */
  hidesKey?: boolean;
};

/** A button that shows its key. */
export function ShortcutButton({ command, hidesKey, children, ...button }: ShortcutButtonProps) {
  const key = SHORTCUTS[command];
  return (
    <Button
      {...button}
      shortcut={
        shortcutsEnabled.value ? key.replace(/^./, (first) => first.toUpperCase()) : undefined
      }
    >
      {children}
      {!hidesKey && <KeyCap command={command} />}
    </Button>
  );
}

export function KeyCap({ command }: { command: ShortcutCommand }) {
  if (!shortcutsEnabled.value) return null;
  return (
    <span class="key-cap with-keys" aria-hidden="true">
      {keyName(command)}
    </span>
  );
}
