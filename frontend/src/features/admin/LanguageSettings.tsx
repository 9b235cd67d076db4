// The site's default programming language, and what to install for one that is missing.

import { t } from "../../i18n";
import { send } from "../../net/http";
import { ALL_LANGUAGES, isInstalled, loadSiteLanguages } from "../../net/languages";
import type { Language, SitePermissionChange, SitePermissions } from "../../net/protocol";
import { fieldTexts } from "../../ui/fields";
import { LanguageChoice, MissingLanguageNotice } from "../../ui/LanguageChoice";
import { Card } from "../../ui/pageFrames";
import { ErrorMessage, Loaded, useAction, useGet } from "../../ui/requests";

const PATH = "/admin/permissions";

export function LanguageSettings() {
  const settings = useGet<SitePermissions>(PATH);
  const changing = useAction();
  const choose = (language: Language) =>
    changing.run(async () => {
      const change: SitePermissionChange = { default_language: language };
      settings.set(await send("PATCH", PATH, change));
      await loadSiteLanguages();
    });
  const missing = ALL_LANGUAGES.filter((language) => !isInstalled(language));
  return (
    <Card title={t("languages.label")}>
      {missing.map((language) => (
        <MissingLanguageNotice key={language} language={language} />
      ))}
      <Loaded from={settings}>
        {({ default_language }) => (
          <LanguageChoice
            {...fieldTexts("languages.site")}
            value={default_language}
            onChange={choose}
          />
        )}
      </Loaded>
      <ErrorMessage error={changing.problem} />
    </Card>
  );
}
