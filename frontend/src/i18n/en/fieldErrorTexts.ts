// Errors at a form's fields.

export const fields = {
  faults: {
    empty: "Fill in “{{label}}”.",
    no_file: "Choose a file for “{{label}}”.",
    no_choice: "Choose an answer to “{{label}}”.",
    not_a_number: "“{{label}}” takes a number.",
    not_an_amount: "“{{label}}” takes a whole number that is not negative.",
    not_a_date: "“{{label}}” needs a complete date and time.",
    not_an_email: "“{{label}}” takes an e-mail address, such as name@example.org.",
    not_one_line: "“{{label}}” must be one line, without tabs.",
    not_an_identifier: "“{{label}}” takes only lower-case letters, digits and underscores.",
    repeated: "An earlier question has the same “{{label}}”. Choose another.",
    starts_with_dash: "No name in “{{label}}” can start with a dash.",
    needs_one_subject:
      "“{{label}}” can be given for only one subject. Choose one, or leave this empty.",
  },
  counts: {
    choices: "Choose at most {{max}} of these.",
    ends: "Give words for both ends of the scale, or for neither.",
    lines: "“{{label}}” needs between {{min}} and {{max}} lines.",
    questions: "“{{label}}” can have at most {{max}} questions.",
  },
  clocks: {
    defence: "a defence",
    game: "the game",
    tournament_round: "a round of the tournament",
  },
  labels: {
    name: "Name",
    text: "Message",
    reason: "Reason",
    worker: "Worker id",
    students: "Number of students",
    puzzles: "Number of puzzles",
    games: "Number of games",
    tests: "Number of tests",
    other: "Your entry",
  },
};
