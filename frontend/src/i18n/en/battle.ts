// Battles and melees, in English.

export const battle = {
  host: "The host",
  players: "Players",
  teams: { attackers: "Attackers", defenders: "Defenders", any: "Any team" },
  side: "Your team",
  join: "Join the game",
  switch: { attackers: "Switch to the attackers", defenders: "Switch to the defenders" },
  move: {
    attackers: "Move {{name}} to the attackers",
    defenders: "Move {{name}} to the defenders",
  },
  only_host: "Stop playing, and only host",
  manage: "Manage the game",
  nobody: "Nobody yet.",
  waiting: "Waiting for the host to start…",
  start: "Start the game",
  cancel: {
    action: "Cancel the game",
    title: "Cancel this game?",
    text: "The game will not start, and its link will stop working.",
  },
  end: {
    action: "End the game",
    title: "End the game now?",
    text: "Play stops for everyone. The referee decides the open claims, and the scores are final.",
  },
  live_one: "{{count}} live mutant",
  live_other: "{{count}} live mutants",
  opening: "No mutant yet",
  earned_zero: "{{name}}",
  earned_one: "{{name}} · {{count}} point",
  earned_other: "{{name}} · {{count}} points",
  latest: "Your latest test:",
  kills_one: "{{count}} kill",
  kills_other: "{{count}} kills",
  answer: "Answer",
  details: "Details",
  next: "Next mutant",
  turn: {
    attack: {
      title: "Attack.",
      advice: "Plant mutants that the tests miss. Each earns 1 point a minute, up to 5.",
    },
    defend: {
      title: "Defend.",
      advice: "Each test runs on all live mutants. A kill or a correct claim earns 3 points.",
    },
    melee: {
      title: "Everyone against everyone.",
      advice: "Plant mutants, and kill other players' mutants with tests.",
    },
    answer: {
      title: "{{name}} claims that your mutant {{id}} is equivalent.",
      advice: "Kill it with a test, or accept the claim.",
    },
    host: { title: "You are the host.", advice: "You see what both sides see." },
    watch: { title: "The game is running.", advice: "You can still join." },
    settling: { title: "Play is over.", advice: "The referee is checking the last mutants." },
  },
  unpaid: {
    arrivals:
      "No points: one test earns points for at most three mutants that were planted after it.",
    seed: "No points: the host earns nothing from seeded mutants.",
  },
  how: {
    playing: "Mutant {{id}} was planted by {{attacker}}.",
    killed: "{{killer}} killed mutant {{id}}.",
    killed_on_arrival: "A test that {{killer}} wrote earlier killed mutant {{id}} at once.",
    survived: "Mutant {{id}} lived to the end of the game.",
    claim_accepted: "{{attacker}} agreed with {{claimer}} that mutant {{id}} is equivalent.",
    claim_out_of_tries:
      "{{attacker}} failed three times to kill mutant {{id}}, so the claim is accepted.",
    claim_out_of_time: "{{attacker}} did not answer in time, so the claim is accepted.",
    claim_refuted: "{{attacker}} answered {{claimer}} with a test that kills mutant {{id}}.",
    claim_killed: "{{killer}} killed mutant {{id}}, which {{claimer}} had called equivalent.",
    claim_referred: "{{claimer}}'s claim on mutant {{id}} went to the referee.",
    overturned:
      "{{claimer}} called mutant {{id}} equivalent, but the referee has a test that kills it.",
    proved_equivalent: "Mutant {{id}} survived only because no test could kill it.",
    void: "The referee could not decide whether mutant {{id}} is equivalent, so the claim changes no points.",
  },
  feed: {
    joined: "{{name}} joined.",
    left: "{{name}} left.",
    started: "The game begins.",
    ended: "Play is over.",
    resumed: "The game continues. The time of the break was added to the clocks.",
    planted: "{{name}} planted mutant {{id}} on line {{line}}.",
    stillborn: "An earlier test killed {{name}}'s mutant {{id}} at once.",
    killed_one: "{{name}} killed mutant {{id}}.",
    killed_other: "{{name}} killed {{count}} mutants with one test.",
    claimed: "{{name}} claims that mutant {{id}} is equivalent.",
    missed: "{{name}} tried to refute a claim, but the mutant survived the test.",
    ended_as: "Mutant {{id}}: {{ending}}.",
  },
  replay: { title: "Replay", pause: "Pause", moment: "Moment of the game" },
};

export const mutants = {
  title: "Mutants",
  show: "Show",
  filters: { live: "Live", own: "Mine", all: "All" },
  search: "Line, player or token",
  hidden: "hidden",
  none: {
    live: "No mutant is live.",
    own: "The mutants that you plant or claim will be listed here.",
    all: "No mutant has been planted.",
    found: "No mutant matches.",
  },
};

export const scores = {
  title: "Scoreboard",
  chart: "Points over time",
  player: "Player",
  points: "Points",
  left: "(left)",
  place: "No. {{rank}} of {{count}}",
  survivors: { name: "Mutants", text: "Mutants that no earlier test killed" },
  kills: { name: "Kills", text: "Mutants killed" },
  claims: { name: "Claims", text: "Claims won: accepted as a defender, or refuted as an attacker" },
};

export const chat = {
  team: "Team chat",
  all: "Chat",
  unread_one: "{{count}} new",
  unread_other: "{{count}} new",
  private: "Only your team reads this, until the game is over.",
  public: "Everyone in the game reads this.",
  message: "Message",
  send: "Send",
};

export const seeds = {
  title: "Seed the game",
  text: "Optional. Seeds are tests and mutants that are in the game from the start. The tests make attacking harder, and the mutants give defenders work at once. If you play, seeds earn you no points.",
  generated: "Generated mutants",
  generated_hint:
    "These mutants survive your tests. The referee knows whether each is equivalent, and answers claims on them.",
  test: { title: "Seeded test {{number}}", add: "Add a test" },
  mutant: { title: "Seeded mutant {{number}}", add: "Add a mutant of your own" },
  remove: "Remove: {{title}}",
  checking: "Checking the subject and the seeds…",
};

export const games = {
  title: "Battles and melees",
  pitch: "A whole class plays at once, in real time. Anyone can join, also after the start.",
  host: { battle: "Host a battle", melee: "Host a melee" },
  now: "Playing now",
  older: "Show older games",
  all: "All public games",
  none: "There is no public game now.",
  join: "Join",
  watch: "Watch",
  waiting: "Waiting for players",
  running: "In progress",
  left_one: "{{count}} minute left",
  left_other: "{{count}} minutes left",
};
