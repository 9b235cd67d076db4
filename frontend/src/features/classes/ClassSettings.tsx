// A class's name and weights, and its end.

import { useSignal } from "@preact/signals";
import { t } from "../../i18n";
import { send } from "../../net/http";
import { useAction } from "../../net/loading";
import { Button } from "../../ui/Button";
import { Danger } from "../../ui/Danger";
import { Amount, Field } from "../../ui/fields";
import { navigate } from "../../ui/router";
import { Refusal } from "../../ui/Trouble";
import type { ClassProps } from "./ClassPage";
import { PARTS } from "./grades";

export function ClassSettings({ view, path, changed }: ClassProps) {
  const [name, weights] = [useSignal(view.name), useSignal(view.weights)];
  const [saving, deleting] = [useAction(), useAction()];
  const save = () =>
    send("PATCH", path, { name: name.value, weights: weights.value }).then(changed);
  return (
    <div class="columns">
      <form class="card stack" onSubmit={saving.submit(save)}>
        <Field name="name" label={t("classes.create.label")} value={name} />
        <h2>{t("grades.weights")}</h2>
        {PARTS.map((part) => (
          <Amount
            name={`${part}.weights`}
            key={part}
            label={t(`grades.parts.${part}`)}
            hint={t(`grades.hints.${part}`)}
            initial={view.weights[part]}
            onChange={(weight) => {
              weights.value = { ...weights.value, [part]: weight };
            }}
          />
        ))}
        <Refusal of={saving.problem} />
        <div class="row">
          <Button look="primary">{t("classes.save")}</Button>
          <span role="status">{saving.done && t("account.saved")}</span>
        </div>
      </form>
      <section class="card stack">
        <p class="muted">{t("classes.delete.text")}</p>
        <Refusal of={deleting.problem} />
        <div>
          <Danger
            action={t("classes.delete.action")}
            title={t("assignments.delete.title", view)}
            text={t("classes.delete.text")}
            onConfirm={() =>
              deleting.run(() => send("DELETE", path).then(() => navigate("/classes")))
            }
          />
        </div>
      </section>
    </div>
  );
}
