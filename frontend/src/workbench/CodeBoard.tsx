// The board: the subject, with coverage and mutants. While a mutant is drafted, it is the editor.

import type { ComponentChildren, ComponentProps } from "preact";
import type { CodeAnnotations } from "../editor/annotations";
import { Editor } from "../editor/Editor";
import { SubjectFiles } from "../editor/SubjectFiles";
import { t } from "../i18n";
import { percent } from "../i18n/format";
import type { HelperFile } from "../net/protocol";
import { Chip } from "../ui/Notice";
import type { Workbench } from "./drafts";

type PassedOn = "revealLine" | "onMarker" | "legalSwaps" | "editableLines";

type Props = Pick<ComponentProps<typeof Editor>, PassedOn> & {
  look?: string;
  label?: string;
  title?: string;
  /** Words the share of the lines that is covered. */
  legend: (share: string) => ComponentChildren;
  annotations: CodeAnnotations;
  helpers?: HelperFile[];
  /** The workbench whose mutant is being written on the board. */
  drafting?: Workbench | false;
};

export function CodeBoard({
  look = "",
  label,
  title,
  legend,
  helpers,
  drafting,
  ...editor
}: Props) {
  const { subject, codeLines = [], covered = [] } = editor.annotations;
  const share = codeLines.filter((line) => covered.includes(line)).length / (codeLines.length || 1);
  const activeLine = editor.annotations.markers?.find(({ active }) => active)?.line;
  return (
    <section class={`panel ${look}`} data-drafting={drafting ? true : undefined} aria-label={label}>
      <div class="inline panel-head">
        {title && <h2 class="truncated">{title}</h2>}
        {drafting && <Chip tone="attack">{t("game.editing")}</Chip>}
        <p class={title && "coverage-legend truncated"}>{legend(percent(share))}</p>
      </div>
      <SubjectFiles helpers={helpers} news={`${editor.revealLine} ${activeLine} ${!!drafting}`}>
        {drafting ? (
          <Editor
            key="mutant"
            label={t("workbench.mutant.editor")}
            offersSwaps
            {...drafting.editorProps("mutant")}
            {...editor}
          />
        ) : (
          <Editor key="subject" label={t("code.subject")} value={subject} {...editor} />
        )}
      </SubjectFiles>
    </section>
  );
}
