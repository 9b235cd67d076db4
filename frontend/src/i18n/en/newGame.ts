// Setting up a game and inviting to it, in English.

export const newGame = {
  subject: "Choose the code to play on",
  level: "Opponent",
  levels: {
    novice: { name: "Novice", text: "It makes a beginner's mistakes." },
    expert: { name: "Expert", text: "It rarely misses a mutant, and rarely makes a wrong claim." },
  },
  title: "Create a game",
  mode: "Mode",
  start: {
    friend: "Create the link",
    computer: "Start the duel",
  },
  checking: "Checking the subject…",
  guided: "This is your first game, so tips will guide you through it.",
  own: {
    paste: "Paste your own code",
    back: "Choose from the list",
    title: "Your own subject",
    text: "One Rust library file with at least one public function. It must be safe and deterministic, and use only std.",
    text_java:
      "One Java file with at least one method that is not private. It must be deterministic, and use only the plain parts of the JDK, such as strings, collections and Math.",
  },
};

export const settings = {
  rounds: "Rounds",
  modes: {
    duel: "Two players attack and defend in turn.",
    battle: "A team of attackers against a team of defenders, who share one suite.",
    melee: "Everyone plants mutants, and tries to kill the mutants of all the others.",
  },
  role: {
    label: "You will",
    attackers: "Attack",
    defenders: "Defend",
    player: "Play",
    host: "Only host",
  },
  pace: {
    label: "Clocks",
    standard: { name: "Standard", text: "3 minutes to attack, and 4 to defend." },
    beginner: { name: "Beginner", text: "6 minutes to attack, and 8 to defend." },
    off: { name: "Off", text: "Take all the time that you need." },
    custom: { name: "Custom", text: "0 turns a clock off." },
  },
  more: "More settings",
  strictness: {
    label: "Mutants",
    operator: {
      name: "Operator",
      text: "Replace one operator, literal or variable, or delete one statement.",
    },
    fair: {
      name: "Fair",
      text: "Change up to 10 tokens (names, numbers and symbols) in one function. Add no branches, loops or comparisons, no calls or constants that the code does not have, and no numbers except 0, 1 or 2.",
      text_java:
        "Change up to 10 tokens (names, numbers and symbols) in one method. Add no branches, loops or comparisons, no calls or constants that the code does not have, and no numbers except 0, 1 or 2.",
    },
    free: {
      name: "Free",
      text: "Any change is allowed, within the body of one function.",
      text_java: "Any change is allowed, within the body of one method.",
    },
  },
  minutes: "Minutes",
  minutes_hint: "At 0 the game runs until you end it.",
  attack_seconds: "Seconds to attack",
  attack_seconds_hint: "After this time, the defender wins the round.",
  defend_seconds: "Seconds to defend",
  defend_seconds_hint: "After this time, the mutant survives.",
  answer_seconds: "Seconds to answer a claim",
  answer_seconds_hint: "After this time, the claim counts as accepted.",
  max_calls: "Calls to the subject per test",
  max_calls_hint: "A low limit stops one test with a big loop from killing every mutant.",
  reveal_seconds: "Seconds for which a diff is hidden",
  reveal_seconds_hint:
    "During this time defenders see only which line changed, and must write tests from the code's description.",
  decider: "End with the decider",
  decider_hint:
    "In this last round both players get the same mutant. In secret, each kills it or claims that it is equivalent.",
  show_tests: "Show all tests to attackers",
  show_tests_hint: "Otherwise they see only coverage, and the tests that killed.",
  chat: "Chat",
  chat_hint: "Each team has its own. You can turn it off during the game.",
  public: "List the game publicly",
  public_hint: "Otherwise only those with the link can find it.",
};

export const invitation = {
  share: "Send this link to a friend",
  first: "The first to accept it is your opponent. Anyone else who has it can watch.",
  link: "The game's link",
  copy: "Copy",
  copied: "Copied",
  waiting: "Waiting for your opponent…",
  computer: "Play the computer instead",
  challenge: "{{name}} challenges you",
  open: "Join this duel",
  pitch:
    "You take turns: one plants a small bug in this code, and the other writes a test that catches it.",
  join: "Accept the duel",
  watch: "Only here to watch? Stay on this page, and the game will appear.",
  gather: "Send this link to your players",
  minutes_zero: "Until the host ends it",
  minutes_one: "{{count}} minute",
  minutes_other: "{{count}} minutes",
  hidden: "Diffs hidden for {{time}}",
  seeded_mutants_one: "{{count}} seeded mutant",
  seeded_mutants_other: "{{count}} seeded mutants",
  seeded_tests_one: "{{count}} seeded test",
  seeded_tests_other: "{{count}} seeded tests",
  rounds_one: "{{count}} round",
  rounds_other: "{{count}} rounds",
  clocks: "Attack {{attack}} · Defend {{defend}}",
  mutants: "Mutants: {{kind}}",
};
