// A button that, when it cannot be used, stays in reach of the keyboard and says why.

import type { ComponentChildren } from "preact";
import { t } from "../i18n";
import { Icon, type IconName } from "./Icon";

type Props = {
  /** Classes beside `button`: `primary`, `quiet`, `large`, `small`. */
  look?: string;
  icon?: IconName;
  /** Why the button cannot be used now. */
  disabledReason?: string | false | undefined;
  /** Whether it waits for a request, and cannot be used for that reason. */
  busy?: boolean;
  /** Keeps its own width in a stack, which would stretch it. */
  standalone?: boolean;
  /** Its shortcut, such as `Ctrl+Enter`. */
  shortcut?: string;
  /** Whether it has the focus when its dialog opens. */
  autofocus?: boolean;
  /** Without it, the button submits its form. */
  onClick?: () => void;
  children: ComponentChildren;
};

export function Button(props: Props) {
  const { look = "", icon, busy, standalone, shortcut, autofocus, onClick, children } = props;
  const disabledReason = busy ? t("site.loading") : props.disabledReason;
  const button = (
    <button
      type={onClick ? "button" : "submit"}
      class={`button ${look}`}
      autofocus={autofocus}
      aria-disabled={disabledReason ? true : undefined}
      aria-keyshortcuts={shortcut?.replace("Ctrl", "Control")}
      title={disabledReason || shortcut}
      onClick={(event) => (disabledReason ? event.preventDefault() : onClick?.())}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
  return standalone ? <div>{button}</div> : button;
}

type LinkButtonProps = Pick<Props, "look" | "icon" | "children"> & { href: string };

/** A link that looks like a button. */
export function LinkButton({ look = "", icon, href, children }: LinkButtonProps) {
  return (
    <a class={`button ${look}`} href={href}>
      {icon && <Icon name={icon} />}
      {children}
    </a>
  );
}

type IconButtonProps = { icon: IconName; label: string; pressed?: boolean; onClick: () => void };

/** A button with no room for its label, which shows as a tooltip. */
export function IconButton({ icon, label, pressed, onClick }: IconButtonProps) {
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
