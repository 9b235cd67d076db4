// A subject's code, and its helper files in tabs beside it. Those are only read.

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import type { HelperFile } from "../net/protocol";
import { Scroller } from "../ui/scrolling";
import { Tabs } from "../ui/Tabs";
import { Code } from "./Code";

type Props = {
  helpers: HelperFile[] | undefined;
  /** The subject comes to the front again whenever this changes. */
  news?: unknown;
  /** The subject itself. */
  children: ComponentChildren;
};

const SUBJECT_TAB = -1;

export function SubjectFiles({ helpers = [], news, children }: Props) {
  const [current, choose] = useState(SUBJECT_TAB);
  useEffect(() => choose(SUBJECT_TAB), [news]);
  if (helpers.length === 0) return <>{children}</>;
  const helper = helpers[current];
  const tabs = helpers.map(({ name }, id) => ({ id, title: name }));
  return (
    <div class="subject-files">
      <Tabs
        label={t("helpers.files")}
        tabs={[{ id: SUBJECT_TAB, title: t("code.subject") }, ...tabs]}
        current={helper ? current : SUBJECT_TAB}
        onChange={choose}
        panel="subject-file"
      >
        {/* It stays in the page, so that an editor keeps its undo history. */}
        <div class="subject-file" hidden={!!helper}>
          {children}
        </div>
        {helper && (
          <Scroller key={current} look="helper-file">
            <p class="muted small">{t("helpers.read_only")}</p>
            <Code source={helper.source} />
          </Scroller>
        )}
      </Tabs>
    </div>
  );
}
