// What the host puts into a battle or melee before it starts: tests, and mutants to hunt.

import type { Signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { LazyEditor } from "../../editor/LazyEditor";
import { SeedOffers } from "../../editor/SeedOffers";
import { t } from "../../i18n";
import { get } from "../../net/http";
import { useAction } from "../../net/loading";
import type { Seeds, SubjectPage, TrialKind } from "../../net/protocol";
import { Button, IconButton } from "../../ui/Button";
import { Amount } from "../../ui/fields";
import { stored } from "../../ui/stored";
import { Refusal } from "../../ui/Trouble";
import { PASTED, pastedCode } from "./SubjectPicker";

/** Each subject keeps its own, so a host can prepare a lesson once and run it again. */
export function useSeeds(subject: string | undefined): Signal<Seeds> {
  return useMemo(() => stored<Seeds>(`seeds.${subject}`, {}), [subject]);
}

type Props = { subject: string; seeds: Signal<Seeds> };

/** `signIn` makes a guest of a visitor, who then can have tests run. */
type FieldsProps = Props & { maxCalls: number; signIn: () => Promise<unknown> };

export function SeedFields({ subject, seeds, maxCalls, signIn }: FieldsProps) {
  const adding = useAction();
  const add = (list: "tests" | "mutants", text: string) => {
    seeds.value = { ...seeds.value, [list]: [...(seeds.value[list] ?? []), text] };
  };
  const addTest = () => {
    const number = (seeds.value.tests?.length ?? 0) + 1;
    add("tests", `#[test]\nfn seed_${number}() {\n    \n}\n`);
  };
  const addMutant = async () => {
    const own = subject === PASTED;
    add(
      "mutants",
      own ? pastedCode().value : (await get<SubjectPage>(`/subjects/${subject}`)).source,
    );
  };
  return (
    <section class="card stack seeds">
      <div>
        <h2>{t("seeds.title")}</h2>
        <p class="muted small">{t("seeds.text")}</p>
      </div>
      <Amount
        name="generated"
        label={t("seeds.generated.label")}
        hint={t("seeds.generated.text")}
        initial={seeds.peek().generated ?? 0}
        onChange={(generated) => {
          seeds.value = { ...seeds.value, generated: generated || 0 };
        }}
      />
      {subject === PASTED && (
        <SeedOffers
          subject={pastedCode().value}
          purpose={t("offers.purpose.game")}
          maxCalls={maxCalls}
          prepare={signIn}
          chosen={seeds.value.tests ?? []}
          onChoose={(tests) => {
            seeds.value = { ...seeds.value, tests };
          }}
        />
      )}
      <Texts kind="test" seeds={seeds} />
      <Texts kind="mutant" seeds={seeds} />
      <Refusal of={adding.problem} />
      <div class="row small">
        <Button icon="defend" onClick={addTest}>
          {t("seeds.test.add")}
        </Button>
        <Button icon="attack" onClick={() => adding.run(addMutant)}>
          {t("seeds.mutant.add")}
        </Button>
      </div>
    </section>
  );
}

function Texts({ kind, seeds }: Omit<Props, "subject"> & { kind: TrialKind }) {
  const texts = seeds.value[`${kind}s`] ?? [];
  const change = (texts: string[]) => {
    seeds.value = { ...seeds.value, [`${kind}s`]: texts };
  };
  return (
    <>
      {texts.map((text, at) => {
        const title = t(`seeds.${kind}.title`, { number: at + 1 });
        return (
          <div key={at} class={`stack tight seed-${kind}`}>
            <div class="row spread">
              <h3>{title}</h3>
              <IconButton
                icon="close"
                label={t("seeds.remove", { title })}
                onClick={() => change(texts.toSpliced(at, 1))}
              />
            </div>
            <LazyEditor
              name={`${kind}s.${at}`}
              label={title}
              value={text}
              onChange={(text) => change(texts.with(at, text))}
            />
          </div>
        );
      })}
    </>
  );
}
