// The parts of the panel in which a player writes a test or looks over their mutant.

import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { t } from "../i18n";
import type { EditStrictness } from "../net/protocol";
import { Button } from "../ui/Button";
import { setter } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { ParagraphWithCode } from "../ui/Notice";
import { Tabs } from "../ui/Tabs";
import type { DraftKind, Workbench } from "./drafts";
import { TestEditor } from "./TestEditor";

/** A draft, or in a game the list of tests. */
export type DraftTab = DraftKind | "suites";

const ICONS = { test: "defend", mutant: "attack", suites: "eye" } as const;

type DraftTabsProps<Tab> = { tabs: Tab[]; current: Signal<Tab>; children: ComponentChildren };

export function DraftTabs<Tab extends DraftTab>({ tabs, current, children }: DraftTabsProps<Tab>) {
  const title = (tab: DraftTab) => (
    <>
      <Icon name={ICONS[tab]} size={15} />
      {t(`workbench.${tab}.tab`)}
    </>
  );
  return (
    <Tabs
      label={t("workbench.title")}
      tabs={tabs.map((id) => ({ id, title: title(id) }))}
      current={current.value}
      onChange={setter(current)}
      panel="panel-body"
    >
      {children}
    </Tabs>
  );
}

type Props = { workbench: Workbench };

export function TestDraft({ workbench, note }: Props & { note: string }) {
  const { storageKey } = workbench.draft("test");
  const editing = { ...workbench.testStart, ...workbench.editorProps("test") };
  return <TestEditor key={storageKey} draftKey={storageKey} note={note} {...editing} />;
}

export function ResetMutantButton({ onClick }: { onClick: () => void }) {
  return (
    <Button look="quiet" icon="again" onClick={onClick}>
      {t("workbench.mutant.reset")}
    </Button>
  );
}

/** Says which edits make a legal mutant. */
export function MutantRules({ strictness }: { strictness: EditStrictness }) {
  return <ParagraphWithCode look="muted" text={t(`settings.strictness.${strictness}.text`)} />;
}
