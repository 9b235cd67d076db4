// Which page answers which address. Each page is loaded when it is first needed.

import type { ComponentType } from "preact";

export type Page = ComponentType<{ id: string }>;

export type Route = {
  /** Its one group, if any, is the page's `id`. */
  path: RegExp;
  load: () => Promise<Page>;
  /** The page draws its own header. */
  bare?: boolean;
};

export const ROUTES: Route[] = [
  { path: /^\/$/, load: async () => (await import("../features/home/HomePage")).HomePage },
  { path: /^\/lobby$/, load: async () => (await import("../features/lobby/LobbyPage")).LobbyPage },
  {
    path: /^\/(new|computer)$/,
    load: async () => (await import("../features/invite/InvitePage")).InvitePage,
  },
  { path: /^\/games$/, load: async () => (await import("../features/games/GamesPage")).GamesPage },
  {
    path: /^\/leaderboard$/,
    load: async () => (await import("../features/leaderboard/LeaderboardPage")).LeaderboardPage,
  },
  {
    path: /^\/games\/([\w-]+)$/,
    load: async () => (await import("../features/game/GamePage")).GamePage,
    bare: true,
  },
  {
    path: /^\/players\/([\w-]+)$/,
    load: async () => (await import("../features/profile/ProfilePage")).ProfilePage,
  },
  {
    path: /^\/subjects$/,
    load: async () => (await import("../features/subjects/SubjectsPage")).SubjectsPage,
  },
  {
    path: /^\/subjects\/([\w-]+)$/,
    load: async () => (await import("../features/subjects/SubjectPage")).SubjectPage,
  },
  { path: /^\/puzzles$/, load: async () => (await import("../features/puzzles/MapPage")).MapPage },
  {
    path: /^\/puzzles\/([\w-]+)$/,
    load: async () => (await import("../features/puzzles/PuzzlePage")).PuzzlePage,
    bare: true,
  },
  {
    path: /^\/projects$/,
    load: async () => (await import("../features/projects/ProjectsPage")).ProjectsPage,
  },
  {
    path: /^\/projects\/(\w+)$/,
    load: async () => (await import("../features/projects/ProjectPage")).ProjectPage,
  },
  {
    path: /^\/campaigns$/,
    load: async () => (await import("../features/campaigns/CampaignsPage")).CampaignsPage,
  },
  {
    path: /^\/campaigns\/new$/,
    load: async () => (await import("../features/campaigns/setup/SetupPage")).SetupPage,
  },
  {
    path: /^\/campaigns\/([\w-]+)$/,
    load: async () => (await import("../features/campaigns/CampaignPage")).CampaignPage,
  },
  {
    path: /^\/campaigns\/([\w-]+)\/bench$/,
    load: async () => (await import("../features/campaigns/bench/BenchPage")).BenchPage,
    bare: true,
  },
  {
    path: /^\/campaigns\/([\w-]+)\/report$/,
    load: async () => (await import("../features/campaigns/report/ReportPage")).ReportPage,
  },
  {
    path: /^\/reports$/,
    load: async () =>
      (await import("../features/campaigns/report/GamesReportPage")).GamesReportPage,
  },
  {
    path: /^\/(?:classes|join)$/,
    load: async () => (await import("../features/classes/ClassesPage")).ClassesPage,
  },
  {
    path: /^\/join\/([\w-]+)$/,
    load: async () => (await import("../features/classes/ClassesPage")).ClassesPage,
  },
  {
    path: /^\/classes\/(\w+)$/,
    load: async () => (await import("../features/classes/ClassPage")).ClassPage,
  },
  {
    path: /^\/classes\/(\w+\/students\/\w+)$/,
    load: async () => (await import("../features/classes/StudentWork")).StudentPage,
  },
  {
    path: /^\/classes\/(\w+\/suites\/\w+)$/,
    load: async () => (await import("../features/classes/SuitePage")).SuitePage,
  },
  {
    path: /^\/library$/,
    load: async () => (await import("../features/library/LibraryPage")).LibraryPage,
  },
  {
    path: /^\/library\/(\w+)$/,
    load: async () => (await import("../features/library/PreviewPage")).PreviewPage,
  },
  {
    path: /^\/tournaments$/,
    load: async () => (await import("../features/tournaments/TournamentsPage")).TournamentsPage,
  },
  {
    path: /^\/tournaments\/(\w+)$/,
    load: async () => (await import("../features/tournaments/TournamentPage")).TournamentPage,
  },
  {
    path: /^\/tournaments\/(\w+)\/projector$/,
    load: async () => (await import("../features/tournaments/ProjectorPage")).ProjectorPage,
    bare: true,
  },
  {
    path: /^\/(welcome|reset|confirm)$/,
    load: async () => (await import("../features/account/LinkPage")).LinkPage,
  },
  {
    path: /^\/account$/,
    load: async () => (await import("../features/account/AccountPage")).AccountPage,
  },
  {
    path: /^\/admin\/setup$/,
    load: async () => (await import("../features/account/SetupPage")).SetupPage,
  },
  { path: /^\/admin$/, load: async () => (await import("../features/admin/AdminPage")).AdminPage },
];
