// The visitor's classes, and the forms to join or create another.

import { useSignal } from "@preact/signals";
import { t } from "../../i18n";
import { send } from "../../net/http";
import { chooseLanguage, chosenLanguage } from "../../net/languages";
import type { ClassListEntry, ClassView } from "../../net/protocol";
import { me } from "../../net/session";
import { AccountChangeNotices } from "../../ui/AccountChangeNotices";
import { fieldTexts, TextField, valueProps } from "../../ui/fields";
import { LanguageChoice } from "../../ui/LanguageChoice";
import { SignInRequired, signInPath, TitledPage } from "../../ui/pageFrames";
import { RequestForm, SubmitButton } from "../../ui/RequestForm";
import { Loaded, useGet } from "../../ui/requests";
import { navigate } from "../../ui/router";

/** `id` is the code, where the address has one. */
export default function ClassesPage({ id }: { id: string }) {
  const user = me.value;
  const title = t(id ? "classes.join.title" : "site.nav.classes");
  if (!user || user.guest)
    return <SignInRequired title={title} text={t("classes.account")} to={signInPath(id)} />;
  return (
    <TitledPage title={title} look="narrow">
      <AccountChangeNotices />
      {!id && <OwnClasses />}
      {!id && user.teaches && <CreateOrJoinForm way="create" path="/classes" field="name" />}
      <CreateOrJoinForm way="join" path="/classes/join" field="code" initial={id} />
      <a href="/welcome">{t("signIn.have_slip")}</a>
    </TitledPage>
  );
}

function OwnClasses() {
  const classes = useGet<ClassListEntry[]>("/classes");
  return (
    <Loaded from={classes} empty={t("classes.none")}>
      {(all) => (
        <ul class="card item-list">
          {all.map(({ id, name, role }) => (
            <li key={id}>
              <a class="grow truncated" href={`/classes/${id}`}>
                {name}
              </a>
              <span class="chip">{t(`classes.roles.${role}`)}</span>
            </li>
          ))}
        </ul>
      )}
    </Loaded>
  );
}

type CreateOrJoinFormProps = {
  way: "create" | "join";
  path: string;
  field: string;
  initial?: string;
};

function CreateOrJoinForm({ way, path, field, initial = "" }: CreateOrJoinFormProps) {
  const typed = useSignal(initial);
  const language = useSignal(chosenLanguage.value);
  const enter = async () => {
    const own = way === "create" && { language: language.value };
    const entered = await send<ClassView>("POST", path, { [field]: typed.value, ...own });
    chooseLanguage(entered.language);
    navigate(`/classes/${entered.id}`);
  };
  return (
    <RequestForm onSubmit={enter}>
      <TextField name={field} {...fieldTexts(`classes.${way}.field`)} value={typed} />
      {way === "create" && (
        <LanguageChoice {...fieldTexts("languages.class")} {...valueProps(language)} />
      )}
      <SubmitButton look="primary">{t(`classes.${way}.action`)}</SubmitButton>
    </RequestForm>
  );
}
