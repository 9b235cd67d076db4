// Verdicts, explanations and results, in English.

export const outcomes = {
  ending: {
    playing: "In play",
    no_attack: "No attack",
    killed_on_arrival: "Killed on arrival",
    killed: "Killed",
    survived: "Survived",
    claim_accepted: "Claim accepted",
    claim_refuted: "Claim refuted",
    abandoned: "Abandoned",
    void: "Claim void",
    overturned: "Claim overturned",
    proved_equivalent: "Proved equivalent",
  },
  how: {
    no_attack: "{{attacker}} passed, and planted no mutant.",
    no_attack_late: "The clock ran out before {{attacker}} planted a mutant.",
    killed_on_arrival: "A test that {{defender}} wrote earlier killed it at once.",
    killed: "{{defender}} wrote a test that kills it.",
    survived: "{{defender}} passed, so the mutant survived.",
    survived_late: "{{defender}} ran out of time, so the mutant survived.",
    claim_accepted: "{{attacker}} agreed that the mutant is equivalent.",
    out_of_tries: "{{attacker}} failed three times to kill the mutant, so the claim is accepted.",
    out_of_time: "{{attacker}} ran out of time, so the claim is accepted.",
    claim_refuted: "{{attacker}} answered the claim with a test that kills the mutant.",
    abandoned: "The game ended before the round was over.",
    overturned:
      "{{defender}}'s claim was accepted, but the referee has a test that kills the mutant.",
    proved_equivalent: "{{attacker}}'s mutant survived only because no test could kill it.",
  },
  refereeing: "The referee is checking…",
  expected: "Expected",
  unexpected: "Expected anything but",
  actual: "Got",
  left: "Left side",
  right: "Right side",
  cause: {
    wrong_value: "The test failed:",
    panic: "The code panicked:",
    missing_panic: "The test expected a panic, but the code did not panic.",
    stack_overflow: "The stack overflowed.",
    steps: "The code ran too many steps, as an endless loop does.",
    memory: "The code used too much memory.",
    time: "The code ran for too long.",
    output: "The code printed too much.",
    exit: "The program ended before the test did.",
  },
  claimed: "{{name}} claimed that it is equivalent.",
  difficulty: "(difficulty {{level}} of 5)",
  tests: "Tests that ran on it",
  kills: "Kills it",
  misses: "Misses",
  by: {
    preparation: "From {{name}}'s suite.",
    defence: "A defence by {{name}}.",
    refutation: "A refutation by {{name}}.",
    decider: "A try by {{name}}.",
  },
  time: "Time spent",
  timed_out: "Out of time",
  spent: {
    attack: "{{name}}, attacking",
    defend: "{{name}}, defending",
    answer: "{{name}}, answering",
    decide: "{{name}}, deciding",
  },
  finding: {
    equivalent: "The referee: equivalent.",
    killable: "The referee: killable.",
    unknown: "The referee: unknown.",
    nothing: "It found neither a killing test nor a proof, so the result of the round stays.",
    found: "It found this test, which kills the mutant.",
    stored: "This test from an earlier game kills the mutant.",
    withdrawn:
      "The game was scored by an earlier referee, which called this mutant equivalent. Its proof no longer holds. The points stay as they were.",
    withheld:
      "This mutant is also in another running game. The referee's result appears here when that game is done with it.",
    too_long:
      "This test makes {{calls}} calls, but players may make only {{limit}}, so it changes no points.",
  },
  proof: {
    compare: "Subject and mutant compile to the very same optimised code.",
    exhaust: "Subject and mutant were run on every possible input, and always agreed.",
    prove: "A solver proved that the mutant behaves like the subject for every input.",
  },
  decider: {
    equivalent: "It was equivalent",
    killable: "It could be killed",
    withheld: "The answer is still secret",
    withdrawn: "It was scored as equivalent",
    killed: "{{name}} killed it.",
    claimed: "{{name}} claimed that it is equivalent.",
    passed: "{{name}} passed.",
    out_of_time: "{{name}} ran out of time.",
    unanswered: "{{name}} gave no answer.",
  },
};

export const miss = {
  test: {
    not_reached: "The test never ran the changed code.",
    not_infected: "The changed code ran, but gave the same value as the original.",
    reached: "The changed code ran, and the test still passed.",
    not_propagated: "The changed code gave a different value, but no assertion noticed.",
  },
  advice: {
    not_reached: "Choose an input that leads to the marked line.",
    not_infected: "Choose an input on which the two versions differ.",
    reached: "Try another input, or check more of the result.",
    not_propagated:
      "Check more of the result, or choose an input for which the difference reaches the result.",
  },
  suite: {
    not_reached: "No test of the suite runs the change.",
    not_infected: "The suite runs the change, but on its inputs it gives the same value.",
    reached: "The suite runs the change, and still passes.",
    not_propagated: "The change gives a different value, but no assertion sees it.",
  },
};

export const result = {
  won: "You win!",
  winner: "{{name}} wins",
  team: { own: "Your team wins!", attackers: "The attackers win", defenders: "The defenders win" },
  new_game: "Host another",
  download: "Download as a Cargo project",
  unlocked_one: "A new achievement",
  unlocked_other: "New achievements",
  tiebreak: "{{name}} spent less time defending.",
  draw: "A draw",
  cancelled: {
    title: "This game was cancelled",
    text: "It ended before it began.",
  },
  void: {
    title: "This duel was not played",
    own: "You did not open it.",
    other: "{{name}} never opened it.",
    neither: "Neither player opened it.",
    text: "It has no winner and no points, and changes no rating.",
  },
  rating: "Rating {{rating}} ({{change}})",
  spent: "{{time}} spent",
  replay: "The game, round by round",
  equivalent: "Equivalent",
  killable: "Killable",
  rematch: {
    offer: "Rematch",
    accept: "Accept the rematch",
    withdraw: "Withdraw the offer",
    open: "Go to the rematch",
    waiting: "Waiting for {{name}} to accept…",
    wanted: "{{name}} wants a rematch.",
  },
  another: "New opponent",
  play: "Play a duel yourself",
  keep: "Create an account to keep your games",
};

export const report = {
  title: "How good were the tests?",
  subject: "All mutants of this subject",
  waiting: "Running the suites against all generated mutants…",
  killed_one:
    "{{count}} test kills {{killed}} of {{mutants}} generated mutants. Some of the rest may be equivalent.",
  killed_other:
    "{{count}} tests kill {{killed}} of {{mutants}} generated mutants. Some of the rest may be equivalent.",
  missed: "The first few mutants that survived",
  no_tests: "This suite has no tests. Next time, add some while the opponent is busy.",
  no_mutants: "No mutants could be generated for this subject.",
};
