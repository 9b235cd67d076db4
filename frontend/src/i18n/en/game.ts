// The game screen, in English.

export const game = {
  you: "· you",
  watching: "Watching",
  points: "Points of {{name}}",
  role: {
    attack: "Attacker",
    defend: "Defender",
    decide: "Deciding",
    wait: "Waiting",
  },
  clock: "Time left",
  no_clock: "No clock is running",
  round: "Round {{round}}",
  round_of: "Round {{round}} of {{total}}",
  decider: "Decider",
  stage: "The mutant in play, or the last verdict",
  board: "Board",
  editing: "Editing your mutant",
  see_round: "See round {{round}}",
  see_mutant: "New mutant",
  veiled: "The change is hidden for another {{time}}. The marker shows where it is.",
  opening: {
    own: "You attack first",
    other: "{{name}} attacks first",
    text: "A mutant is this code with one small change. A test kills it by passing on the real code and failing on the mutant.",
  },
  mutant: {
    numbered: "Mutant {{id}}, line {{line}}",
    title: "Mutant of round {{round}}, line {{line}}",
    decider: "The decider's mutant, line {{line}}",
  },
  status: {
    live: "live",
    claimed: "claimed equivalent",
    killed: "killed",
    survived: "survived",
    overturned: "claim overturned",
    accepted: "claim accepted",
  },
  coverage: {
    draft: "Run by your draft",
    all_zero: "No tests yet",
    all_one: "Run by {{count}} test",
    all_other: "Run by {{count}} tests",
    rivals_zero: "The others have no tests yet",
    rivals_one: "Run by {{count}} test of the others",
    rivals_other: "Run by {{count}} tests of the others",
    own_zero: "You have no tests yet",
    own_one: "Run by your {{count}} test",
    own_other: "Run by your {{count}} tests",
    other_zero: "{{name}} has no tests yet",
    other_one: "Run by {{name}}'s {{count}} test",
    other_other: "Run by {{name}}'s {{count}} tests",
  },
  leave: {
    action: "Leave",
    title: "Leave the game?",
    text: "Your mutants, tests and points stay. You can come back, to the same side.",
  },
  resign: {
    action: "Resign",
    title: "Resign the game?",
    text: "The game ends now, and your opponent wins.",
  },
};

export const turn = {
  own: {
    attack: "Your attack.",
    defend: "Your defence.",
    answer: "{{name}} claims that your mutant is equivalent.",
    decide: "The decider.",
  },
  other: {
    attack: "{{name}} is attacking.",
    defend: "{{name}} is defending.",
    answer: "{{name}} is answering the claim.",
    decide: "{{name}} is deciding.",
  },
  settling: "The referee is at work.",
  decider: "The decider is on.",
  advice: {
    attack: "Change the code so that it misbehaves where their tests do not look.",
    defend: "Kill the mutant with a test, or claim that no test can.",
    answer: "Refute that with a test that kills it, or accept.",
    decide: "You both have this mutant. In secret, kill it or claim it: a right answer earns 2.",
    spent: "No tries are left. Claim that the mutant is equivalent, or pass.",
    prepare_zero: "Meanwhile, draft your next mutant.",
    prepare_one: "Meanwhile, add {{count}} more test to your suite, or draft a mutant.",
    prepare_other: "Meanwhile, add up to {{count}} tests to your suite, or draft a mutant.",
    watch: "You see what both players see.",
    settling: "The rounds are over, and the game goes on in a moment.",
    secret: "Both players are answering in secret.",
    sealed: "Your answer is sealed. Waiting for {{name}}.",
  },
  tries_zero: "No tries left",
  tries_one: "{{count}} try left",
  tries_other: "{{count}} tries left",
  offline: {
    title: "Connection lost. Reconnecting…",
    text: "Keep writing: your drafts are safe.",
  },
};

