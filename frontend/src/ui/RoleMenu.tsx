// A person's role. One key press moves a menu, so a change is made only once it is confirmed.

import { useState } from "preact/hooks";
import { t } from "../i18n";
import { Confirm } from "./Dialog";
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

export function RoleMenu<Role extends string>(props: Props<Role>) {
  const { name, role, roles, roleName, effect, onChange } = props;
  const [asked, ask] = useState<Role>();
  return (
    <>
      <Select
        bare
        label={t("people.role_of", { name })}
        value={role}
        options={roles.map((role) => [role, roleName(role)])}
        onChange={(role) => ask(role as Role)}
      />
      {asked && (
        <Confirm
          title={t("people.change_role.title", { name, role: roleName(asked) })}
          text={effect(asked)}
          action={t("people.change_role.action")}
          cancelFirst
          onConfirm={() => {
            ask(undefined);
            onChange(asked);
          }}
          onClose={() => ask(undefined)}
        />
      )}
    </>
  );
}
