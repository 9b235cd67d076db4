// A class: for a student their work and the way into the lab, and for staff everything.

import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { get } from "../../net/http";
import { useLoaded } from "../../net/loading";
import type { ClassView, Me } from "../../net/protocol";
import { me } from "../../net/session";
import { AccountNotices } from "../../ui/AccountNotices";
import { Notice } from "../../ui/Notice";
import { choiceInAddress, useTitle } from "../../ui/router";
import { SignInFirst } from "../../ui/SignInFirst";
import { OwnSeat } from "../../ui/seat";
import { Tabs } from "../../ui/Tabs";
import { Loaded } from "../../ui/Trouble";
import { Assignments } from "./Assignments";
import { ClassSettings } from "./ClassSettings";
import { Gradebook } from "./Gradebook";
import { Lab } from "./Lab";
import { People } from "./People";
import { StudentWork } from "./StudentWork";
import "./classes.css";

/** `path` is the class's, on the site and in the API alike. */
export type ClassProps = { view: ClassView; path: string; changed: () => void };

export function ClassPage({ id }: { id: string }) {
  const path = `/classes/${id}`;
  const [version, setVersion] = useState(0);
  const user = me.value;
  const loading = useLoaded(() => get<ClassView>(path), [version, user?.id]);
  useTitle(loading.value?.name);
  if (!user) {
    return (
      <main class="page">
        <SignInFirst title={t("classes.title")} text={t("classes.account")} />
      </main>
    );
  }
  return (
    <main class="page">
      <Loaded from={loading} whole>
        {(view) => (
          <>
            <h1 class="class-name">{view.name}</h1>
            <AccountNotices />
            {view.role === "student" ? (
              <>
                <OwnSeat organiser={path} />
                <Advice view={view} user={user} />
                <p class="muted">{t("classes.waiting")}</p>
                <StudentWork path={path} account={user.id} own />
              </>
            ) : (
              <Staff view={view} path={path} changed={() => setVersion(version + 1)} />
            )}
          </>
        )}
      </Loaded>
    </main>
  );
}

/** What a student should do so as not to lose their grade or their way in. */
function Advice({ view, user }: { view: ClassView; user: Me }) {
  return (
    <>
      {view.left_out && (
        <Notice tone="referee" icon="alert">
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

const PANELS = {
  people: People,
  lab: Lab,
  assignments: Assignments,
  grades: Gradebook,
  settings: ClassSettings,
};
type Panel = keyof typeof PANELS;

function Staff(props: ClassProps) {
  const panels = (Object.keys(PANELS) as Panel[]).filter(
    (it) => it !== "settings" || props.view.role === "owner",
  );
  const [current, choose] = choiceInAddress("tab", panels, "people");
  const Shown = PANELS[current];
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
