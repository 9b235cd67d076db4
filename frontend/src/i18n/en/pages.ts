// The pages around a game, in English.

export const site = {
  play: "Play",
  home: "Go to the home page",
  cancel: "Cancel",
  close: "Close",
  retry: "Try again",
  choose_file: "Choose a file",
  loading: "Loading…",
  untitled: "Pasted subject",
  invitation: "Invitation to a duel",
  modes: { duel: "Duel", battle: "Battle", melee: "Melee" },
  players_zero: "No players",
  players_one: "{{count}} player",
  players_other: "{{count}} players",
  nav: {
    lobby: "Lobby",
    computer: "Computer",
    games: "Battles",
    puzzles: "Puzzles",
    leaderboard: "Leaderboard",
    subjects: "Subjects",
    projects: "Projects",
    campaigns: "Campaigns",
    classes: "Classes",
    tournaments: "Tournaments",
    library: "Library",
    work: "Courses and research",
    admin: "Admin",
  },
  theme: {
    light: "Switch to the light theme",
    dark: "Switch to the dark theme",
  },
  lost: {
    title: "Page not found",
    text: "There is no page at this address. Check the link.",
  },
  broken: {
    title: "This page did not load",
    text: "The connection may be down, or the site may have been updated. Your drafts are safe.",
    reload: "Reload",
  },
  name: "Your name",
  name_hint: "You need no account. Keep this name, or type your own.",
  name_suggestions:
    "Brave Otter, Sly Gecko, Keen Heron, Bold Crab, Quick Lynx, Wise Moth, Calm Squid, Lucky Newt",
  computer: {
    novice: "Novice computer",
    expert: "Expert computer",
  },
  difficulty: {
    easy: "Easy",
    medium: "Medium",
    hard: "Hard",
  },
};

export const home = {
  plant: "Plant a bug.",
  catch: "Catch theirs.",
  pitch:
    "A duel over real {{name}} code. One player makes a tiny change to the code: the mutant. The other writes a test that fails on it, which kills it. Then you swap roles.",
  free: "No account, nothing to install. Your first game is guided.",
  ways: {
    computer: {
      title: "Play the computer",
      text: "Start at once, at an easy or a hard level",
    },
    lobby: {
      title: "Find an opponent",
      text: "A rated duel with someone at your level",
    },
    friend: {
      title: "Invite a friend",
      text: "Pick the code, and send a link",
    },
    puzzles: {
      title: "Learn by puzzles",
      text: "A course from your first test to equivalent mutants. You need not know {{name}}.",
    },
    battle: {
      title: "Play with a whole class",
      text: "Team against team, or everyone against everyone, in real time.",
    },
  },
  demo: {
    label: "Try a round",
    question: "Which test kills this mutant?",
    prompt: "A test kills a mutant if it passes on the real code and fails on the changed code.",
    killed:
      "Killed! At {{age}} the mutant says `{{result}}`, so your test fails on it. That is the whole game.",
    survived:
      "It survives: at {{age}} the mutant also says `{{result}}`. For which age do the two versions differ?",
  },
  how: "How a round goes",
  steps: {
    attack: {
      title: "Attack",
      text: "Make a small change to the code that your opponent's tests will miss.",
    },
    defend: {
      title: "Defend",
      text: "You have three tries to kill the mutant with a test. Your tests also run in later rounds.",
    },
    claim: {
      title: "Or claim it is equivalent",
      text: "Some mutants behave exactly like the real code. Say so, and an automatic referee checks it.",
    },
  },
  unfinished: "Your unfinished games",
};

export const lobby = {
  pitch: "You will be paired with someone near your rating, for a duel of six rounds.",
  seeking: "Looking for an opponent",
  near: "Near your rating of {{rating}} · {{time}}",
  alone: "Nobody else is waiting yet. The duel starts as soon as someone comes.",
  others_one: "{{count}} other player is waiting. The search widens every second.",
  others_other: "{{count}} other players are waiting. The search widens every second.",
  instead: "While you wait",
  goes_on:
    "The search continues while you are on other pages. A notice tells you when an opponent is found.",
  stop: "Stop looking",
};

export const profile = {
  rating: "Rating",
  provisional:
    "This rating is provisional. It gets more exact after more duels from the lobby or in tournaments.",
  chart: "The rating game by game",
  achievements: "Achievements",
  tally: "{{earned}} of {{all}}",
  earned: "Earned on {{date}}",
  unearned: "Still to earn",
  wins: "Wins",
  draws: "Draws",
  losses: "Losses",
  games: "Games",
  none: "No games to show yet.",
  outcome: {
    open: "In play",
    hosted: "Hosted",
    won: "Won",
    drawn: "Drawn",
    void: "Not played",
    lost: "Lost",
  },
};

