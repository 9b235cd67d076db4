// A person's role. One key press moves a menu, so a change is made only once it is confirmed.

import { useState } from "preact/hooks";
import { t } from "../i18n";
import { ConfirmDialog } from "./Dialog";
import { Select } from "./Select";

type Props<Role> = {
  /** The person's. */
  name: string;
  role: string;
  roles: readonly Role[];
  roleName: (role: Role) => string;
  /** What the change would mean. */
  effect: (role: Role) => string;
  onChange: (role: Role) => void;
};

export function UserRoleMenu<Role extends string>(props: Props<Role>) {
  const { name, role, roles, roleName, effect, onChange } = props;
  const [asked, ask] = useState<Role>();
  return (
    <>
      <Select
        hidesLabel
        label={t("people.role_of", { name })}
        value={role}
        options={roles.map((role) => [role, roleName(role)])}
        onChange={(role) => ask(role as Role)}
      />
      {asked && (
        <ConfirmDialog
          title={t("people.change_role.title", { name, role: roleName(asked) })}
          text={effect(asked)}
          action={t("people.change_role.action")}
          cancelFirst
          onConfirm={() => onChange(asked)}
          onClose={() => ask(undefined)}
        />
      )}
    </>
  );
}
