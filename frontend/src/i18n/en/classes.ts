// Classes and libraries, in English.

export const classes = {
  account:
    "You need an account for a class, so that your work is saved under your name. Sign in, or create one.",
  none: "You are not in any class yet.",
  waiting:
    "During a lab, your game opens here automatically. On other pages, a notice leads you to it.",
  save: "Save",
  set_password: "Set a password, so that you can sign in again on another day or computer.",
  left_out: {
    text: "This account is not on the class's student list (its roster), so your grade would not reach the course system. While you are signed in, use your sign-in slip or the link in your e-mail. Or tell your instructor.",
    slip: "Type the code on your slip",
    address: "Confirm the address that the roster has",
  },
  roles: {
    student: "Student",
    assistant: "Assistant",
    owner: "Owner",
  },
  create: {
    field: "Name of the class",
    field_hint:
      "In the next step you add students, with a class code or a roster (a student list).",
    action: "Create the class",
  },
  join: {
    title: "Join a class",
    field: "Class code",
    field_hint: "Ask your instructor for this code.",
    action: "Join the class",
  },
  tabs: {
    people: "People",
    lab: "Lab",
    assignments: "Assignments",
    grades: "Grades",
    settings: "Settings",
  },
  delete: {
    action: "Delete the class",
    text: "Deleting the class permanently deletes its assignments, suites and grades. Games and accounts stay, and your later rosters find the same accounts again.",
  },
};

export const people = {
  role: "Role",
  role_of: "Role of {{name}}",
  students_zero: "No students yet",
  students_one: "{{count}} student",
  students_other: "{{count}} students",
  goes_by: "as {{name}}",
  off_roster: "Not on the roster",
  states: {
    unclaimed: "Not signed in yet",
    link: "No password",
    password: "Has a password",
  },
  change_role: {
    title: "Change the role of {{name}} to {{role}}?",
    action: "Change the role",
    student: "They will see only their own work, and get a grade.",
    assistant:
      "They will see every student's work and grade, run labs, and hand out first sign-in slips.",
    owner:
      "The class will be theirs, and its present owner becomes an assistant. Only they or the site's admin can give it back.",
  },
  remove: {
    action: "Remove",
    title: "Remove {{name}} from the class?",
    text: "Their work is kept, and counts again if they come back.",
  },
  code: {
    title: "Join by code",
    text: "Scan, or go to {{address}} and type:",
    link: "The class's link",
    closed: "Students cannot join this class with a code now.",
    close: "Stop joining by code",
    open: "Make a new code",
  },
};

export const merging = {
  left_out_one: "{{count}} student is left out of the grades file",
  left_out_other: "{{count}} students are left out of the grades file",
  why: "The latest roster does not have them, so the course system could not place their grades. Merge each with their roster row, or import a roster that has them.",
  ask_owner:
    "The latest roster does not have them. The class's owner can merge each with their roster row.",
  open: "Merge…",
  title: "Merge {{name}} with another student",
  same_as: "They are the same person as",
  choose: "Choose a student",
  nobody: "The class has no other student",
  keep: "The account that stays in the class",
  effect:
    "The account of {{name}} gets the roster row and the work of both. The other account leaves the class. This cannot be undone.",
  action: "Merge the two",
};

export const roster = {
  title: "Roster",
  file: "Roster file",
  file_hint:
    "Choose a student list from Moodle, Canvas, Blackboard or a spreadsheet. You see a preview first. A second import only updates the list.",
  preview: "This is what was read from {{file}}. Nothing has changed yet.",
  apply: "Apply the roster",
  change: "What happens",
  fields: {
    name: "Name",
    email: "E-mail",
    login: "Login",
    id: "Id",
    group: "Group",
  },
  match: "Joins the account",
  unproved_one:
    "{{count}} row may belong to an account that is here already, but nothing proves it. Tick it only if you are sure. Otherwise it gets a new account, and the student can link the two with their sign-in slip.",
  unproved_other:
    "{{count}} rows may belong to accounts that are here already, but nothing proves it. Tick only those of which you are sure. The others get new accounts, and each student can link the two with their sign-in slip.",
  accept_all: "Tick them all",
  reasons: {
    same_row: "Had this row before",
    removed: "Had this row, and was removed",
    staff: "On the class's staff",
    same_name: "Had a row with this name",
    other_class: "From another class of yours",
    verified_address: "Has confirmed this address",
    same_id_only: "Had this id, under another name",
    name_in_other_class: "Same name in another class of yours",
    unverified_address: "Gave this address, unconfirmed",
    similar_name: "Only the name is similar",
  },
  changes: {
    new: "New account",
    linked: "Has an account",
    by_name: "Matched by name",
    updated: "Updated",
    same: "No change",
  },
  missing: "These students are not in this file, but they stay in the class: {{names}}.",
  notes: "Rows to check",
  line: "Line",
  note_kinds: {
    not_a_person: "Left out: not a student",
    test_student: "Left out: a test student",
    staff: "Left out: has a staff role",
    repeated: "Left out: repeats line {{line}}",
    namesake:
      "Kept: has the same name as line {{line}}. If they are one person, delete one from the file.",
  },
};

