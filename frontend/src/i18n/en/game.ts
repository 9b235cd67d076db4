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
  veiled: "The change is hidden for another {{time}}. The marker shows its line.",
  opening: {
    own: "You attack first",
    other: "{{name}} attacks first",
    text: "A mutant is a copy of this code with one small change. A test kills the mutant if it passes on the real code and fails on the mutant.",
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
  settling: "The referee is checking the mutants.",
  decider: "The decider is being played.",
  advice: {
    attack: "Put a small bug into the code that your opponent's tests will miss.",
    defend: "Kill the mutant with a test, or claim that no test can kill it.",
    answer: "Kill it with a test, or accept the claim.",
    decide:
      "You both get this mutant. In secret, kill it or claim that it is equivalent. A right answer earns 2 points.",
    spent: "No tries are left. Claim that the mutant is equivalent, or pass.",
    prepare_zero: "Meanwhile, draft your next mutant.",
    prepare_one: "Meanwhile, add {{count}} more test to your suite, or draft a mutant.",
    prepare_other: "Meanwhile, add up to {{count}} tests to your suite, or draft a mutant.",
    watch: "You see what both players see.",
    settling: "The rounds are over, and the game goes on in a moment.",
    secret: "Both players are answering in secret.",
    sealed: "Your answer is saved, and stays secret. Waiting for {{name}}.",
  },
  tries_zero: "No tries left",
  tries_one: "{{count}} try left",
  tries_other: "{{count}} tries left",
  offline: {
    title: "Connection lost. Reconnecting…",
    text: "Keep writing: your drafts are safe.",
  },
};

export const workbench = {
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
    none: "No tests yet. Each test that is added also runs on all later mutants.",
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
  judging: "The judge is running your code…",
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
    "The test passes on the subject, and makes {{calls}} of {{limit}} allowed calls. The lines that it ran are coloured.",
  compiled: "The mutant compiles, and the rules allow it.",
  added: "The test was added to your suite.",
  missed: "The mutant survived your test.",
  ran: {
    none: "The test killed no mutant. It was added to the suite, and will run on later mutants.",
    killed_one: "Your test killed {{count}} mutant!",
    killed_other: "Your test killed {{count}} mutants!",
  },
  compiler: "What the compiler says",
};

export const claim = {
  title: "Claim that the mutant is equivalent",
  stakes: {
    duel: "You say that no test can kill this mutant. If that is true, you win the round. If the attacker or the referee finds a test that kills it, you earn nothing.",
    decider: "You say that no test can kill this mutant. This is your final answer.",
    battle:
      "You say that no test can kill this mutant. If that is true, you earn 3 points. If anyone finds a test that kills it, you lose 1 point.",
  },
  why: "Why? (optional)",
  reason: {
    never_reached: "The change never runs",
    state_never_differs: "The values are always the same",
    difference_never_shows: "The difference never reaches the result",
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
  missed: "{{name}} tried a test, but the mutant survived.",
  claimed: "{{name}} claims that the mutant is equivalent.",
  late: "{{name}} ran out of time.",
  scored: "Round {{round}}: {{ending}} · {{attacker}}, {{defender}}",
  decider: "The decider begins.",
  resigned: "{{name}} resigned.",
};

export const tips = {
  title: "Tips",
  hide: "Hide",
  edit: "Your job is to add a bug. Click an underlined token in the code, such as a `<`, and choose its replacement. The best mutants are wrong for very few inputs.",
  plant:
    "That is your mutant. Think of one input for which it gives a wrong result, since you may have to show one. Then plant it.",
  prepare:
    "While you wait, add tests to your suite. Fill in a call and its right result below, and add it. If that test kills the next mutant, you win the round.",
  defend:
    "Compare the two versions of line {{line}}. Find an input for which they give different results. Put it into the test, and expect the result of the real code. “Try” costs nothing.",
  cover:
    "Write tests for the lines that are not coloured yet, and for those with a marker. The comments say what the code should return.",
  expect:
    "That cost you nothing. A test must pass on the real code, so change the expected value to what the real code returns.",
  fire: "Your test passes on the real code. Submit it, and see whether it fails on the mutant.",
  missed:
    "Try an input right at the boundary of the changed condition. If you think that no input gives different results, claim that the mutant is equivalent.",
  spent:
    "Claim only if you believe that no test can kill the mutant. The referee checks every claim, so a false one never earns more than passing.",
  answer:
    "Your opponent says that your mutant changes nothing. Prove them wrong with a test that kills it. If they are right, accept.",
  decide:
    "In the decider, the mutant is equivalent half of the time, and otherwise hard to kill. Look for an input for which the two versions differ. If there is none, claim that it is equivalent.",
  settling:
    "Nothing to do for a moment. Open a round in the events below to see what happened in it.",
};
