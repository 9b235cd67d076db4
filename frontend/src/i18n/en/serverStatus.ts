// The state of the server, in English.

export const server = {
  title: "Server",
  verdicts: "Median time to judge a move",
  slowest: "95 % within {{time}}, of the last {{number}}",
  no_verdicts: "No moves since the start",
  moves: "Moves waiting",
  background: "Background jobs waiting",
  running: "Running: {{number}}",
  also_analyses: "Running: {{running}}. Analyses: {{number}}",
  disk: "Free disk",
  cache: "Compiled code takes {{size}}",
  memory: "Memory",
  games: "Open games: {{number}}",
  disk_full:
    "The disk is full, so the site stores nothing new. It continues when you free some space.",
  faults_one: "The judge has failed {{count}} job, which was not scored. The log has the cause.",
  faults_other: "The judge has failed {{count}} jobs, and none was scored. The log has the causes.",
  alone:
    "This server runs the players' code itself. The manual's page on running a server shows how to add workers.",
  no_worker: "No worker takes jobs, so moves wait. Start one with the server's broker.",
  worker: "Worker",
  versions: "Versions",
  languages: "Languages",
  state: "State",
  cores: "Cores",
  fits: "Takes jobs",
  differs: "Refused: its version, compilers or limits differ",
};
