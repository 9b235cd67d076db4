// Refusals in English: one text for each of the server's codes.

import type { RequestFailure } from "../../net/http";
import type { MutantLimitedConstruct, StdBanReason } from "../../net/protocol";
import type { TextsFor } from "../keys";

export const refusal: TextsFor<RequestFailure["code"]> = {
  offline: "The server cannot be reached. Check your connection, and try again.",

  // The rules.
  not_a_player: "You are not playing in this game.",
  not_started: "The game has not started: it is waiting for a player.",
  game_over: "The game is over.",
  already_started: "The game has already started.",
  no_such_seat: "There is no such player in this game.",
  no_sides: "Only a battle has sides to choose from.",
  not_finished: "The game is not over yet.",
  game_full: "The game has all its players.",
  seat_taken: "That side is taken.",
  not_your_turn: "It is not your turn.",
  not_attacking: "Only the attacker can submit a mutant, at the start of a round.",
  not_defending: "Only the defender of a live mutant can claim that it is equivalent.",
  no_claim: "There is no claim for you to answer.",
  must_answer: "Accept the claim, or refute it with a test.",
  not_revealed: "You can claim that a mutant is equivalent only after its change is shown.",
  no_tries_left:
    "You have used your {{limit}} tests on this mutant. Claim that it is equivalent, or pass.",
  no_spare_tests: "You can add only {{limit}} tests before your next defence.",
  rounds_over: "The rounds are over, so your suite takes no more tests.",
  round_over: "That round has ended. Your move was not played.",
  spare_test_too_late:
    "Your extra test arrived after the mutant, so it was not played and cost no try. Send it again to try it on the mutant.",
  other_turn: "This test was sent for another turn, so it was not played and cost nothing.",
  too_late_to_cancel: "The duel had already started, so it was not cancelled.",
  time_is_up: "The clock ran out before the move arrived.",
  mutant_not_in_play: "Mutant {{mutant}} is not in play.",
  repeated_mutant: "This repeats mutant {{mutant}} of this game. Change something else.",
  in_play_elsewhere:
    "Another running game has a mutant like this one, and playing it here would give away the answer. Change another line.",
  repeated_test: "This repeats `{{name}}`, which is already in your suite.",
  stale: "The game changed while this move was being judged. Send it again.",
  out_of_range: "“{{label}}” must be between {{min}} and {{max}}.",
  claim_impossible:
    "“{{label}}” must be less than {{seconds}}, because {{clock}} lasts {{seconds}} seconds, and a mutant can be claimed only once its diff is shown.",

  // Battles and melees.
  opponent_gone: "Your opponent's account no longer exists, so there is no rematch.",
  only_for_duels: "Only a duel has a rematch.",
  host_has_not_started: "The host has not started the game yet.",
  you_left: "You have left this game. Join it again to play on.",
  no_turns: "This game has no turns, so there is nothing to pass.",
  attackers_only: "Only attackers can submit mutants.",
  defenders_only: "Only defenders can add tests or make claims.",
  mutant_needed: "Pick the mutant that this move is about.",
  own_mutant: "You cannot claim your own mutant.",
  already_claimed: "Mutant {{mutant}} is already claimed.",
  too_many_claims: "You have {{limit}} open claims, which is the limit. Wait for an answer.",
  too_many_earning:
    "You have {{limit}} mutants that still earn points, which is the limit. Wait until one of them stops.",
  line_taken: "Your mutant {{mutant}} is still live on line {{line}}. Choose another line.",
  too_many_bots: "A game has at most {{limit}} computer players.",
  seed_killed: "The seeded test `{{name}}` kills this mutant. Leave out one of them.",
  seed_unsettled:
    "The referee cannot decide whether this mutant is equivalent, so it could not answer a claim on it.",
  repeated_seed: "An earlier test has the same code, and a game takes it only once.",
  too_many_mutants:
    "These operators make {{count}} mutants, and a campaign takes at most {{limit}}. Choose fewer operators, or less code.",
  too_many_games: "You have more than {{limit}} finished games. Choose which of them to take.",
  too_many_seeds: "A game can be seeded with at most {{tests}} tests and {{mutants}} mutants.",
  too_few_generated:
    "Only {{available}} generated mutants survive the seeded tests and can be settled. Ask for {{available}} or fewer.",
  chat_off: "The host has turned the chat off.",
  too_many_messages: "The limit is {{per_minute}} messages a minute. Wait a moment.",

  // Code.
  too_large: "The text is larger than the limit of {{limit_kib}} KiB. Shorten it.",
  too_deep: "Brackets or operators nest deeper than the limit of {{limit}} here. Split this up.",
  unbalanced:
    "A bracket, quote or comment is not opened or not closed here. Complete it, or remove it.",
  syntax: "This is not valid {{name}}: {{detail}}.",
  unicode_escape: "Write the character itself in place of the escape `{{escape}}`.",
  does_not_compile: "It does not compile: {{detail}}",
  compile_limit:
    "Compiling it went past the limit of {{seconds}} s or {{memory_mib}} MiB. Simplify it.",
  fails_on_subject: "A test must pass on the unchanged subject, and this one fails there.",
  too_many_calls:
    "The test calls the subject {{calls}} times, and the limit is {{limit}}. Choose fewer inputs.",
  subject_unused:
    "This test never uses the subject, so it can kill no mutant. Call one of the subject's functions, and check the result.",
  subject_unused_java:
    "This test never uses the subject, so it can kill no mutant. Call one of the subject's methods, and check the result.",
  breaks_tests:
    "Tests that compile against the subject do not compile against this mutant. Keep every type as it was.",
  unsafe_code: "Games are played in safe Rust. Write this without `{{keyword}}`.",
  forbidden: "`{{name}}` {{hazard}}, so games do not allow it. Write this without it.",
  whole_library:
    "This imports all of `{{root}}`. Name the part that you need, as in `use {{root}}::cmp::max;`.",
  unknown_macro:
    "`{{name}}!` is not a macro that games allow. Check its spelling, or use one such as `assert!`, `assert_eq!`, `vec!` or `format!`.",
  forbidden_attribute: "Games do not allow the attribute `#[{{name}}]` here. Remove it.",
  module_file:
    "`mod {{name}};` would read another file. Put its code here, as `mod {{name}} { … }`, or remove it. A subject can also have it as a helper file.",
  helper_name_taken:
    "The helper file `{{name}}` would have the same path as another file. Rename it.",
  macro_piece:
    "A macro could build something that games do not allow from `{{word}}`. Rename it, or write this code outside the macro.",
  reserved_name: "Names that start with `__md` belong to the judge. Rename `{{name}}`.",
  nothing_to_play:
    "Tests would have nothing to call. Make at least one function public, with `pub fn`.",
  no_test:
    "There is no test here. A test is a function with `#[test]` above it: `#[test] fn name() { … }`.",
  several_tests:
    "A move is one test, and this is a second one. Remove it, or send it as your next move.",
  nested_test: "The test is inside a function or a macro. Move it out, to the top level.",
  test_signature:
    "A test is a plain function without parameters. Write it as `fn {{name}}() { … }`.",
  expected_message:
    "All panics count as the same, whatever they say. Write just `#[should_panic]`.",
  catch_unwind:
    "A test may not catch a panic. To expect one, put `#[should_panic]` above the test.",
  sees_memory:
    "`{{name}}` looks at memory, which does not count as a difference. Check the contents or the length.",
  foreign_impl:
    "A test may write `impl` only for a struct or enum that it declares, and outside macros. Write a plain function instead.",
  unchanged:
    "You have not changed the code: spaces and comments do not count. Change the code inside a function.",
  unchanged_java:
    "You have not changed the code: spaces and comments do not count. Change the code inside a method.",
  outside_body:
    "A mutant edits only the body of a function or the value of a constant. Put this back as it was.",
  outside_body_java:
    "A mutant edits only the body of a method, a constructor or an initialiser, or the value of a field. Put this back as it was.",
  several_bodies:
    "A mutant edits one function or constant, and you edited `{{first}}` too. Undo one edit.",
  several_bodies_java:
    "A mutant edits one method or field, and you edited `{{first}}` too. Undo one edit.",
  adds_item:
    "A mutant may not add an item, such as a `fn`, `const`, `impl` or `use`. Remove it; `let` and closures are fine.",
  signature_changed:
    "A mutant keeps every signature, and that of `{{name}}` changed. Put it back as it was.",
  constant_in_type:
    "A type depends on `{{name}}`, so this edit changes a signature. Edit something else.",
  too_many_tokens:
    "The edit adds or replaces {{tokens}} tokens (names, numbers and symbols), and the limit is {{limit}}. Make it smaller.",
  more_constructs:
    "A fair mutant has no more {{construct}} than before. Change one that is there instead.",
  further_number:
    "`{{number}}` is an added number, and a fair mutant may add only 0, 1 or 2. Use one of these, or replace a number of the same kind, such as a whole number by a whole number.",
  new_call:
    "The subject never calls `{{name}}`, so a fair mutant cannot. Use what it calls already, a paired method such as `is_some` for `is_none`, or `abs`, `min` or `max`.",
  new_call_java:
    "The subject never calls `{{name}}`, so a fair mutant cannot. Use what it calls already, a paired method such as `endsWith` for `startsWith`, or `abs`, `min` or `max`.",
  new_constant:
    "The subject never names the constant `{{name}}`, so a fair mutant cannot. Use a constant that is there, or replace a number.",
  further_text:
    "With the new text {{text}}, the mutant could go wrong for just one input, which is not fair. Use one plain character, or replace a text that is there.",
  not_one_operator:
    "In this game a mutant replaces one operator, literal or variable, or deletes one statement. Make just one such edit.",
  in_helper: "In the helper file {{place}}: {{detail}}",

  // Java's move checks.
  outside_class:
    "This must stand inside a class, an interface, an enum or a record. Move it into one.",
  nothing_to_call:
    "Tests would have nothing to call. Give a class at least one method that is not private.",
  reserved_package:
    "The package `{{name}}` belongs to the JDK or to a test library. Choose another name.",
  no_test_method: "There is no test here. A test is a method with `@Test` above it.",
  test_never_runs:
    "JUnit would not find this test. Make it a method of the test class, or of a `@Nested` class in it. Neither class may be abstract or private.",
  test_method_signature:
    "JUnit runs a test only if it returns nothing, and is neither private nor static. Write it as `public void {{name}}`.",
  class_name_taken:
    "The subject already has a class `{{name}}`, and yours would take its place. Rename yours.",
  loses_declaration:
    "The mutant no longer has `{{declaration}}`, which a test may use. Put it back.",
  unlisted_member:
    "`{{name}}` is not on the list of plain, repeatable classes and methods that games allow. Write this without it.",
  extends_subject:
    "A test may not extend the subject's class `{{name}}`. Call its methods instead.",
  foreign_method_source:
    "`@MethodSource` may name only a method of this test class, by its plain name.",
  adds_member:
    "A mutant may not add a method, a field or a class, not even an anonymous one. Remove it; local variables and lambdas are fine.",

  // Accounts.
  not_signed_in: "Sign in first, or play as a guest.",
  bad_name:
    "A name has 1 to {{max}} visible characters on one line. Characters that reverse the direction of text are not allowed.",
  bad_email: "That is not an e-mail address.",
  bad_password: "A password has {{min}} to {{max}} characters.",
  email_taken: "There is already an account with that e-mail address. Sign in instead.",
  email_without_password:
    "A class's link has made an account for that address, and it has no password yet. Choose “Forgotten your password?”, or ask your instructor for a new sign-in slip.",
  email_unverified:
    "The account with that address has not confirmed it, so it could be anyone's. Check who they are, and change their role in the list of people.",
  too_many_emails:
    "The limit is {{per_hour}} e-mails an hour to one address. Use one of those, or wait.",
  link_of_other_account: "Sign in to the account that asked for this link, and then open it again.",
  preview_outdated: "The file or the class has changed since this preview. Choose the file again.",
  not_two_students: "Choose two different students. Staff cannot be merged.",
  both_on_roster: "The roster has a row for each of them, so they are two students.",
  merged_away:
    "This account has been merged with another one in this class. Sign in to the other account.",
  cannot_take_row:
    "Your account is already a different member of this class, so it cannot become this student.",
  owner_needs_password: "They must set a password before they can own a class.",
  wrong_credentials: "The e-mail address or the password is wrong.",
  too_many_attempts:
    "Too many sign-in attempts: the limit is {{per_minute}} a minute. Wait a moment.",
  account_needed: "A guest cannot do this. Create an account first.",
  bad_admin_link:
    "This link has been used or replaced. Until the site has an admin, the server prints a new link each time it starts.",
  no_such_account: "No account has that e-mail address. Its owner must create one first.",
  not_admin: "Only an admin can do this.",

  // The site.
  bad_request: "The server could not read what this page sent. Reload the page, and try again.",
  not_found: "There is nothing at this address.",
  method_not_allowed: "This address does not take that method.",
  no_such_game: "There is no such game. Check the link.",
  no_such_player: "There is no such player.",
  no_such_subject: "There is no such subject.",
  language_off: "{{name}} is not installed on this site. Its admin can add it.",
  too_many_helpers: "A subject has at most {{limit}} helper files.",
  helpers_too_large: "Together the helper files are larger than the limit of {{limit_kib}} KiB.",
  bad_helper_name:
    "“{{name}}” cannot be a helper file's name. Use a plain name that ends in `.{{extension}}`.",
  repeated_helper: "Two helper files are called “{{name}}”. Rename or remove one.",
  not_creator: "Only the game's creator can do this.",
  not_for_duels: "A duel starts when its second player joins, and ends by play or by resigning.",
  too_long: "“{{label}}” is longer than the limit of {{limit}} characters.",
  hidden_characters:
    "“{{label}}” is invisible, or has a hidden character that reverses it. Type it again.",
  not_utf8: "The file is not in UTF-8. Save it as UTF-8, or paste its text.",
  request_too_large: "The request is larger than the limit of {{limit_kib}} KiB.",
  rate_limited: "The limit is {{per_minute}} moves and trial runs a minute. Wait a moment.",
  busy: "The limit is one move or trial run at a time, and your last is still running.",
  too_many_newcomers:
    "The site takes no more new players from here just now. Sign in, use your class's code, or try later.",
  too_many_open_games:
    "Your limit of unfinished games is {{limit}}. Finish or cancel one of them first.",
  too_many_computer_players:
    "Your limit of computer players in unfinished games is {{limit}}. End a game first.",
  stored_too_much: "You have reached the daily limit of data for one player. Continue tomorrow.",
  paused: "The game is paused. Keep your text, and send it when play goes on.",
  organised: "This game is part of a lab or a tournament, whose host says who plays.",
  not_instructor: "Only instructors can do this. Ask the site's admin.",
  bad_link: "This link has been used, or has expired. Ask for a new one.",
  wrong_password: "That is not your password.",
  code_needed: "Signing up here needs a code: the site's, or your class's. Check that it is right.",
  sign_up_closed: "This site takes no new players. Sign in, or ask its admin.",
  last_admin: "The site would have no admin. Make someone else an admin first.",
  no_such_class: "There is no such class, or you are not in it.",
  bad_class_code: "No class that takes new students has this code. Check it with your instructor.",
  not_staff: "Only the class's owner and assistants can do this.",
  not_class_owner: "Only the class's owner can do this.",
  bad_roster: "The roster cannot be read: {{detail}}",
  bad_puzzle: "These puzzles cannot be used.",
  too_many: "The limit of {{limit}} is reached. Delete one first.",
  no_mail: "This site sends no e-mail. Ask its admin for a link.",
  nobody_present: "Nobody is present. Have the students sign in to the site.",
  lab_running: "The class has a lab running. End it first.",
  lab_over: "The lab has ended.",
  past_due: "The due date has passed.",
  still_grading: "Suites are still being graded. Try again when that is done.",
  no_such_tournament: "There is no such tournament. Check the link.",
  not_host: "Only the tournament's host can do this.",
  tournament_closed: "This tournament takes no more players.",
  too_few_players: "A tournament needs at least two players.",
  wrong_stage: "This is not possible at the current stage of the tournament.",
  owns_classes: "Delete your classes, or hand them over, first.",
  cross_site: "Requests from other sites are refused.",
  no_worker: "No worker (a machine that runs code) is connected, so moves have to wait.",
  storage_fault:
    "The server cannot use its database just now. Nothing stored is lost: try again soon.",
  disk_full: "The server's disk is full, so it takes nothing new. Nothing is lost: tell its admin.",
  judge_fault: "The judge failed, and it is not your fault. The move did not count. Try again.",
  internal: "The server failed. Try again.",

  // Puzzles.
  no_such_puzzle: "There is no such puzzle.",
  not_in_this_puzzle: "This kind of puzzle has no such move.",
  suite_full: "The suite is at its limit of {{limit}}. Remove a test first, or improve one.",
  no_such_test: "That test is not in your suite.",
  nothing_to_claim: "Only a live mutant can be claimed, and only once.",
  no_survivor: "There is nothing to kill yet. First make a mutant that survives the tests.",
  outside_editable_lines: "In this puzzle, only lines {{first}} to {{last}} may be changed.",
  no_class_file: "Choose the class's Java file.",
  too_many_imported_files: "An import may have at most {{limit}} files.",
  not_java_file: "This is not a `.java` file.",
  unreadable_text: "The text cannot be read from line {{line}} on. Save the file as UTF-8.",
  declares_no_class: "This file declares no class.",
  dependency_is_subject: "This is the class under test itself.",
  repeated_dependency: "An earlier file declares the same class.",
  no_hints_left: "There are no more hints.",

  // Projects.
  no_such_project: "There is no such project. It may have been deleted.",
  may_not_import: "Only instructors can import and analyse projects here. Ask the site's admin.",
  not_project_owner: "Only the project's owner can do this.",
  too_many_projects: "The limit is {{limit}} projects for each account. Delete one first.",
  too_many_analyses:
    "The limit is {{limit}} analyses in line for each account. Wait for one, or cancel it.",
  analysis_running: "This project's analysis has not ended. Wait for it, or cancel it.",
  answer_in_play: "This would give away the answer to a mutant in a running game. Try again later.",
  playing_on_subject:
    "A subject's tests are hidden while you have a game on it. Finish that first.",
  no_report: "This project has no results yet.",
  upload_too_large:
    "The zip file is larger than the limit of {{limit_mib}} MiB. Leave out `target`.",
  not_zip: "That is not a zip file, or it is damaged.",
  not_https: "Give a URL that starts with `https://`, without a user name or password.",
  private_address: "`{{host}}` is a private address, which this site does not clone from.",
  no_such_campaign: "There is no such campaign. Check the link.",
  no_such_mutant: "There is no such mutant here.",
  not_campaign_owner: "Only the campaign's owner can do this.",
  not_joined: "Join the campaign first.",
  too_many_campaigns: "You have {{limit}} campaigns, which is the limit. Delete one first.",
  campaign_not_open: "This campaign is not open.",
  study_full: "This study has all the participants that it needs.",
  worker_taken: "That worker id has joined already. Go on in the browser that you used then.",
  other_worker: "Someone has already taken part in this browser, and not under this worker id.",
  wrong_step: "You are at another step of this campaign. Reload the page.",
  not_answered:
    "You can see this after you have answered. In a study, you can see it after you have finished.",
  item_not_opened: "This mutant has not been opened yet. Reload the page.",
  bad_reply: "A reply is missing, or does not fit its question.",
  already_settled: "A test or a proof has already decided this mutant.",
  no_library: "This file is not part of a library, so a killing test cannot call it.",
  game_not_finished: "One of these games has not finished.",
  nothing_to_label: "No mutant survived, so there is nothing to label.",
  project_changed: "The project has changed or been deleted, so tests can no longer be run.",
  test_not_run: "The test did not build, or does not pass on the original.",
};

export const hazard: TextsFor<StdBanReason> = {
  files: "reaches files or the terminal",
  network: "reaches the network",
  processes: "starts or ends processes",
  threads: "works with threads",
  environment: "depends on the machine or the build",
  clock: "reaches the clock",
  randomness: "gives random results",
  addresses: "shows memory addresses",
  locations: "shows places or names in the source",
  unlisted: "is outside the list of plain, repeatable parts of `std`",
  unlisted_java: "is outside the list of plain, repeatable parts of the JDK and the test libraries",
};

export const construct: TextsFor<MutantLimitedConstruct> = {
  branches: "branches",
  loops: "loops",
  comparisons: "comparisons",
  connectives: "`&&` and `||`",
  macro_calls: "macro calls",
  hash_codes: "hash codes",
};
