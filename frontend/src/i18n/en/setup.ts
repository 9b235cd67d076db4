// Setting up a game and inviting to it, in English.

export const invite = {
  subject: "Choose the subject",
  level: "Opponent",
  levels: {
    novice: { name: "Novice", text: "It makes a beginner's mistakes." },
    expert: { name: "Expert", text: "It seldom misses, and seldom claims wrongly." },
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
    hint: "Or paste it below.",
    text: "One Rust library file with at least one public function. It must be safe and deterministic, and use only std.",
  },
};

export const settings = {
  rounds: "Rounds",
  modes: {
    duel: "Two players attack and defend in turn.",
    battle: "A team of attackers against a team of defenders, who share one suite.",
    melee: "Everyone plants mutants, and hunts those of everyone else.",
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
      text: "Edit one function, by up to 10 tokens. No new branches, loops or comparisons, no calls or constants that the subject lacks, and no further number but 0, 1 or 2.",
    },
    free: {
      name: "Free",
      text: "Anything goes, within the body of one function.",
    },
  },
  minutes: { label: "Minutes", text: "At 0 the game runs until you end it." },
  attack_seconds: { label: "Seconds to attack", text: "Then the defender takes the round." },
  defend_seconds: { label: "Seconds to defend", text: "Then the mutant survives." },
  answer_seconds: {
    label: "Seconds to answer a claim",
    text: "Then the claim counts as accepted.",
  },
  max_calls: {
    label: "Calls to the subject per test",
    text: "A low limit keeps one big loop from killing everything.",
  },
  reveal_seconds: {
    label: "Seconds for which a diff is hidden",
    text: "Meanwhile defenders see only the line, and must test from the specification.",
  },
  decider: {
    label: "End with the decider",
    text: "Both get the same mutant, and kill it or claim it in secret.",
  },
  show_tests: {
    label: "Show all tests to attackers",
    text: "Otherwise they see only coverage, and the tests that killed.",
  },
  chat: { label: "Chat", text: "Each team has its own. You can turn it off during the game." },
  public: {
    label: "List the game publicly",
    text: "Otherwise only those with the link can find it.",
  },
};

export const invitation = {
  share: "Send this link to a friend",
  first: "The first to accept it is your opponent. Anyone else who has it can watch.",
  link: "The game's link",
  copy: "Copy",
  copied: "Copied",
  waiting: "Waiting for your opponent…",
  computer: "Play the computer instead",
  cancel: "Cancel the game",
  challenge: "{{name}} challenges you",
  open: "Take a seat in this duel",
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
