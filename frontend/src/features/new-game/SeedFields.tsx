// What the host puts into a battle or melee before it starts: tests, and mutants to hunt.

import type { Signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { LazyEditor } from "../../editor/LazyEditor";
import { loadLanguage, useLanguage, WithLanguage } from "../../editor/languages";
import { SeedTestPicker } from "../../editor/SeedTestPicker";
import { t } from "../../i18n";
import { get } from "../../net/http";
import type {
  InstructorSubject,
  Language,
  SeededTestsAndMutants,
  SubjectDetails,
  TestOrMutant,
} from "../../net/protocol";
import { Button, IconButton } from "../../ui/Button";
import { stored } from "../../ui/browserStorage";
import { fieldTexts, NumberField, propertyOf, setter } from "../../ui/fields";
import { ErrorMessage, useAction } from "../../ui/requests";
import { PASTED, pastedSubject } from "./pastedSubject";

/** Each subject keeps its own, so a host can prepare a lesson once and run it again. */
export function useSeeds(subject: string | undefined): Signal<SeededTestsAndMutants> {
  return useMemo(() => stored<SeededTestsAndMutants>(`seeds.${subject}`, {}), [subject]);
}

type Props = {
  language: Language;
  subject: string;
  isInLibrary: boolean;
  seeds: Signal<SeededTestsAndMutants>;
};

/** `signIn` makes a guest of a visitor, who then can have tests run. */
type SeedFieldsProps = Props & { maxCalls: number; signIn: () => Promise<unknown> };

export function SeedFields(props: SeedFieldsProps) {
  const { language, subject, isInLibrary, seeds } = props;
  const adding = useAction();
  const generated = {
    get value() {
      return seeds.value.generated ?? 0;
    },
    set value(typed) {
      seeds.value = { ...seeds.value, generated: typed || 0 };
    },
  };
  const add = (list: "tests" | "mutants", text: string) => {
    seeds.value = { ...seeds.value, [list]: [...(seeds.value[list] ?? []), text] };
  };
  const addTest = async () => {
    const number = (seeds.value.tests?.length ?? 0) + 1;
    const { emptyTest, testSpelling } = await loadLanguage(language);
    add("tests", emptyTest(testSpelling.numbered("seed", number)));
  };
  const loadSubject = async (): Promise<{ source: string }> => {
    if (subject === PASTED) return pastedSubject(await loadLanguage(language)).value;
    if (isInLibrary) return (await get<InstructorSubject>(`/library/${subject}`)).subject;
    return get<SubjectDetails>(`/subjects/${subject}`);
  };
  const addMutant = async () => add("mutants", (await loadSubject()).source);
  return (
    <section class="card stack">
      <div>
        <h2>{t("seeds.title")}</h2>
        <p class="muted small">{t("seeds.text")}</p>
      </div>
      <NumberField name="generated" {...fieldTexts("seeds.generated")} value={generated} />
      {subject === PASTED && (
        <WithLanguage language={language}>
          <OwnTests {...props} />
        </WithLanguage>
      )}
      <SeedEditors kind="test" {...props} />
      <SeedEditors kind="mutant" {...props} />
      <ErrorMessage error={adding.problem} />
      <div class="row small">
        <Button icon="defend" onClick={() => adding.run(addTest)}>
          {t("seeds.test.add")}
        </Button>
        <Button icon="attack" onClick={() => adding.run(addMutant)}>
          {t("seeds.mutant.add")}
        </Button>
      </div>
    </section>
  );
}

function OwnTests({ seeds, maxCalls, signIn }: SeedFieldsProps) {
  return (
    <SeedTestPicker
      subject={pastedSubject(useLanguage()).value}
      purpose={t("seedTests.purpose.game")}
      maxCalls={maxCalls}
      prepare={signIn}
      chosen={seeds.value.tests ?? []}
      onChoose={setter(propertyOf(seeds, "tests"))}
    />
  );
}

function SeedEditors({ language, kind, seeds }: Props & { kind: TestOrMutant }) {
  const texts = seeds.value[`${kind}s`] ?? [];
  const change = setter(propertyOf(seeds, `${kind}s`));
  return texts.map((text, at) => {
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
        <WithLanguage language={language}>
          <LazyEditor
            name={`${kind}s.${at}`}
            label={title}
            value={text}
            onChange={(text) => change(texts.with(at, text))}
          />
        </WithLanguage>
      </div>
    );
  });
}