export const bench = {
  title: "Your moves",
  test: {
    tab: "Test",
    attempt: "Try",
    limit_one: "Up to {{count}} call · Ctrl+Enter submits",
    limit_other: "Up to {{count}} calls · Ctrl+Enter submits",
  },
  mutant: {
    tab: "Mutant",
    editor: "Your mutant",
    attempt: "Check",
    start: "Click a token to replace it, or type in the code",
    reset: "Undo all changes",
  },
  suites: {
    tab: "Suites",
    all: "All tests",
    own: "Your suite",
    other: "{{name}}'s suite",
    none: "No tests yet. Each test that is added guards against all later mutants.",
    hidden_one: "{{count}} test is hidden until it kills a mutant or the game ends.",
    hidden_other: "{{count}} tests are hidden until they kill a mutant or the game ends.",
  },
  submit: {
    mutant: "Plant the mutant",
    test: "Add the test",
    kill: "Submit the test",
    refute: "Refute",
  },
  claim: "Claim equivalent",
  accept: "Accept the claim",
  pass: "Pass",
  passing: {
    title: "Pass this turn?",
    attack: "The round ends without a mutant, and the defender takes its points.",
    defend: "The mutant survives, and the attacker takes most of the round's points.",
    decide: "You give no answer, and earn nothing from the decider.",
  },
  judging: "The judge is at work…",
  queued: "You are number {{place}} in the judge's queue.",
  held: "This will be sent as soon as the connection is back.",
  retrying: "The server cannot take this just now. It will be sent again in a moment.",
  unplayed: {
    title: "A move of yours was not played.",
    source: "What you sent",
    open: "Go to its page",
    dismiss: "Dismiss",
  },
  refuting: {
    start: "Write a refutation",
    title: "Refuting the claim on mutant {{id}}",
    stop: "Back to your test",
  },
  tried:
    "It passes on the subject, with {{calls}} of {{limit}} calls. The board shows what it ran.",
  compiled: "It compiles, and is a legal mutant.",
  added: "The test has joined your suite.",
  missed: "The mutant survived your test.",
  ran: {
    none: "The test killed nothing. It has joined the suite, and waits for later mutants.",
    killed_one: "Your test killed {{count}} mutant!",
    killed_other: "Your test killed {{count}} mutants!",
  },
  compiler: "What the compiler says",
};

export const claim = {
  title: "Claim that the mutant is equivalent",
  stakes: {
    duel: "You say that no test can kill it. If so, the round is yours. If the attacker or the referee finds a killing test, you earn nothing.",
    decider: "You say that no test can kill it. This is your final answer.",
    battle:
      "You say that no test can kill it. If so, you earn 3. If anyone finds a killing test, you lose 1.",
  },
  why: "Why? (optional)",
  reason: {
    never_reached: "It is never reached",
    state_never_differs: "The state never differs",
    difference_never_shows: "The difference never shows",
    other: "Another reason",
  },
  words: "Your reason",
  difficulty: "How hard was it to tell? 1 is easy (optional)",
  confirm: "Make the claim",
};

export const feed = {
  title: "Events",
  round: "Round {{round}} begins: {{name}} attacks.",
  mutant: "{{name}} planted a mutant on line {{line}}.",
  revealed: "The mutant's change is revealed.",
  prepared: "{{name}} added a test.",
  killed: "{{name}} killed the mutant.",
  missed: "{{name}} tried a test, and missed.",
  claimed: "{{name}} claims that the mutant is equivalent.",
  late: "{{name}} ran out of time.",
  scored: "Round {{round}}: {{ending}} · {{attacker}}, {{defender}}",
  decider: "The decider begins.",
  resigned: "{{name}} resigned.",
};

export const coach = {
  title: "Tips",
  hide: "Hide",
  edit: "You are the bug. Click an underlined token on the board, such as a `<`, and choose its replacement. The best mutants are wrong for very few inputs.",
  plant:
    "That is your mutant. Think of one input on which it goes wrong, since you may be asked to prove it. Then plant it.",
  prepare:
    "While you wait, build your defence. Fill in a call and its right result below, and add it. If it kills a mutant on arrival, the round is yours.",
  defend:
    "Compare the two versions of line {{line}}. Find an input on which they disagree, put it into the test, and expect what the real code gives. Trying is free.",
  cover:
    "Write tests for the lines that are not tinted yet, and for those with a marker. Read the comments to know what the code should give.",
  expect:
    "That cost you nothing. A test must pass on the real code, so make the expected value the one that it really gives.",
  fire: "Your test passes on the real code. Submit it, and see whether it fails on the mutant.",
  missed:
    "Try an input at the very edge of the changed condition. If you come to think that no input tells the two apart, claim that the mutant is equivalent.",
  spent:
    "Claim only if you believe that no test can kill it. The referee checks, so a bluff never beats a pass.",
  answer:
    "Your opponent says that your mutant changes nothing. Prove them wrong with a test that kills it. If they are right, accept.",
  decide:
    "Half of these mutants are equivalent, and the rest are hard to kill. Look for an input that tells the two versions apart. If there is none, claim.",
  settling:
    "Nothing to do for a moment. Open a round in the events below to see what happened in it.",
};