export const account = {
  title: "Your account",
  sign_in: "Sign in",
  register: "Create an account",
  sign_out: "Sign out",
  email: "E-mail address",
  password: "Password",
  keeps: "Your games and your rating move to the new account.",
  drops:
    "The games that you played as a guest will not move to that account. To keep them, create an account instead.",
  signed_in: "Signed in as {{email}}.",
  as_guest: "You are playing as a guest, in this browser only.",
  shown_name: "The name that others see",
  rename: "Save the name",
  saved: "Saved.",
  research: {
    title: "Research",
    text: "Moves, claims and their times can help research on testing. They are exported under a pseudonym. Your choice has no effect on play or grades, and you can change it at any time.",
    agree: "I agree to the use of my games in research",
  },
  leaving: {
    title: "Sign out as a guest?",
    text: "A guest cannot sign in again, so you will lose access to your games and your rating.",
  },
};

export const admin = {
  setup: {
    title: "Become this site's admin",
    account: "The admin needs an account. Create one, or sign in.",
    confirm: "This link works once. It will make {{email}} the admin.",
    action: "Make me the admin",
  },
  faults: {
    title: "Referee faults",
    text: "Mutants that the referee proved equivalent, and that a test then killed. Each is a bug in Mutaduel, worth reporting.",
    none: "No test has contradicted a proof. There is nothing to do.",
    proved: "Mutant {{mutant}}, proved by the method “{{method}}”",
    test: "The test that kills it",
    source: "The whole subject",
  },
};

export const subjects = {
  pitch:
    "A subject is the code on which a game is played. Open one to study its mutants, or to play on it.",
  generating: "Generating and running the mutants…",
  mutants_one: "{{count}} generated mutant",
  mutants_other: "{{count}} generated mutants",
  operator: "Operator",
  all: "All",
  pick: "Pick a mutant to see it in the code.",
  deleted: "(deleted)",
  column: "col. {{column}}",
  rating: "The referee is finding out which mutants are hard, and which are equivalent…",
  withheld: "What is known about these mutants is hidden while you have a game on this subject.",
  in_play:
    "Running games have mutants on these lines, so what is known about them is hidden for now: {{lines}}.",
  toughness: { hard: "Hard", equivalent: "Equivalent", unknown: "Undecided" },
  states: {
    dead: "Killed by the site's tests",
    equivalent: "Proved equivalent",
    unknown: "Not decided by the referee",
    live: "Alive, but a test can kill it",
  },
  killed_by_zero: "No test kills it",
  killed_by_one: "{{count}} test kills it",
  killed_by_other: "{{count}} tests kill it",
  matrix: {
    playing:
      "Other players' tests are hidden while you have a game on this subject. Finish it, and come back.",
    signed_out: "Play a game or sign in, to see which of the players' tests kill which mutants.",
  },
};

export const operators = {
  AOR: "Replaces an arithmetic operator.",
  LOR: "Replaces a bitwise operator.",
  COR: "Replaces && or ||, or a whole condition.",
  ROR: "Replaces a comparison.",
  SOR: "Reverses the direction of a bit shift.",
  ORU: "Replaces or drops a unary operator.",
  LVR: "Replaces a literal or a variant.",
  LVR_java: "Replaces a literal or an enum's constant.",
  EVR: "Replaces a value by its default.",
  EVR_java: "Replaces a value by its default, or by null.",
  STD: "Deletes a statement.",
  RANGE: "Changes whether a range includes its end.",
  RANGE_java: "Changes whether a stream's range includes its end.",
  ARM: "Deletes a match arm or an alternative.",
  ARM_java: "Deletes a case of a switch.",
  GUARD: "Makes a match guard always true or false.",
  GUARD_java: "Makes the guard of a case always true or false.",
  JUMP: "Swaps break and continue.",
  METHOD: "Swaps paired methods, such as min and max.",
  BODY: "Replaces a whole body by a plain value.",
  ABS: "Takes an absolute value, or its negative.",
  UOI: "Inserts an operator, such as + 1.",
  VAR: "Replaces a variable by another.",
  BOMB: "Panics at a statement.",
  BOMB_java: "Throws an exception at a statement.",
};
