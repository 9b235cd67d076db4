// The tests that come with a subject, and the notes on lists that show only a part, in English.

export const offers = {
  title: "Its tests",
  purpose: {
    game: "The subject's own tests, and those of its test file, can seed this game.",
    library: "The tests that you choose seed the battles and melees of your labs on this subject.",
    campaign:
      "The mutants that survive the tests that you choose are taken. Without any, all survive.",
  },
  duel: "A duel starts without tests. In a battle or a melee, this subject's tests can be seeds.",
  battle: "Host a battle instead",
  file: "Test file",
  hint: "A whole file, as Cargo runs it. Each test that is a legal move is offered.",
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

export const partial = {
  report: "This subject has so many mutants that the figures are of an even sample of them.",
  people: "Only the first {{limit}} are listed. Search to find anyone else.",
  games: "Only the {{limit}} newest games are listed.",
  lab: "The report takes only the lab's last {{limit}} games.",
  reported: "“All” takes at most your 500 newest finished games.",
};
