// A button that, when it cannot be used, stays in reach of the keyboard and says why.

import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./Icon";

type Props = {
  /** Classes beside `button`: `primary`, `quiet`, `large`, `small`. */
  look?: string;
  icon?: IconName;
  /** Why the button cannot be used now. */
  barred?: string | false | undefined;
  /** Its shortcut, such as `Ctrl+Enter`. */
  keys?: string;
  /** Whether it has the focus when its dialog opens. */
  first?: boolean;
  /** Without it, the button submits its form. */
  onClick?: () => void;
  children: ComponentChildren;
};

export function Button({ look = "", icon, barred, keys, first, onClick, children }: Props) {
  return (
    <button
      type={onClick ? "button" : "submit"}
      class={`button ${look}`}
      autofocus={first}
      aria-disabled={barred ? true : undefined}
      aria-keyshortcuts={keys?.replace("Ctrl", "Control")}
      title={barred || keys}
      onClick={(event) => (barred ? event.preventDefault() : onClick?.())}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

type IconProps = { icon: IconName; label: string; pressed?: boolean; onClick: () => void };

/** A button with no room for its label, which shows as a tooltip. */
export function IconButton({ icon, label, pressed, onClick }: IconProps) {
  return (
    <button
      type="button"
      class="button quiet"
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
