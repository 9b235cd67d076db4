// The tests that come with a subject, and the notes on lists that show only a part, in English.

export const seedTests = {
  title: "Its tests",
  purpose: {
    game: "The game can start with the subject's own tests, and with those of its test file.",
    game_java: "The game can start with the tests of the subject's test class.",
    library:
      "In your labs, battles and melees on this subject start with the tests that you choose.",
    campaign:
      "The campaign takes the mutants that survive the tests that you choose. If you choose none, it takes all mutants.",
  },
  duel: "A duel starts without tests. A battle or a melee can start with this subject's tests.",
  battle: "Host a battle instead",
  file: "Test file",
  file_hint:
    "Choose a whole test file, as Cargo runs it. You can then pick from the tests that the game's rules allow.",
  file_hint_java:
    "Choose a whole JUnit test class. You can then pick from the tests that the game's rules allow.",
  paste: "Paste or edit the test file",
  text: "Text of the test file",
  own: "The subject has tests of its own.",
  check: "Offer the tests as seeds",
  checking: "Running the tests…",
  outdated: "The subject has changed since these tests ran.",
  found_zero: "No test was found.",
  found_one: "Legal moves: {{legal}} of {{count}} test.",
  found_other: "Legal moves: {{legal}} of {{count}} tests.",
  limit: "At most {{limit}} tests can be chosen, so the first ones are.",
  unchecked_one: "{{count}} more test was not checked, since there are so many.",
  unchecked_other: "{{count}} more tests were not checked, since there are so many.",
  legal: "Tests to use",
  refused: "Tests that a game refuses",
  kept: "Its battles and melees start with these tests: {{names}}.",
};

export const truncated = {
  report: "This subject has very many mutants, so these figures come from an even sample of them.",
  people: "Only the first {{limit}} are listed. Search to find anyone else.",
  games: "Only the {{limit}} newest games are listed.",
  lab: "The report takes only the lab's last {{limit}} games.",
  reported: "“All” takes at most your 500 newest finished games.",
};
