// Starts the app.

import { followTournaments } from "./net/tournamentNavLink";
import "./ui/tokens.css";
import "./ui/base.css";
import "./ui/controls.css";
import "./ui/avatars.css";
import "./workbench/workbench.css";
import { render } from "preact";
import { App } from "./app/App";
import { setLocale } from "./i18n";
import { followSiteLanguages, loadSiteLanguages } from "./net/languages";
import { keepSearching } from "./net/lobby";
import { followOutbox } from "./net/MoveOutbox";
import { followCampaigns } from "./net/myCampaigns";
import { followSession, loadSession } from "./net/session";
import { listenForCalls } from "./net/waitingGames";
import { currentUrl, followLinks, showTitles } from "./ui/router";

followLinks();
showTitles();
followCampaigns();
followTournaments();
followSession();
listenForCalls();
keepSearching();
followOutbox();
Promise.all([setLocale(), loadSession(), loadSiteLanguages()]).then(() => {
  followSiteLanguages();
  render(<App />, document.body);
  // A page can show drafts without a request, which would have told of an ended session.
  let shown = currentUrl.peek();
  currentUrl.subscribe((next) => {
    if (next !== shown) loadSession();
    shown = next;
  });
});
