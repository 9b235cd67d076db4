// Which page answers which address. Each page is loaded when it is first needed.

import type { ComponentType } from "preact";

/** A page, which gets the id from its address. */
type PageComponent = ComponentType<{ id: string }>;

/** An address pattern, with the page that answers it. Its one group, if any, is the page's `id`. */
export type Route = [path: RegExp, load: () => Promise<{ default: PageComponent }>];

/** The pages that draw their own header. */
export const FULL_SCREEN_ROUTES: Route[] = [
  [/^\/games\/([\w-]+)$/, () => import("../features/game/GamePage")],
  [/^\/puzzles\/([\w-]+)$/, () => import("../features/puzzles/PuzzlePage")],
  [/^\/campaigns\/([\w-]+)\/bench$/, () => import("../features/campaigns/labelling/LabellingPage")],
  [/^\/tournaments\/(\w+)\/projector$/, () => import("../features/tournaments/ProjectorPage")],
];

export const ROUTES: Route[] = [
  ...FULL_SCREEN_ROUTES,
  [/^\/$/, () => import("../features/home/HomePage")],
  [/^\/lobby$/, () => import("../features/lobby/LobbyPage")],
  [/^\/(new|computer)$/, () => import("../features/new-game/NewGamePage")],
  [/^\/games$/, () => import("../features/public-games/PublicGamesPage")],
  [/^\/leaderboard$/, () => import("../features/leaderboard/LeaderboardPage")],
  [/^\/players\/([\w-]+)$/, () => import("../features/profile/ProfilePage")],
  [/^\/subjects$/, () => import("../features/subjects/SubjectsPage")],
  [/^\/subjects\/([\w-]+)$/, () => import("../features/subjects/SubjectPage")],
  [/^\/puzzles$/, () => import("../features/puzzles/PuzzleMapPage")],
  [/^\/projects$/, () => import("../features/projects/ProjectsPage")],
  [/^\/projects\/(\w+)$/, () => import("../features/projects/ProjectPage")],
  [/^\/campaigns$/, () => import("../features/campaigns/CampaignsPage")],
  [/^\/campaigns\/new$/, () => import("../features/campaigns/setup/NewCampaignPage")],
  [/^\/campaigns\/([\w-]+)$/, () => import("../features/campaigns/CampaignPage")],
  [
    /^\/campaigns\/([\w-]+)\/report$/,
    () => import("../features/campaigns/report/CampaignReportPage"),
  ],
  [/^\/reports$/, () => import("../features/campaigns/report/GamesReportPage")],
  [/^\/(?:classes|join(?:\/([\w-]+))?)$/, () => import("../features/classes/ClassesPage")],
  [/^\/classes\/(\w+)$/, () => import("../features/classes/ClassPage")],
  [/^\/classes\/(\w+\/students\/\w+)$/, () => import("../features/classes/StudentGrades")],
  [/^\/classes\/(\w+\/suites\/\w+)$/, () => import("../features/classes/SoloSuitePage")],
  [/^\/library$/, () => import("../features/library/InstructorLibraryPage")],
  [/^\/library\/(\w+)$/, () => import("../features/library/InstructorSubjectPage")],
  [/^\/tournaments$/, () => import("../features/tournaments/TournamentsPage")],
  [/^\/tournaments\/(\w+)$/, () => import("../features/tournaments/TournamentPage")],
  [/^\/(welcome|reset|confirm)$/, () => import("../features/account/OneTimeLinkPage")],
  [/^\/account$/, () => import("../features/account/AccountPage")],
  [/^\/admin\/setup$/, () => import("../features/account/AdminSetupPage")],
  [/^\/admin$/, () => import("../features/admin/AdminPage")],
];
