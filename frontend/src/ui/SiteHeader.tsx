// The bar at the top of the site.

import { t } from "../i18n";
import { chosenLanguage } from "../net/languages";
import { ownCampaigns } from "../net/myCampaigns";
import { ownProjects } from "../net/ownProjectList";
import { me } from "../net/session";
import { hasTournaments } from "../net/tournamentNavLink";
import { Avatar } from "./Avatar";
import { LocaleAndThemeButtons } from "./LocaleAndThemeButtons";
import { MutantIcon } from "./MutantIcon";
import { currentUrl } from "./router";
import "./header.css";

export function SiteHeader() {
  const user = me.value;
  const own = ownProjects.value;
  const campaigns = ownCampaigns.value;
  const links = [
    ["/lobby", t("site.nav.lobby")],
    ["/computer", t("site.nav.computer")],
    ["/games", t("site.nav.games")],
    ["/puzzles", t("site.nav.puzzles")],
    ["/subjects", t("site.nav.subjects")],
    ["/leaderboard", t("site.nav.leaderboard")],
  ];
  const work = Object.entries({
    classes: user && !user.guest,
    tournaments: user?.teaches || hasTournaments.value,
    library: user?.teaches,
    // Only Cargo projects can be imported.
    projects: (own?.may_import && chosenLanguage.value === "rust") || own?.projects.length,
    campaigns: campaigns?.may_create || campaigns?.campaigns.length,
    admin: user?.admin,
  }).flatMap(([page, shown]) => (shown ? [[`/${page}`, t(`site.nav.${page as "admin"}`)]] : []));
  return (
    <header class="row header">
      <Logo />
      <NavLinks label={t("site.play")} links={links} />
      <div class="header-end">
        <LocaleAndThemeButtons />
        {user ? (
          <a class="button quiet" href={`/players/${user.id}`}>
            <Avatar id={user.id} size={26} />
            <span class="truncated">{user.name}</span>
          </a>
        ) : (
          <a class="button small" href="/account">
            {t("account.sign_in")}
          </a>
        )}
      </div>
      {work.length > 0 && <NavLinks look="header-work" label={t("site.nav.work")} links={work} />}
    </header>
  );
}

function NavLinks({ label, links, look }: { label: string; links: string[][]; look?: string }) {
  const here = currentUrl.value.pathname;
  return (
    <nav class={look} aria-label={label}>
      {links.map(([path, name]) => (
        <a
          key={path}
          class="button quiet"
          href={path}
          aria-current={here === path ? "page" : here.startsWith(`${path}/`) || undefined}
        >
          {name}
        </a>
      ))}
    </nav>
  );
}

export function Logo() {
  return (
    <a class="inline logo" href="/">
      <MutantIcon size={28} />
      Mutaduel
    </a>
  );
}