export const signInLinks = {
  title: "Sign-in links",
  everyone: "For all students",
  print: "Show to print",
  mail: "Send by e-mail",
  send_to_printer: "Print",
  text: "Each printed slip has one student's sign-in link. Anyone who has it can sign in as that student, so hand it over in person.",
  reset: "Slip for a new password",
  kinds: {
    sign_in: "Works once, within 30 days",
    reset: "Sets a new password, within a day",
    has_password: "Sign in as usual",
  },
  ask_owner:
    "These students have signed in before, so only the class's owner can give them another link: {{names}}.",
  ask_admin:
    "These accounts have access to more than this class, so only the site's admin can make a link for them: {{names}}.",
  mailed_one: "The mail server has taken {{count}} e-mail.",
  mailed_other: "The mail server has taken {{count}} e-mails.",
  unsent_one: "{{count}} e-mail has not been sent.",
  unsent_other: "{{count}} e-mails have not been sent.",
  mail_states: {
    waiting: "E-mail waiting to be sent",
    retrying: "E-mail not sent yet, and being tried again ({{detail}})",
    sent: "E-mail sent",
    failed: "E-mail failed ({{detail}})",
    interrupted: "E-mail not sent, since the site was restarted. Send it again.",
  },
};

export const lab = {
  new: "Start a lab",
  everyone: "Include absent students too",
  present: "Present",
  absent: "Away",
  removed: "Removed",
  teams: {
    label: "Teams",
    random: "At random",
    group: "By group",
    rating: "By rating",
    hint: "Each student gets the opposite role from last time. A student without an opponent plays the computer. Students who come late get a game automatically.",
  },
  size: "Players in a game",
  size_hint: "This is the largest number.",
  start_zero: "Start the lab",
  start_one: "Start for {{count}} student",
  start_other: "Start for {{count}} students",
  attendance: "Present: {{present}} of {{total}}",
  absent_names: "Away: {{names}}",
  report: "Report on the last lab",
  running_one: "{{count}} game",
  running_other: "{{count}} games",
  paused: "All games are paused",
  pause: "Pause all",
  resume: "Resume all",
  extend: "Add {{minutes}} minutes",
  rematch: {
    action: "Rematch all",
    title: "Start every game again?",
    text: "The games end with their current scores, and the same players play again with their sides swapped.",
  },
  end: {
    action: "End the lab",
    title: "End the lab?",
    text: "Every game ends with its current score.",
  },
  game: "Game {{number}}",
  finished: "Finished",
  help: "May need help",
  unseated: "In no game",
  idle: "Idle for {{time}}",
  stuck: {
    compiler: "{{number}} moves refused: does not compile",
    fails_on_subject: "{{number}} moves refused: test fails on the subject",
    rule: "{{number}} moves refused: against a rule",
  },
  remove: "Remove from the lab",
  seat: "Put into a game",
  move: {
    to: "Move to game {{number}}",
    duel: "A student can take the computer's place in a duel. The duel that they leave ends, and their opponent gets another.",
    team: "A student who changes sides within a game keeps their points.",
  },
};

export const assignments = {
  none: "No assignments yet.",
  new: "New assignment",
  kind: "Kind",
  set: "Set the assignment",
  due: "due {{when}}",
  due_date: "Due",
  revise: "Change",
  open: "Work on it",
  chapters: "Chapters",
  campaign: "Campaign",
  no_chapter: "Choose at least one chapter.",
  no_campaign: "Make a campaign first",
  delete: {
    action: "Delete",
    title: "Delete {{name}}?",
    text: "The assignment no longer counts for grades, and the suites handed in for it are deleted.",
  },
  kinds: {
    suite: {
      name: "Solo suite",
      text: "Each student writes a test suite alone. The grade is the share of a pool of mutants that it kills. The pool has the killable generated mutants, and those from this class's labs so far.",
      amount: "Largest number of tests",
    },
    puzzles: {
      name: "Puzzles",
      text: "The grade is the share of the puzzles that the student solves.",
    },
    games: {
      name: "Games",
      text: "Any finished game in which the student made a move counts, won or lost.",
      amount: "Number of games",
    },
    labelling: {
      name: "Labelling",
      text: "The grade is the share of right answers on mutants with a known label, multiplied by the share of the required mutants that the student labels.",
      amount: "Mutants to label",
    },
  },
  asks: {
    puzzles_one: "{{count}} puzzle",
    puzzles_other: "{{count}} puzzles",
    games_one: "Play {{count}} game",
    games_other: "Play {{count}} games",
    labelling_one: "Label {{count}} mutant",
    labelling_other: "Label {{count}} mutants",
    suite_one: "{{count}} test for {{subject}}",
    suite_other: "Up to {{count}} tests for {{subject}}",
  },
};

