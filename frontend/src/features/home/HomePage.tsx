// The home page: three ways into a game, a round to try on the spot, and the games going on.

import { t } from "../../i18n";
import { chosenLanguage, LANGUAGES } from "../../net/languages";
import type { PlayerProfile } from "../../net/protocol";
import { me } from "../../net/session";
import { GameRow } from "../../ui/GameRow";
import { Icon, IconBadge } from "../../ui/Icon";
import { LanguageChoice } from "../../ui/LanguageChoice";
import { Chip, ParagraphWithCode } from "../../ui/Notice";
import { PublicGames } from "../../ui/PublicGames";
import { useGet } from "../../ui/requests";
import { useTitle } from "../../ui/router";
import { DemoRound } from "./DemoRound";
import "./home.css";

export default function HomePage() {
  useTitle(undefined);
  const language = LANGUAGES[chosenLanguage.value];
  return (
    <main class="page">
      {me.value && <UnfinishedGames player={me.value.id} />}
      <div class="hero">
        <div class="stack">
          <h1>
            <span data-tone="attack">{t("home.plant")}</span>{" "}
            <span data-tone="defend">{t("home.catch")}</span>
          </h1>
          <p class="pitch">{t("home.pitch", language)}</p>
          <LanguageChoice />
          <div class="main-links">
            {MAIN_LINKS.map(({ way, path, icon, tone }) => (
              <a key={way} class={tone ? "button primary" : "button"} data-tone={tone} href={path}>
                <Icon name={icon} size={28} />
                <strong>{t(`home.ways.${way}.title`)}</strong>
                <span class="small">{t(`home.ways.${way}.text`)}</span>
              </a>
            ))}
          </div>
          <p class="muted small">{t("home.free")}</p>
        </div>
        <DemoRound />
      </div>
      <ol class="how-to-play columns" aria-label={t("home.how")}>
        {STEPS.map(({ step, icon, tone }) => (
          <li key={step} data-tone={tone}>
            <span>
              <Icon name={icon} size={22} />
            </span>
            <h2>{t(`home.steps.${step}.title`)}</h2>
            <ParagraphWithCode look="muted small" text={t(`home.steps.${step}.text`)} />
          </li>
        ))}
      </ol>
      <div class="columns">
        {MORE_LINKS.map(({ way, path, icon, tone }) => (
          <section key={way} class="card more-link" data-tone={tone}>
            <IconBadge icon={icon} size={22} />
            <h2>
              <a class="cover-link" href={path}>
                {t(`home.ways.${way}.title`)}
              </a>
            </h2>
            <p class="muted small">{t(`home.ways.${way}.text`, language)}</p>
          </section>
        ))}
      </div>
      <PublicGames most={5} />
    </main>
  );
}

const MAIN_LINKS = [
  { way: "computer", path: "/computer", icon: "computer", tone: "attack" },
  { way: "lobby", path: "/lobby", icon: "people", tone: "defend" },
  { way: "friend", path: "/new", icon: "link", tone: undefined },
] as const;

const MORE_LINKS = [
  { way: "puzzles", path: "/puzzles", icon: "puzzle", tone: "accent" },
  { way: "battle", path: "/games", icon: "people", tone: "attack" },
] as const;

const STEPS = [
  { step: "attack", icon: "attack", tone: "attack" },
  { step: "defend", icon: "defend", tone: "defend" },
  { step: "claim", icon: "referee", tone: "referee" },
] as const;

function UnfinishedGames({ player }: { player: string }) {
  const profile = useGet<PlayerProfile>(`/players/${player}`);
  const games = (profile.value?.games ?? []).filter(
    ({ status, players, seat }) => status !== "finished" && !players[seat ?? -1]?.left,
  );
  if (games.length === 0) return null;
  return (
    <section class="card unfinished" aria-label={t("home.unfinished")}>
      <ul class="item-list">
        {games.slice(0, 3).map((game) => (
          <GameRow key={game.id} game={game} first={game.seat}>
            <Chip>{t("organised.return")}</Chip>
          </GameRow>
        ))}
      </ul>
    </section>
  );
}
