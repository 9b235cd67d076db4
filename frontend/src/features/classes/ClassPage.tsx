// A class: for a student their work and their lab game, and for staff everything.

import { useState } from "preact/hooks";
import { t } from "../../i18n";
import type { ClassView, OwnAccount } from "../../net/protocol";
import { me } from "../../net/session";
import { AccountChangeNotices } from "../../ui/AccountChangeNotices";
import { Notice } from "../../ui/Notice";
import { OwnGameNotice } from "../../ui/organisedGameNavigation";
import { LoadedPage, SignInRequired } from "../../ui/pageFrames";
import { useWordsOf } from "../../ui/pageLanguage";
import { useGet } from "../../ui/requests";
import { choiceInAddress } from "../../ui/router";
import { Tabs } from "../../ui/Tabs";
import { ClassSettings } from "./ClassSettings";
import { GradesTab } from "./GradesTab";
import { LabTab } from "./LabTab";
import { MembersTab } from "./MembersTab";
import { StaffAssignmentsTab } from "./StaffAssignmentsTab";
import { StudentGrades } from "./StudentGrades";
import "./classes.css";

/** `path` is the class's, on the site and in the API alike. */
export type ClassProps = { view: ClassView; path: string; changed: () => void };

export default function ClassPage({ id }: { id: string }) {
  const path = `/classes/${id}`;
  const [version, setVersion] = useState(0);
  const user = me.value;
  const loading = useGet<ClassView>(path, [version, user?.id]);
  useWordsOf(loading.value?.language);
  if (!user) return <SignInRequired title={t("site.nav.classes")} text={t("classes.account")} />;
  return (
    <LoadedPage title={loading.value?.name} from={loading}>
      {(view) => (
        <>
          <h1 class="breakable">{view.name}</h1>
          <AccountChangeNotices />
          {view.role === "student" ? (
            <>
              <OwnGameNotice organiser={path} />
              <StudentWarnings view={view} user={user} />
              <p class="muted">{t("classes.waiting")}</p>
              <StudentGrades path={path} account={user.id} own />
            </>
          ) : (
            <StaffTabs view={view} path={path} changed={() => setVersion(version + 1)} />
          )}
        </>
      )}
    </LoadedPage>
  );
}

/** What a student should do so as not to lose their grade or their way in. */
function StudentWarnings({ view, user }: { view: ClassView; user: OwnAccount }) {
  return (
    <>
      {view.left_out && (
        <Notice tone="referee">
          <p>{t("classes.left_out.text")}</p>
          <p class="row">
            <a href="/welcome">{t("classes.left_out.slip")}</a>
            {view.mails && <a href="/account">{t("classes.left_out.address")}</a>}
          </p>
        </Notice>
      )}
      {!user.has_password && (
        <Notice tone="neutral" icon="hint">
          <a href="/account">{t("classes.set_password")}</a>
        </Notice>
      )}
    </>
  );
}

const TABS = {
  people: MembersTab,
  lab: LabTab,
  assignments: StaffAssignmentsTab,
  grades: GradesTab,
  settings: ClassSettings,
};
type StaffTab = keyof typeof TABS;

function StaffTabs(props: ClassProps) {
  const panels = (Object.keys(TABS) as StaffTab[]).filter(
    (option) => option !== "settings" || props.view.role === "owner",
  );
  const [current, choose] = choiceInAddress("tab", panels, "people");
  const Shown = TABS[current];
  return (
    <Tabs
      label={props.view.name}
      tabs={panels.map((id) => ({ id, title: t(`classes.tabs.${id}`) }))}
      current={current}
      onChange={choose}
      panel="stack"
    >
      <Shown {...props} />
    </Tabs>
  );
}