export const suite = {
  text: "Write tests that would catch small bugs in this code. The tests that are in your suite on {{when}} are handed in automatically.",
  covered: "Your suite runs {{share}} of the lines",
  calls: "Up to {{limit}} calls",
  add: "Add to the suite",
  size: "Your suite: {{size}} of {{limit}}",
  remove: "Remove {{name}}",
};

export const grades = {
  total: "Grade",
  out_of: "out of 100",
  weight: "weight {{weight}}",
  weights: "Weights of the grade",
  so_far: "Grade so far",
  download: "Download grades",
  line: "Line",
  labs: "Labs",
  done: "Done",
  not_done: "Not done",
  parts: {
    suite: "Solo suite",
    puzzles: "Puzzles",
    labels: "Labels",
    participation: "Participation",
  },
  hints: {
    suite: "The share of the pool's mutants that the suite kills.",
    puzzles: "The share of the assigned puzzles that are solved.",
    labels: "Accuracy on known mutants.",
    participation: "Labs and assigned games in which the student made a move.",
  },
  text: "Grades are out of 100. An assignment counts after its due date, and a part with nothing due yet is left out. The file keeps your roster's columns, so that your course system can import it.",
  nobody: "Grades appear once the class has students.",
  pool: "The referee is preparing the pool of mutants for grading…",
  running: "Running suites: {{done}} of {{total}}",
  failed: "Grading failed, and is being tried again. The server's log has the cause.",
  progress: "Begun by {{started}} of {{total}}. Mean: {{mean}}.",
  pool_size_one: "The pool has {{count}} mutant.",
  pool_size_other: "The pool has {{count}} mutants.",
  most_missed: "Mutants missed most often",
  suites_missing: "Suites that miss it",
  labels: "Labelled: {{answered}}.",
  labels_right: "Labelled: {{answered}}. Right on {{right}} of the {{known}} known ones.",
  unchecked:
    "No answer was about a mutant with a known label, so the accuracy is unknown and this work has no grade.",
  unchecked_short:
    "No answer was about a mutant with a known label, and too few mutants were labelled, so half of the answers count as right.",
  not_due: "This counts towards the grade after its due date.",
  tests_zero: "No tests.",
  tests_one: "{{count}} test.",
  tests_other: "{{count}} tests.",
  sealed: "What the suite kills is shown after the due date.",
  kills: "Killed: {{killed}} of {{pool}} mutants.",
  test_kills: "kills {{number}}",
  missed_one: "{{count}} missed mutant",
  missed_other: "{{count}} missed mutants",
};

export const library = {
  text: "Your own subjects and puzzles. Nobody else sees one until you use it in a game, a lab, an assignment or a tournament.",
  delete: "Assignments and games that use it keep working.",
  settling:
    "The referee is checking which of this subject's mutants are equivalent. That can take a minute.",
  kind: "Kind",
  own_mutants: {
    title: "Its own mutants",
    text: "These came with the subject. Each that can be killed also counts in the grades of assignments.",
    starts: "Starts battles and melees",
    yes: "Yes",
    no: "No",
  },
  subject: {
    title: "Add a subject",
    file: "Rust file",
    file_java: "Java file",
    file_hint: "Or paste the code below. It must be a library that uses only std.",
    file_hint_java: "Or paste the code below. It may be in any package.",
    add: "Check and add",
  },
  puzzles: {
    title: "Add puzzles",
    file: "Zip file of puzzle folders",
    file_hint:
      "The manual's page on puzzles shows how to write one. Puzzles and chapters from Code Defenders work as they are. Each is checked before it is added.",
    checking: "Checking each puzzle…",
    caveats: "The puzzles were added. The referee could not confirm these, so check them yourself:",
  },
  import: {
    title: "Import a class from Code Defenders",
    class: "Class under test",
    class_hint: "One Java file.",
    dependencies: "Dependencies (optional)",
    dependencies_hint: "A zip file of the Java files that the class needs.",
    mutants: "Mutants (optional)",
    mutants_hint: "A zip file of changed copies of the class.",
    tests: "Tests (optional)",
    tests_hint: "A zip file of JUnit classes.",
    clear: "Clear the files",
    submit: "Check and import",
    checking: "Compiling the class, and running its tests on its mutants…",
    failed: "Nothing was imported. Mend this file, and choose it again: {{file}}",
    done: "Imported:",
    kept: "Dependencies: {{helpers}}. Mutants: {{mutants}}. Tests: {{tests}}.",
    all_kept: "Nothing was left out.",
    left_out: "Left out",
    nth_test: "{{file}}, test {{number}}",
  },
  kinds: {
    easy: {
      name: "Easy",
      text: "a simple test of a path, a result or a boundary kills it",
    },
    hard: {
      name: "Hard",
      text: "only a search finds a test that kills it",
    },
    equivalent: {
      name: "Equivalent",
      text: "the referee has a proof",
    },
    unknown: {
      name: "Open",
      text: "the referee could not decide, so it is never used for grades",
    },
  },
};
