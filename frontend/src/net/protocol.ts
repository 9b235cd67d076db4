// Generated from the server's types by `MUTADUEL_WRITE_PROTOCOL=1 cargo test --lib protocol`.

export type AccountChange = { name?: string, research?: boolean, };

export type AccountNotice = { at: number, } & ({ "kind": "link_issued", by: string, } | { "kind": "address_corrected", class: string, email: string, } | { "kind": "merged", class: string, into: string, });

export type AccountRefusal = { "code": "not_signed_in" } | { "code": "bad_name", max: number, } | { "code": "bad_email" } | { "code": "bad_password", min: number, max: number, } | { "code": "email_taken" } | { "code": "email_without_password" } | { "code": "email_unverified" } | { "code": "too_many_emails", per_hour: number, } | { "code": "link_of_other_account" } | { "code": "wrong_credentials" } | { "code": "too_many_attempts", per_minute: number, } | { "code": "account_needed" } | { "code": "bad_admin_link" } | { "code": "not_admin" } | { "code": "no_such_account" } | { "code": "not_instructor" } | { "code": "bad_link" } | { "code": "wrong_password" } | { "code": "code_needed" } | { "code": "sign_up_closed" } | { "code": "last_admin" };

export type Achievement = "first_kill" | "boundary_kill" | "panic_kill" | "triple_kill" | "foresight" | "full_coverage" | "right_claim" | "refutation" | "fair_play" | "blind_spot" | "decider" | "beat_expert" | "first_puzzle" | "three_stars" | "chapter" | "course";

export type AdminClaim = {
/**
 * From the link that the server printed.
 */
token: string, };

/**
 * What the analysis had to go without.
 */
export type AnalysisNote = { "note": "unread", file: string, detail: string, } | { "note": "test_left_out", detail: string, } | { "note": "test_disturbed", detail: string, } | { "note": "settings_unused", detail: string, } | { "note": "no_loopback", detail: string, } | { "note": "generated", detail: string, };

export type AnalysisSeconds = {
/**
 * Copying, fetching, and building what is not mutated.
 */
dependencies: number, build: number, test: number, triage: number, };

export type AnalysisStage = "waiting" | "fetching" | "building" | "checking" | "mutating" | "testing" | "triage";

export type AnalysisSummary = { packages: Array<string>, tests: number,
/**
 * Whether every kill is on record, and not only the first ones.
 */
full_matrix: boolean,
/**
 * The run ended early, and these are the verdicts that it had.
 */
partial: boolean,
/**
 * The score by the tests of one level alone, where there are any.
 */
unit_score: number | null, system_score: number | null,
/**
 * The living mutants that have the same optimised code as another.
 */
duplicates: number,
/**
 * The verdicts taken over from an earlier run.
 */
reused: number, seconds: AnalysisSeconds, files: Array<MutantGroup>, operators: Array<MutantGroup>, notes: Array<AnalysisNote>, sample?: MutantSample, total: number, killed: number, timeout: number, survived: number, not_reached: number, equivalent: number, invalid: number, inactive: number, skipped: number,
/**
 * Killed and timed out ÷ those, the living and the skipped. There is none where no mutant is
 * killed or living.
 */
score: number | null, };

export type Answer = { "answer": "killed" } | { "answer": "claimed" } & Opinion | { "answer": "passed" } | { "answer": "out_of_time" };

export type AnswerFigures = { answers: number, said_equivalent: number, said_killable: number, said_unsure: number, total_ms: number, mean_ms: number | null, median_ms: number | null,
/**
 * The mean.
 */
difficulty: number | null,
/**
 * The answers on mutants that are known to be equivalent.
 */
on_equivalent: number, right_on_equivalent: number, accuracy_on_equivalent: number | null, on_killable: number, right_on_killable: number, accuracy_on_killable: number | null, accuracy: number | null, };

/**
 * What a test can name, in the order of the source. Every `path` is written as a test would write
 * it, so it follows `pub use` and inline modules.
 */
export type Api = {
/**
 * Free functions, methods, and the methods of trait impls.
 */
functions: Array<ApiFunction>, types: Array<ApiDefinition>, traits: Array<ApiTrait>,
/**
 * Constants, statics and associated constants.
 */
constants: Array<ApiConstant>, };

/**
 * A trait with its arguments.
 */
export type ApiBound = {
/**
 * `Ord`, `std::fmt::Display`, or the path of a trait of the subject.
 */
path: string,
/**
 * Those in angle brackets, or the parameters of `Fn(…)`.
 */
arguments: Array<ApiType>,
/**
 * Such as `Item = u8`. The result of `Fn(…)` is `Output`.
 */
associated: Array<[string, ApiType]>, };

export type ApiConstant = { path: string, ty: ApiType, doc: string, };

/**
 * A struct or an enum.
 */
export type ApiDefinition = { path: string, generics: Array<ApiGeneric>, shape: ApiShape,
/**
 * The names of the traits that it derives or implements, such as `Debug`.
 */
traits: Array<string>, non_exhaustive: boolean, doc: string, };

export type ApiField = {
/**
 * The index, for a field of a tuple.
 */
name: string, ty: ApiType, };

export type ApiFieldStyle = "named" | "tuple" | "unit";

export type ApiFields = { style: ApiFieldStyle, public: Array<ApiField>,
/**
 * Whether private fields keep a test from writing a value out.
 */
has_private: boolean, };

export type ApiFunction = { name: string,
/**
 * `sum`, `geometry::area`, `Stack::push`, or `<u8>::double` for a type of `std`.
 */
path: string,
/**
 * The type of the `impl` that it is in. `Self` is replaced by this everywhere.
 */
owner: ApiType | null,
/**
 * The trait that it implements, which must be in scope for a call.
 */
of_trait: ApiBound | null, receiver: ApiReceiver | null,
/**
 * Those of its `impl`, then its own.
 */
generics: Array<ApiGeneric>,
/**
 * Without the receiver.
 */
parameters: Array<ApiParameter>,
/**
 * The empty tuple where it returns nothing.
 */
output: ApiType, is_async: boolean,
/**
 * As written, on one line.
 */
signature: string, doc: string,
/**
 * From `fn` to the closing brace.
 */
line: number, last_line: number, };

/**
 * A type parameter or a const parameter. Lifetimes are left out.
 */
export type ApiGeneric = { name: string,
/**
 * With those of the `where` clause.
 */
bounds: Array<ApiBound>,
/**
 * The type of a const parameter.
 */
constant: ApiType | null, };

export type ApiParameter = {
/**
 * `argument2` where the second parameter is a pattern.
 */
name: string, ty: ApiType, };

export type ApiReceiver = "value" | "shared" | "mutable" | "other";

export type ApiShape = { "kind": "struct", fields: ApiFields, } | { "kind": "enum", variants: Array<ApiVariant>, };

export type ApiTrait = { path: string,
/**
 * Their owner is `Type::Generic` with the name `Self`.
 */
methods: Array<ApiFunction>, doc: string, };

/**
 * Displays as Rust that a test can use.
 */
export type ApiType = { "kind": "bool" } | { "kind": "char" } | { "kind": "int", name: string, } | { "kind": "float", name: string, } | { "kind": "str" } | { "kind": "string" } | { "kind": "reference", mutable: boolean, to: ApiType, } | { "kind": "slice", of: ApiType, } | { "kind": "array", of: ApiType, length: string, } | { "kind": "vec", of: ApiType, } | { "kind": "option", of: ApiType, } | { "kind": "result", ok: ApiType, error: ApiType, } | { "kind": "tuple", of: Array<ApiType>, } | { "kind": "defined", path: string, arguments: Array<ApiType>, } | { "kind": "library", path: string, arguments: Array<ApiType>, } | { "kind": "generic", name: string, } | { "kind": "impl", bounds: Array<ApiBound>, } | { "kind": "dyn", bounds: Array<ApiBound>, } | { "kind": "other", text: string, };

export type ApiVariant = { name: string, fields: ApiFields, doc: string, };

export type AssignedPuzzle = { id: string, title: Translated, };

export type AssignedTask = { "kind": "puzzles", puzzles: Array<AssignedPuzzle>, } | { "kind": "games", count: number, } | { "kind": "labelling", campaign: string, quota: number, } | { "kind": "suite", subject: Subject, max_tests: number, };

export type Assignment = { class: string, id: string, name: string, created_at: number, due_at: number, task: AssignedTask, };

export type AssignmentChange = { name?: string, due_at?: number, };

/**
 * A change of a score in a battle or melee.
 */
export type Award = { at: Timestamp, seat: Seat, points: Points, reason: AwardReason, mutant: MutantId, };

export type AwardReason = "survived" | "lived" | "killed" | "killed_on_arrival" | "claim_accepted" | "forfeited" | "refuted" | "wrong_claim";

export type Backlog = { waiting: number, running: number, };

export type Badge = { achievement: Achievement, earned_at: Timestamp | null,
/**
 * Where it was earned. Only its owner is told.
 */
game: GameId | null, };

export type BattleView = { started_at: Timestamp | null,
/**
 * None before the start, and where the clock is off.
 */
ends_at: Timestamp | null,
/**
 * Set once play is over. The game is finished when the referee is done too.
 */
ended_at: Timestamp | null,
/**
 * None in a melee.
 */
teams: TeamScores | null,
/**
 * The lines that the defenders' tests run, all together.
 */
coverage: Array<number>,
/**
 * Every change of a score, oldest first.
 */
awards: Array<Award>,
/**
 * The latest messages of the viewer's team, oldest first. A melee has one chat for all.
 */
chat: Array<ChatMessage>, };

export type BenchReceipt = { item: ItemView, queue: Array<number>, me: Participation,
/**
 * A further block has opened.
 */
board_changed: boolean, };

export type BenchView = {
/**
 * In the order for previous and next. In a study, this person's own, block by block.
 */
items: Array<BoardItem>,
/**
 * The next mutant to answer, and the one after it.
 */
queue: Array<number>, me: Participation, can_answer: boolean, };

export type BoardItem = { number: number, file: string,
/**
 * None under the condition `plain`.
 */
line: number | null, condition: Condition, state: BoardState, call: Call | null, };

export type BoardState = "unseen" | "done" | "skipped";

export type BotRequest = { level: Level, team?: Team, };

export type Call = "equivalent" | "killable" | "unsure";

export type CallKind = "lab" | "tournament" | "game" | "rematch_offer";

/**
 * To the browser, on the socket that every page of a signed-in person keeps open.
 */
export type CallsMessage = { "type": "calls", calls: Array<GameCall>, } | { "type": "heartbeat" };

/**
 * What is left out stays as it was.
 */
export type CampaignChange = { name?: string, open?: boolean, confidence?: number, count_claims?: boolean, };

export type CampaignEntry = { id: string, name: Wording, created_at: number, status: CampaignStatus, is_study: boolean,
/**
 * Whether the caller is its owner or the admin.
 */
is_manager: boolean, };

export type CampaignLeader = {
/**
 * Equal points share a rank.
 */
rank: number, name: string, answered: number, points: CampaignPoints, is_me: boolean, };

/**
 * The first hundred, and the caller.
 */
export type CampaignLeaderboard = { rows: Array<CampaignLeader>, };

export type CampaignList = { may_create: boolean,
/**
 * Those that the caller owns or has joined, the newest first.
 */
campaigns: Array<CampaignEntry>, };

export type CampaignOptions = { referee_first?: boolean, confidence?: number, count_claims?: boolean, quota?: number, completion_code?: string, };

export type CampaignOverview = { settings: CampaignSettings, source: "subjects" | "pasted" | "project" | "games" | "example", mutants: number, survivors: number,
/**
 * Of the survivors.
 */
settled_by_referee: number, asked: number, anchors: number,
/**
 * Of those asked.
 */
retired: number, participants: number, finished: number,
/**
 * How many participants a study takes.
 */
places: number | null,
/**
 * Without revisions.
 */
answers: number, claims: number, };

export type CampaignPoints = {
/**
 * For killing tests.
 */
kills: number,
/**
 * For known mutants: right answers less wrong ones.
 */
checks: number,
/**
 * For uncertainty removed.
 */
information: number, total: number, };

export type CampaignSettings = {
/**
 * People get only what the referee left open, and the anchors.
 */
referee_first: boolean,
/**
 * At which a mutant retires.
 */
confidence: number,
/**
 * Claims from games count as evidence.
 */
count_claims: boolean,
/**
 * The answers after which a person is done. In a study, the most mutants for each.
 */
quota: number | null,
/**
 * Without it, each person gets a code of their own.
 */
completion_code: string | null, };

/**
 * `tests` is a file of tests, whose survivors are taken. Default: the 200 newest tests of finished games.
 */
export type CampaignSource = { "kind": "subjects", subjects: Array<string>, operators?: string, tests?: string, } | { "kind": "pasted", source: string, operators?: string, tests?: string,
/**
 * Further tests, one in each text, as `POST /seeds` offers them.
 */
seeds?: Array<string>, } | { "kind": "project", project: string, } | { "kind": "games", games: Array<string>, } | { "kind": "example" };

export type CampaignStatus = "preparing" | "open" | "closed" | "failed";

export type CampaignStep = "consent" | "before" | "bench" | "after" | "done" | "released";

export type CampaignView = {
/**
 * The owner's name.
 */
owner: string, preparation: Preparation | null,
/**
 * For a manager, why the preparation failed.
 */
failure: Problem | null, study: Study | null, quota: number | null,
/**
 * Whether it is a study that has no place left.
 */
is_full: boolean,
/**
 * None for someone who has not joined.
 */
me: Participation | null,
/**
 * Only for a manager.
 */
overview: CampaignOverview | null, id: string, name: Wording, created_at: number, status: CampaignStatus, is_study: boolean,
/**
 * Whether the caller is its owner or the admin.
 */
is_manager: boolean, };

export type Cause = "wrong_value" | "panic" | "missing_panic" | "stack_overflow" | "steps" | "memory" | "time" | "output" | "exit";

export type ChatMessage = { at: Timestamp, seat: Seat, text: string, };

export type ChatRequest = { text: string, };

export type ChatSwitch = { on: boolean, };

export type Claim = { claimed_at: Timestamp, end: ClaimEnd | null,
/**
 * `never_reached`, `state_never_differs`, `difference_never_shows`, or free text.
 */
reason: string | null,
/**
 * From 1 to 5.
 */
difficulty: number | null, };

/**
 * A clock whose end is also the end of the chance to claim a mutant.
 */
export type ClaimClock = "defence" | "game" | "tournament_round";

/**
 * How a claim ended. The first three all count as accepting.
 */
export type ClaimEnd = "accepted" | "out_of_tries" | "out_of_time" | "refuted" | "void" | "killed" | "referred";

/**
 * What is left out stays as it was.
 */
export type ClassChange = { name?: string,
/**
 * Whether students can join by code. To open it makes a new code.
 */
open?: boolean,
/**
 * Each from 0 to 100.
 */
weights?: GradeParts<number>, };

export type ClassCode = { code: string, };

export type ClassEntry = { id: string, name: string,
/**
 * The caller's.
 */
role: ClassRole, };

/**
 * A class as the admin's list has it.
 */
export type ClassOnSite = { id: string, name: string,
/**
 * The owner's name.
 */
owner: string, };

export type ClassProgress = { name: string,
/**
 * How many students have begun it.
 */
started: number,
/**
 * From 0 to 1, over all students once it is due, and until then over those who have begun.
 */
mean: number | null,
/**
 * For a solo suite: the size of the pool, and the mutants that most suites miss.
 */
pool: number | null, missed: Array<OftenMissed>, };

/**
 * Each can do what those before it can.
 */
export type ClassRole = "student" | "assistant" | "owner";

export type ClassView = {
/**
 * For staff, while it is open.
 */
code: string | null, weights: GradeParts<number>,
/**
 * Whether the site can mail links.
 */
mails: boolean,
/**
 * Whether the caller is a student whom the class's roster lacks, so that no grade goes back.
 */
left_out: boolean, id: string, name: string,
/**
 * The caller's.
 */
role: ClassRole, };

/**
 * From the browser, on a game's socket.
 */
export type ClientMessage = { "type": "move" } & MoveRequest | { "type": "trial", key: string, kind: TrialKind, source: string, };

export type Comparison = { left: string, right: string, };

/**
 * How a mutant is shown.
 */
export type Condition = "side_by_side" | "plain";

export type ConditionDifference = {
/**
 * It is taken within each person.
 */
paired: boolean, time_ms: Estimate | null, accuracy: Estimate | null, };

export type ConditionFigures = { condition: Condition, answers: number, time_ms: Estimate | null, accuracy: Estimate | null, };

/**
 * What a fair mutant may not have more of.
 */
export type Construct = "branches" | "loops" | "comparisons" | "connectives" | "macro_calls";

/**
 * What the referee's finding did to an ending.
 */
export type Correction = "overturned" | "proved_equivalent" | "void";

export type CreatedGame = { id: GameId,
/**
 * Set where generated mutants were asked for.
 */
generated?: GeneratedSeeds, };

export type Credentials = {
/**
 * Or the sign-in name of an account without an address.
 */
email: string, password: string, };

export type DeciderSeat = { done: boolean,
/**
 * The viewer's own at once; the other's when the game is over.
 */
answer: Answer | null, points: Points | null, };

export type DeciderView = { mutant: MutantId,
/**
 * By seat.
 */
players: Array<DeciderSeat>, };

/**
 * What has become of an e-mail. A `detail` is what the mail server said, or why it was not reached.
 */
export type Delivery = { "state": "waiting" } | { "state": "retrying", detail: string, } | { "state": "sent" } | { "state": "failed", detail: string, } | { "state": "interrupted" };

/**
 * Refusals that come from neither the rules, the judge nor an account.
 */
export type Denial = { "code": "bad_request", detail: string, } | { "code": "bad_request", detail: string, field: string, fault: FieldFault, } | { "code": "not_found" } | { "code": "method_not_allowed" } | { "code": "no_such_game" } | { "code": "no_such_player" } | { "code": "no_such_subject" } | { "code": "no_such_puzzle" } | { "code": "not_creator" } | { "code": "too_many_seeds", tests: number, mutants: number, } | { "code": "too_few_generated", available: number, } | { "code": "repeated_seed" } | { "code": "too_many_messages", per_minute: number, } | { "code": "too_long", field: string, limit: number, } | { "code": "hidden_characters", field: string, } | { "code": "request_too_large", limit_kib: number, } | { "code": "rate_limited", per_minute: number, } | { "code": "busy" } | { "code": "too_many_newcomers" } | { "code": "too_many_open_games", limit: number, } | { "code": "too_many_computer_players", limit: number, } | { "code": "stored_too_much" } | { "code": "no_such_project" } | { "code": "may_not_import" } | { "code": "not_project_owner" } | { "code": "too_many_projects", limit: number, } | { "code": "too_many_analyses", limit: number, } | { "code": "analysis_running" } | { "code": "no_report" } | { "code": "playing_on_subject" } | { "code": "answer_in_play" } | { "code": "upload_too_large", limit_mib: number, } | { "code": "not_zip" } | { "code": "not_https" } | { "code": "private_address", host: string, } | { "code": "no_such_campaign" } | { "code": "no_such_mutant" } | { "code": "not_campaign_owner" } | { "code": "not_joined" } | { "code": "too_many_campaigns", limit: number, } | { "code": "too_many_mutants", count: number, limit: number, } | { "code": "too_many_games", limit: number, } | { "code": "campaign_not_open" } | { "code": "study_full" } | { "code": "worker_taken" } | { "code": "other_worker" } | { "code": "wrong_step" } | { "code": "not_answered" } | { "code": "item_not_opened" } | { "code": "bad_reply", question: string, } | { "code": "already_settled" } | { "code": "no_library" } | { "code": "game_not_finished" } | { "code": "nothing_to_label" } | { "code": "project_changed" } | { "code": "test_not_run", detail: string, } | { "code": "no_such_class" } | { "code": "bad_class_code" } | { "code": "not_staff" } | { "code": "not_class_owner" } | { "code": "bad_roster", detail: string, } | { "code": "preview_outdated" } | { "code": "not_two_students" } | { "code": "both_on_roster" } | { "code": "merged_away" } | { "code": "cannot_take_row" } | { "code": "owner_needs_password" } | { "code": "bad_puzzle", detail: string, } | { "code": "too_many", limit: number, } | { "code": "no_mail" } | { "code": "nobody_present" } | { "code": "lab_running" } | { "code": "lab_over" } | { "code": "past_due" } | { "code": "suite_full", limit: number, } | { "code": "still_grading" } | { "code": "no_such_tournament" } | { "code": "not_host" } | { "code": "tournament_closed" } | { "code": "too_few_players" } | { "code": "wrong_stage" } | { "code": "owns_classes" } | { "code": "cross_site" } | { "code": "judge_fault" } | { "code": "no_worker" } | { "code": "storage_fault" } | { "code": "disk_full" } | { "code": "internal" };

/**
 * One error of the compiler's, in the player's own text.
 */
export type Diagnostic = { position: Position | null, message: string,
/**
 * As the compiler prints it, with the quoted line and its hints.
 */
rendered: string, };

export type Difficulty = "easy" | "medium" | "hard";

export type EmailChange = { email: string,
/**
 * Needed for another address than the present one, unless the account has no password.
 */
password?: string, };

export type EndedBy = "player" | "clock";

/**
 * How a round of a duel ends, or how a mutant leaves a battle or melee.
 */
export type Ending = "no_attack" | "killed_on_arrival" | "killed" | "survived" | "claim_accepted" | "claim_refuted" | "abandoned";

/**
 * A mean over people, with its 95 % interval where there are at least two and they differ.
 */
export type Estimate = { people: number, mean: number, low: number | null, high: number | null, };

/**
 * How a test failed, on a mutant or on the subject.
 */
export type Failure = { cause: Cause,
/**
 * The panic's message; empty where there was no panic.
 */
message: string,
/**
 * The line of the test's own text that panicked.
 */
test_line: number | null,
/**
 * The two sides of a failed `assert_eq!` or `assert_ne!`.
 */
compared: Comparison | null, };

export type Farewell = {
/**
 * Unless the account has none.
 */
password?: string, };

/**
 * What is wrong with a typed value, where no other code says it.
 */
export type FieldFault = "empty" | "not_one_line" | "not_a_date" | "not_an_identifier" | "repeated" | "starts_with_dash" | "needs_one_subject";

/**
 * What the referee found out about a mutant.
 */
export type Finding = { "finding": "equivalent", method: Method, } | { "finding": "killable", method: Method,
/**
 * A whole `#[test]` function, whose kill the judge has confirmed.
 */
test: string,
/**
 * How often that test calls the subject.
 */
calls: number, failure: Failure, } | { "finding": "unknown" };

/**
 * A hash of tokens, in hexadecimal: layout, comments and line ends do not change it.
 */
export type Fingerprint = string;

export type FinishReason = "played" | "resigned" | "stopped" | "cancelled" | "void";

export type Flaw = { "code": "too_large", limit_kib: number, } | { "code": "too_deep", limit: number, } | { "code": "unbalanced" } | { "code": "syntax", detail: string, } | { "code": "does_not_compile", diagnostics: Array<Diagnostic>, } | { "code": "compile_limit", seconds: number, memory_mib: number, } | { "code": "fails_on_subject", failure: Failure, output: string, } | { "code": "too_many_calls", calls: number, limit: number, } | { "code": "subject_unused" } | { "code": "breaks_tests" } | { "code": "unsafe_code", keyword: string, } | { "code": "forbidden", name: string, hazard: Hazard, } | { "code": "whole_library", root: string, } | { "code": "unknown_macro", name: string, } | { "code": "forbidden_attribute", name: string, } | { "code": "module_file", name: string, } | { "code": "macro_piece", word: string, } | { "code": "reserved_name", name: string, } | { "code": "nothing_to_play" } | { "code": "no_test" } | { "code": "several_tests" } | { "code": "nested_test" } | { "code": "test_signature", name: string, } | { "code": "expected_message" } | { "code": "catch_unwind" } | { "code": "sees_memory", name: string, } | { "code": "foreign_impl" } | { "code": "unchanged" } | { "code": "outside_body" } | { "code": "several_bodies", first: string, } | { "code": "adds_item" } | { "code": "signature_changed", name: string, } | { "code": "constant_in_type", name: string, } | { "code": "too_many_tokens", tokens: number, limit: number, } | { "code": "more_constructs", construct: Construct, } | { "code": "further_number", number: string, } | { "code": "new_call", name: string, } | { "code": "new_constant", name: string, } | { "code": "further_text", text: string, } | { "code": "not_one_operator" };

export type GameCall = { game: GameId, kind: CallKind, mode: Mode,
/**
 * The path of the class or the tournament that the game is part of.
 */
organiser: string | null,
/**
 * In a duel.
 */
opponent: Player | null,
/**
 * Whether the person has opened the game since it started. Always false for an offer.
 */
opened: boolean, };

/**
 * A game's unguessable address, which is also its invitation.
 */
export type GameId = string;

export type GameOutcome = "won" | "drawn" | "lost";

/**
 * How each player's suite does against all generated mutants, once the game is over.
 */
export type GameReport = { suites: Array<SuiteReport>,
/**
 * The subject has so many mutants that the figures are of an even spread of them.
 */
is_sample: boolean, };

export type GameResult = { reason: FinishReason,
/**
 * None for a draw, for a game that never started or is void, and for a battle.
 */
winner: Seat | null,
/**
 * The winner of a battle.
 */
team: Team | null,
/**
 * After a draw, who spent less time defending: the winner where one is needed.
 */
tiebreak: Seat | null, finished_at: Timestamp, };

/**
 * A game as a line in a list.
 */
export type GameSummary = { id: GameId, mode: Mode, status: Status,
/**
 * None for a game that was last changed by version 0.1.0.
 */
creator: PlayerId | null,
/**
 * A shipped subject's id.
 */
subject: string | null, title: string, players: Array<Standing>,
/**
 * How many rounds have started, out of `rounds`.
 */
round: number, rounds: number, created_at: Timestamp,
/**
 * When the clock ends a battle or melee.
 */
ends_at: Timestamp | null, result: GameResult | null, };

/**
 * All that one viewer may know about a game. Once it is finished, this is also its replay.
 */
export type GameView = { id: GameId, mode: Mode, status: Status, phase: Phase,
/**
 * The last event that this view includes.
 */
seq: number,
/**
 * The server's clock, against which deadlines are read.
 */
now: Timestamp,
/**
 * The host of a battle or melee, who need not play.
 */
creator: PlayerId,
/**
 * The path of the class or the tournament that it is part of.
 */
organiser: string | null,
/**
 * While it is paused, deadlines are read against this.
 */
paused_at: Timestamp | null, settings: Settings, subject: Subject,
/**
 * The viewer's seat; none for a spectator.
 */
you: Seat | null, players: Array<PlayerView>,
/**
 * The number of the round being played.
 */
round: number | null,
/**
 * A duel's mutant in play.
 */
mutant: MutantId | null,
/**
 * Whose turn it is. In the decider a player sees only their own task, and in a battle or
 * melee the oldest claim that they have to answer.
 */
task: TaskView | null, moves: Moves,
/**
 * How many tests the viewer may still add before their next defence.
 */
spare_tests: number, rounds: Array<Round>,
/**
 * Every task that has ended, with the time spent on it.
 */
turns: Array<Turn>, mutants: Array<MutantView>, tests: Array<TestView>, decider: DeciderView | null,
/**
 * Set for a battle or melee.
 */
battle: BattleView | null, result: GameResult | null, rematch: Rematch, };

export type GeneratedMutant = { id: string, operator: Operator, line: number, column: number, original: string, replacement: string, };

export type GeneratedSeeds = { asked: number,
/**
 * Less than `asked` where no more survive the seeded tests and can be settled.
 */
added: number, };

export type GivenAnswer = { call: Call, difficulty: number | null, reason: string | null,
/**
 * The time on this mutant up to this answer, over all visits.
 */
active_ms: number, at: number,
/**
 * It was given by a test that killed the mutant.
 */
by_test: boolean, };

/**
 * One value for each of the four parts of a grade.
 */
export type GradeParts<T> = { suite: T, puzzles: T, labels: T, participation: T, };

export type GradeRow = { account: string, name: string,
/**
 * Whether the file of grades lacks them, because the latest roster does.
 */
left_out: boolean,
/**
 * None for a part of which nothing is due yet, or whose result is not known yet.
 */
parts: GradeParts<number | null>,
/**
 * The weighted mean of the parts that there are.
 */
total: number | null, };

export type Gradebook = {
/**
 * Set while suites are being run. Ask again until it is gone.
 */
grading: GradingProgress | null, students: Array<GradeRow>, assignments: Array<ClassProgress>, };

export type GradingProgress = {
/**
 * Suites. There are none while the pool is being settled.
 */
done: number, total: number,
/**
 * The last try failed, and the next request tries again.
 */
failed: boolean, };

export type Grouping = "random" | "group" | "rating";

/**
 * Why games do not allow a part of `std`. Completes a sentence that starts with its name.
 */
export type Hazard = "files" | "network" | "processes" | "threads" | "environment" | "clock" | "randomness" | "addresses" | "locations" | "unlisted";

export type Instructor = { name: string, email: string, };

export type Invitation = { account: string, name: string,
/**
 * On this site. None where it was mailed.
 */
path: string | null,
/**
 * Whether it signs them in. Otherwise it is the class's page.
 */
signs_in: boolean, kind: InvitationKind,
/**
 * What has become of the e-mail so far. The class's list of members has its later states.
 */
mail: Delivery | null, };

export type InvitationKind = "sign_in" | "reset" | "has_password" | "ask_owner" | "ask_admin";

export type InvitationRequest = {
/**
 * Mail the links to those who have an address, instead of giving them.
 */
mail?: boolean,
/**
 * Accounts. Default: all students.
 */
students?: Array<string>,
/**
 * Give those of `students` who have forgotten their password a link to choose a new one.
 */
reset?: boolean, };

/**
 * Offsets count UTF-16 units of the original.
 */
export type ItemChange = { from: number, to: number, insert: string, };

export type ItemVerdict = { label: MutantLabel, grounds: LabelGrounds | null,
/**
 * That it is equivalent.
 */
probability: number, method: Method | null,
/**
 * The source of a test that kills it, or the name of a project's own.
 */
test: string | null, argument: Wording | null,
/**
 * How many people gave each answer.
 */
equivalent: number, killable: number, unsure: number,
/**
 * In games.
 */
claims: number, };

export type ItemView = { original: string, mutated: string,
/**
 * None under the condition `plain`.
 */
change: ItemChange | null,
/**
 * A subject's.
 */
api: Api | null,
/**
 * False for a project's file outside a library, which no killing test could call.
 */
may_test: boolean,
/**
 * The start of a test for a project.
 */
template: string | null,
/**
 * So far.
 */
active_ms: number,
/**
 * One's own answers, the oldest first.
 */
history: Array<GivenAnswer>,
/**
 * One's own latest.
 */
test: KillingTest | null, may_reveal: boolean, number: number, file: string,
/**
 * None under the condition `plain`.
 */
line: number | null, condition: Condition, state: BoardState, call: Call | null, };

export type JoinRequest = { team?: Team, };

export type Joining = {
/**
 * One's id on a crowd platform.
 */
worker?: string, };

export type KillMatrix = { tests: Array<PublishedTest>,
/**
 * A row per mutant and a character per test: `K` killed, `s` survived, `.` not reached,
 * `?` withheld.
 */
rows: Array<string>, };

export type KillingTest = { source: string, state: KillingTestState,
/**
 * How it failed on a subject's mutant.
 */
failure: Failure | null,
/**
 * Why a project's test was refused.
 */
problem: Problem | null, };

export type KillingTestState = "running" | "killed" | "timeout" | "survived" | "refused";

export type LabMonitor = { now: Timestamp,
/**
 * None while no lab is running.
 */
lab: RunningLab | null, students: Array<LabStudent>,
/**
 * The games of the latest lab that has ended.
 */
last_games: Array<GameId>, };

export type LabOrder = { "order": "pause" } | { "order": "resume" } | { "order": "extend", minutes: number, } | { "order": "rematch" } | { "order": "end" } | { "order": "remove", student: string, } | { "order": "move", student: string, game?: GameId, team?: Team, };

export type LabStudent = { account: string, name: string, present: boolean, game: GameId | null, removed: boolean,
/**
 * How long they have tried nothing while they could have, once that is three minutes.
 */
idle_ms: Millis | null,
/**
 * Their refused moves and trial runs in a row, once those are three, and the last one's kind.
 */
stuck: [number, Snag] | null, };

/**
 * What a label rests on.
 */
export type LabelGrounds = "suite" | "player_test" | "referee_test" | "participant_test" | "proof" | "argument" | "model_argument" | "judgements";

export type LabelReport = {
/**
 * The campaign's. None for a report on games.
 */
name: Wording | null, games: number, summary: ReportGroup, files: Array<ReportGroup>,
/**
 * The one without a name holds the mutants that players wrote.
 */
operators: Array<ReportGroup>, mutants: Array<ReportMutant>, people: Array<ReportPerson>,
/**
 * Numbers of mutants, the most disputed first.
 */
disputed: Array<number>, times: Array<TimeBin>,
/**
 * How many answers gave each difficulty, from 1 to 5.
 */
difficulties: Array<number>,
/**
 * What was said in games about a campaign's mutants.
 */
claims: AnswerFigures | null, comparison: StudyComparison | null, tables: Array<ReportTable>, };

/**
 * Over first answers.
 */
export type LabelTally = { answered: number,
/**
 * Those on mutants that a test, a proof or an argument has settled.
 */
known: number, right: number, };

export type Leader = { id: PlayerId, name: string, rating: number, provisional: boolean, achievements: number, };

/**
 * People only, best first.
 */
export type Leaderboard = {
/**
 * Only those who have met three different opponents in rated duels.
 */
by_rating: Array<Leader>, by_achievements: Array<Leader>, };

export type Level = "novice" | "expert";

export type LibraryEntry = {
/**
 * It stands where a shipped subject's or a chapter's id does, in labs, assignments and tournaments.
 */
id: string, name: string, created_at: number,
/**
 * None for a subject.
 */
chapters: Array<PuzzleChapter> | null, };

export type LibrarySubject = { subject: Subject,
/**
 * The names of the tests that seed its battles and melees.
 */
seeds: Array<string>, preview: SubjectPreview, };

export type LifeView = {
/**
 * While a claim is open: by when its attacker must answer, unless that clock is off.
 */
deadline: Timestamp | null,
/**
 * While a claim is open: the attacker's tests left to refute it.
 */
tries_left: number | null,
/**
 * Null where the viewer may claim it now, else the reason.
 */
cannot_claim: Refusal | null,
/**
 * The same for accepting or refuting its claim.
 */
cannot_answer: Refusal | null, arrived_at: Timestamp,
/**
 * What its attacker holds for it.
 */
earned: Points,
/**
 * When it earns its next point; none once it earns no more.
 */
next_point_at: Timestamp | null, claimer: Seat | null, claim: Claim | null,
/**
 * None while it is in play. A survivor leaves when the game ends.
 */
ending: Ending | null, left_at: Timestamp | null,
/**
 * Whether it has left play, and its points wait for the referee.
 */
awaits_referee: boolean, correction: Correction | null, };

/**
 * What a link's holder sees before they use it.
 */
export type LinkPreview = {
/**
 * Whom it was made for.
 */
name: string, class: string | null,
/**
 * Whether it is for the caller's own account.
 */
is_own: boolean,
/**
 * Whether the caller's account can take its roster row.
 */
can_join: boolean,
/**
 * Whether the row's address belongs to another account, which may be the holder's too.
 */
address_has_account: boolean, };

export type LinkUse = { token: string,
/**
 * A link that resets the password needs the new one.
 */
password?: string,
/**
 * Whether a class's link adds its roster row to the caller's account, or signs in to the
 * row's own account. By default it adds the row if the caller is signed in and can take it.
 */
join?: boolean, };

/**
 * To the browser, on the lobby's socket. Being connected is what waiting means.
 */
export type LobbyMessage = { "type": "waiting", others: number, } | { "type": "paired", game: GameId, } | { "type": "refused", problem: Problem, } | { "type": "heartbeat" };

export type MatchEnd = "played" | "tiebreak" | "bye" | "no_show" | "ruled";

/**
 * Why a row is matched to an account. Where there are several, the earlier reason here wins.
 */
export type MatchReason = "same_row" | "removed" | "staff" | "same_name" | "other_class" | "verified_address" | "same_id_only" | "name_in_other_class" | "unverified_address" | "similar_name";

/**
 * An account as its owner sees it.
 */
export type Me = { id: PlayerId, name: string,
/**
 * None for a guest, and for a student whose roster has none.
 */
email: string | null,
/**
 * Whether they have used a link that was mailed to `email`.
 */
email_verified: boolean,
/**
 * What they can type in place of an address, if they had none when they set a password.
 */
sign_in_name: string | null, guest: boolean, has_password: boolean, admin: boolean,
/**
 * Whether they can make classes and tournaments.
 */
teaches: boolean,
/**
 * Whether they agree to research use; none until they have said.
 */
research: boolean | null, rating: number, };

/**
 * What one test did to a mutant.
 */
export type Meeting = { test: TestId, outcome: Outcome,
/**
 * Why the test missed. It arrives a moment after the verdict, and only with the diff.
 */
miss: Miss | null, };

export type MemberChange = { role: ClassRole, };

export type MemberEntry = { account: string,
/**
 * These five are the roster's, where it has them.
 */
name: string, email: string | null, login: string | null, id: string | null, group: string | null,
/**
 * The name as the grades and the lab show it: with a number, if it is not the first of its kind.
 */
distinct_name: string, role: ClassRole,
/**
 * Whether they have the class's page or one of its games open.
 */
present: boolean,
/**
 * Whether the latest roster has them.
 */
on_roster: boolean,
/**
 * For a student who is not on it: the account of the row that looks like theirs.
 */
resembles: string | null,
/**
 * The name and the address that their account goes by.
 */
account_name: string, account_email: string | null, email_verified: boolean,
/**
 * Whether a roster made their account and nobody has signed in to it yet.
 */
unclaimed: boolean, has_password: boolean,
/**
 * Whether the owner can give them a slip with which to choose a new password.
 */
can_reset: boolean,
/**
 * What has become of the latest invitation that was mailed to them.
 */
mail: Delivery | null, };

export type Merge = {
/**
 * The account that stays in the class. If nobody has signed in to it, the other one stays.
 */
keep: string, other: string, };

/**
 * How the referee settled a mutant.
 */
export type Method = "compare" | "search" | "exhaust" | "prove" | "stored";

export type MethodResult = { method: ReductionMethod, tests: number, killed: number,
/**
 * The share of the dominators that its suite kills.
 */
dominator_score: number | null,
/**
 * True only where it is proved that no fewer tests keep every kill.
 */
optimal: boolean, };

/**
 * A length of time in milliseconds.
 */
export type Millis = number;

/**
 * Why a test missed a mutant: the first of reach, infect and propagate that failed.
 *
 * The order is how far the test got, so a suite's miss is the greatest of its tests'.
 */
export type Miss = "not_reached" | "not_infected" | "reached" | "not_propagated";

export type MissedMutant = {
/**
 * The whole mutated file.
 */
source: string, miss: Miss, id: string, operator: Operator, line: number, column: number, original: string, replacement: string, };

export type Mode = "duel" | "battle" | "melee";

export type MoveKind = "mutant" | "test" | "claim" | "accept" | "refute" | "pass" | "resign";

export type MoveRequest = {
/**
 * Chosen by the client. The same key again gives the first answer and changes nothing.
 */
key: string, kind: MoveKind,
/**
 * The whole mutated file, or the test.
 */
source?: string,
/**
 * What a claim, or its answer, is about. Implied in a duel.
 */
mutant?: MutantId,
/**
 * If given, the move is refused once this round has ended. `resign` in round 0 only cancels.
 */
round?: number,
/**
 * What a duel's `test` is sent as. Default: what it would be when it arrives.
 */
purpose?: Purpose,
/**
 * The time with the task in view since it opened.
 */
active_ms?: Millis,
/**
 * For a claim: `never_reached`, `state_never_differs`, `difference_never_shows`, or free text.
 */
reason?: string,
/**
 * For a claim: from 1 to 5.
 */
difficulty?: number, };

/**
 * For each kind of move: null where the viewer may make it now, else the reason.
 */
export type Moves = { mutant: Refusal | null, test: Refusal | null, claim: Refusal | null, accept: Refusal | null, refute: Refusal | null, pass: Refusal | null, resign: Refusal | null, };

export type MutantCase = { original: string, mutated: string, answers: Array<RaterHistory>, number: number, file: string, line: number, operator: string | null, removed: string, inserted: string, is_anchor: boolean, retired: boolean, verdict: ItemVerdict, };

export type MutantDossier = { number: number, file: string, line: number, operator: string | null, removed: string, inserted: string, is_anchor: boolean, retired: boolean, verdict: ItemVerdict, };

export type MutantFate = "killed" | "alive" | "equivalent";

export type MutantGroup = { name: string, total: number, killed: number, timeout: number, survived: number, not_reached: number, equivalent: number, invalid: number, inactive: number, skipped: number,
/**
 * Killed and timed out ÷ those, the living and the skipped. There is none where no mutant is
 * killed or living.
 */
score: number | null, };

/**
 * Counts a game's mutants from 1.
 */
export type MutantId = number;

/**
 * The weakest comes first.
 */
export type MutantLabel = "open" | "likely_killable" | "likely_equivalent" | "adjudicated_killable" | "adjudicated_equivalent" | "timeout" | "equivalent" | "killable";

/**
 * One of the first-order mutants in a higher-order one.
 */
export type MutantPart = { id: string, operator: Operator, line: number, };

export type MutantSample = { drawn: number,
/**
 * The mutants that it was drawn from.
 */
population: number, seed: number,
/**
 * With 95 % confidence, the score of them all lies from the first to the second.
 */
interval: [number, number] | null, };

export type MutantStatus = "live" | "claimed" | "killed" | "survived" | "accepted";

export type MutantToughness = {
/**
 * As in `SubjectMutants`.
 */
id: string, line: number, toughness: Toughness, };

export type MutantView = { id: MutantId,
/**
 * None for the decider's, and for one that the host seeded.
 */
author: Seat | null, round: number | null, status: MutantStatus, line: number, last_line: number,
/**
 * The whole mutated file; none while it is hidden from the viewer.
 */
source: string | null,
/**
 * When the defender will see the diff, while they do not.
 */
reveal_at: Timestamp | null, killed_by: TestId | null,
/**
 * What the tests that the viewer may see did to it, oldest first. A battle or melee lists only
 * the kill, refutations, and the viewer's latest test if that reached it.
 */
meetings: Array<Meeting>,
/**
 * Why the defender's suite misses it. None where it does not, or the diff is hidden.
 */
miss: Miss | null,
/**
 * The referee's finding, sealed while the mutant is in play.
 */
finding: Finding | null,
/**
 * There is a finding, but it is not shown while this mutant is in play in another game.
 */
finding_withheld: boolean,
/**
 * What the finding did to its ending.
 */
correction: Correction | null,
/**
 * The points rest on a proof that a later referee could not repeat. `finding` is the later one's.
 */
proof_withdrawn: boolean,
/**
 * Set in a battle or melee.
 */
life: LifeView | null, };

export type NewAccount = {
/**
 * Where signing up needs one.
 */
code?: string, name: string, email: string, password: string, };

export type NewAnswer = { call: Call,
/**
 * From 1 to 5.
 */
difficulty?: number, reason?: string,
/**
 * The time on this mutant so far, over all visits. Default: the server's interval.
 */
active_ms?: number, };

export type NewAssignment = { name: string, due_at: number, task: TaskRequest, };

export type NewCampaign = {
/**
 * Default: that of the source.
 */
name?: string, source: CampaignSource, settings?: CampaignOptions, study?: StudyRequest,
/**
 * For the choice of anchors and the order of a study's mutants.
 */
seed?: number, };

export type NewClass = { name: string, };

export type NewGame = { mode: Mode,
/**
 * A shipped subject's id. Give this or `source`.
 */
subject?: string, source?: string, settings?: SettingsRequest,
/**
 * Whether the creator takes a seat, as an attacker. Default: true.
 */
play?: boolean,
/**
 * Whether strangers find it among the games to join and watch. Default: false.
 */
public?: boolean, seeds?: Seeds, };

export type NewGuest = { name: string,
/**
 * Where signing up needs one.
 */
code?: string, };

export type NewKillingTest = {
/**
 * One `#[test]` function. For a project, it is an integration test.
 */
source: string,
/**
 * The rest belong to the answer that a kill gives.
 */
difficulty?: number, reason?: string, active_ms?: number, };

export type NewLab = {
/**
 * A shipped subject, or one from the caller's library.
 */
subject: string, mode: Mode,
/**
 * The preset is `beginner` unless it is given.
 */
settings?: SettingsRequest, teams?: Grouping,
/**
 * The most players in a battle or melee. Default: 6.
 */
size?: number,
/**
 * Seats the absent too.
 */
everyone?: boolean, };

export type NewLibrarySubject = { source: string,
/**
 * Default: the first line of its opening doc comment.
 */
name?: string,
/**
 * One test in each text. They seed the battles and melees of labs on this subject.
 */
tests?: Array<string>, };

export type NewProject = {
/**
 * An https URL, with `#branch` or `#tag` at its end where one is wanted.
 */
git: string, options?: ProjectOptions, };

export type NewRuling = { equivalent: boolean, argument: string, };

/**
 * What is left out stays as it was.
 */
export type NewRun = {
/**
 * A file of integration tests. It replaces the one of the last run.
 */
tests?: string, options?: ProjectOptions, };

export type NewSuiteTest = { source: string,
/**
 * Chosen by the client. The key of the test just added again gives the suite as it is.
 */
key?: string, };

export type NewTournament = { name: string, format: TournamentFormat,
/**
 * Shipped ones, or from the caller's library. The rounds take them in turn.
 */
subjects?: Array<string>,
/**
 * Of each duel. Default: two rounds, and the decider.
 */
settings?: SettingsRequest, rounds?: number, break_seconds?: number,
/**
 * Default: 120.
 */
grace_seconds?: number,
/**
 * Default: 20.
 */
round_minutes?: number, };

export type News = { "kind": "joined", name: string, } | { "kind": "called", seats: Array<Seat>, } | { "kind": "opened", seat: Seat, } | { "kind": "voided" } | { "kind": "round_started", round: number, attacker: Seat, defender: Seat, } | { "kind": "task_opened", seat: Seat, task: TaskKind, } | { "kind": "task_closed", seat: Seat, task: TaskKind, ended_by: EndedBy, } | { "kind": "time_given_back", seat: Seat, time: Millis, } | { "kind": "mutant_arrived", seat: Seat | null, mutant: MutantId, line: number, killed: boolean, } | { "kind": "mutant_revealed", mutant: MutantId, } | { "kind": "test_added", seat: Seat, test: TestId, purpose: Purpose, mutant: MutantId | null, killed: boolean, } | { "kind": "claimed", seat: Seat, mutant: MutantId, } | { "kind": "round_ended", round: number, ending: Ending, claim_end: ClaimEnd | null, } | { "kind": "refereed", mutant: MutantId, } | { "kind": "round_scored", round: number, points: RoundPoints, correction: Correction | null, } | { "kind": "explained", mutant: MutantId, } | { "kind": "decider_started", mutant: MutantId, } | { "kind": "decider_moved", seat: Seat, } | { "kind": "decider_scored", points: Array<Points>, } | { "kind": "resigned", seat: Seat, } | { "kind": "finished", result: GameResult, } | { "kind": "rematch_offered", seat: Seat, } | { "kind": "rematch_withdrawn", seat: Seat, } | { "kind": "rematch_started", game: GameId, } | { "kind": "withdrew", seat: Seat, } | { "kind": "started" } | { "kind": "stopped" } | { "kind": "resumed", downtime: Millis, } | { "kind": "ended" } | { "kind": "test_ran", seat: Seat | null, test: TestId, purpose: Purpose, killed: Array<MutantId>, } | { "kind": "mutant_left", mutant: MutantId, ending: Ending, claim_end: ClaimEnd | null, } | { "kind": "mutant_settled", mutant: MutantId, correction: Correction | null, } | { "kind": "scored", award: Award, } | { "kind": "returned", seat: Seat, } | { "kind": "paused" } | { "kind": "unpaused" } | { "kind": "extended", time: Millis, } | { "kind": "removed", seat: Seat, } | { "kind": "side_changed", seat: Seat, } | { "kind": "said" } | { "kind": "chat_switched", on: boolean, };

export type Notice = { seq: number, at: Timestamp, event: News, };

/**
 * What is wrong with the project, or with the way to it. A `detail` is another program's output.
 */
export type Obstacle = { "obstacle": "unreadable", detail: string, } | { "obstacle": "not_zip", detail: string, } | { "obstacle": "too_large", limit_mib: number, } | { "obstacle": "too_large_unpacked", limit_mib: number, } | { "obstacle": "too_many_files", limit: number, } | { "obstacle": "escapes", detail: string, } | { "obstacle": "not_https" } | { "obstacle": "private_address", detail: string, } | { "obstacle": "not_cloned", detail: string, } | { "obstacle": "no_manifest" } | { "obstacle": "several_projects", detail: string, } | { "obstacle": "bad_manifest", detail: string, } | { "obstacle": "bad_filter", detail: string, } | { "obstacle": "bad_settings", detail: string, } | { "obstacle": "nothing_chosen", detail: string, } | { "obstacle": "no_such_package", detail: string, } | { "obstacle": "not_fetched", detail: string, } | { "obstacle": "does_not_build", detail: string, } | { "obstacle": "no_tests" } | { "obstacle": "failing_tests", detail: string, };

export type OfferedSeed = { name: string,
/**
 * This test alone, with the helpers that it needs.
 */
source: string,
/**
 * Why a game does not take it.
 */
refusal: Problem | null, };

export type OftenMissed = { suites: number, line: number,
/**
 * None for one that a student wrote.
 */
operator: string | null, original: string, replacement: string, };

export type Operator = "AOR" | "LOR" | "COR" | "ROR" | "SOR" | "ORU" | "LVR" | "EVR" | "STD" | "RANGE" | "ARM" | "GUARD" | "JUMP" | "METHOD" | "BODY" | "ABS" | "UOI" | "VAR" | "BOMB";

export type OperatorSet = { name: string, operators: Array<Operator>, };

/**
 * What a player says beside a claim.
 */
export type Opinion = {
/**
 * `never_reached`, `state_never_differs`, `difference_never_shows`, or free text.
 */
reason: string | null,
/**
 * From 1 to 5.
 */
difficulty: number | null, };

/**
 * What one test did to one mutant.
 */
export type Outcome = { "status": "not_reached" } | { "status": "survived" } | { "status": "killed" } & Failure;

export type ParticipantEntry = { number: number, name: string, pseudonym: string, worker: string | null,
/**
 * In a study, from 1.
 */
group: number | null, joined_at: number, step: CampaignStep, answered: number,
/**
 * Once they have been given it.
 */
completion_code: string | null, };

export type Participation = { step: CampaignStep, answered: number,
/**
 * How many to answer, where that is fixed.
 */
target: number | null,
/**
 * None in a study.
 */
points: CampaignPoints | null,
/**
 * For someone who is done, unless nothing was left to judge when they came.
 */
completion_code: string | null,
/**
 * The id on a crowd platform under which they take part.
 */
worker: string | null, };

export type PasswordChange = {
/**
 * Unless the account has none yet.
 */
current?: string, password: string, };

export type PermissionChange = { students_import?: boolean,
/**
 * The verified e-mail address of an account.
 */
add_instructor?: string, remove_instructor?: string,
/**
 * Setting `code` makes a new one.
 */
sign_up?: SignUp, };

export type Permissions = {
/**
 * Whether every account may import projects. A guest never may.
 */
students_import: boolean, instructors: Array<Instructor>, sign_up: SignUp,
/**
 * The site's own, where signing up needs one.
 */
code: string | null, };

export type PersonEntry = { id: PlayerId, name: string, email: string | null, email_verified: boolean,
/**
 * Whether a roster made the account and nobody has signed in to it yet.
 */
unclaimed: boolean, role: SiteRole, created_at: number, };

export type PersonalLink = {
/**
 * On this site. It works once.
 */
path: string, };

export type Phase = "waiting" | "attack" | "defend" | "answer" | "battle" | "settling" | "decider" | "finished";

export type PlayedGame = {
/**
 * None where they only host it.
 */
seat: Seat | null,
/**
 * None where they only host it, and for a game that is not over or never began.
 */
outcome: GameOutcome | null,
/**
 * Set where the game changed the rating.
 */
rating: RatingChange | null, id: GameId, mode: Mode, status: Status,
/**
 * None for a game that was last changed by version 0.1.0.
 */
creator: PlayerId | null,
/**
 * A shipped subject's id.
 */
subject: string | null, title: string, players: Array<Standing>,
/**
 * How many rounds have started, out of `rounds`.
 */
round: number, rounds: number, created_at: Timestamp,
/**
 * When the clock ends a battle or melee.
 */
ends_at: Timestamp | null, result: GameResult | null, };

export type Player = { id: PlayerId, name: string,
/**
 * Set for a computer player.
 */
bot: Level | null,
/**
 * A person's rating when they joined.
 */
rating: number | null, };

/**
 * A person's account, or one computer player in one game.
 */
export type PlayerId = string;

export type PlayerRecord = { wins: number, draws: number, losses: number, };

export type PlayerView = { seat: Seat, team: Team,
/**
 * Whether they have left a battle or melee.
 */
left: boolean,
/**
 * Whether they have yet to open a duel that has started. Its clocks wait for them.
 */
called: boolean, score: Points,
/**
 * In a battle, like `coverage`, of their own share of the suite.
 */
suite_size: number,
/**
 * The lines of the subject that their suite runs.
 */
coverage: Array<number>, id: PlayerId, name: string,
/**
 * Set for a computer player.
 */
bot: Level | null,
/**
 * A person's rating when they joined.
 */
rating: number | null, };

export type Points = number;

export type PoolMutant = { line: number,
/**
 * None for one that a student wrote.
 */
operator: string | null, original: string, replacement: string, };

/**
 * A place in a text. Both count from 1, and columns count characters.
 */
export type Position = { line: number, column: number, };

export type Preparation = { stage: PreparationStage,
/**
 * The survivors that the referee has heard, of all.
 */
done: number, total: number, };

export type PreparationStage = "gathering" | "refereeing";

export type Preset = "standard" | "beginner";

export type PreviewMutant = {
/**
 * Where the edit starts, from 1.
 */
column: number, toughness: Toughness, line: number,
/**
 * None for one that a student wrote.
 */
operator: string | null, original: string, replacement: string, };

/**
 * `Problem` as TypeScript sees it, with every code and its parameters.
 */
export type Problem = { message: string,
/**
 * Where the flaw is, in the text that was sent.
 */
position?: Position,
/**
 * Which of a new game's seeds was refused.
 */
seed?: SeedPlace,
/**
 * Which question or weight `field` belongs to, as in `before.0` or `puzzles`.
 */
part?: string, } & (Refusal | Flaw | AccountRefusal | PuzzleRefusal | Denial);

export type Profile = { id: PlayerId, name: string, guest: boolean, rating: number,
/**
 * Whether too few games stand behind the rating to trust it.
 */
provisional: boolean,
/**
 * Of finished duels, rated or not.
 */
wins: number, draws: number, losses: number,
/**
 * The same with battles and melees.
 */
all_modes: PlayerRecord,
/**
 * Newest first. Other people see only the public games.
 */
games: Array<PlayedGame>,
/**
 * All that there are, earned or not.
 */
achievements: Array<Badge>, };

export type Progress = { stage: AnalysisStage,
/**
 * The mutants that are dealt with, of all. Both are 0 until the mutants are known.
 */
done: number, total: number, };

export type ProjectEnd = { "state": "finished", score: number | null,
/**
 * The mutants that survived or were not reached, less the duplicates.
 */
alive: number, } | { "state": "failed", obstacle: Obstacle | null, } | { "state": "cancelled" };

export type ProjectEntry = { id: string, name: string, created_at: number,
/**
 * Whether the caller owns it and has not yet had the notice of its end.
 */
unseen: boolean,
/**
 * Exactly one of `queue` and `end` is set.
 */
queue: ProjectQueue | null, end: ProjectEnd | null, };

export type ProjectKill = { test: string, level: TestLevel, ending: TestEnding, };

export type ProjectList = { may_import: boolean,
/**
 * Whether the end of an analysis is told by e-mail too.
 */
mails: boolean, upload_mib: number, operator_sets: Array<OperatorSet>,
/**
 * The newest first. For the admin, everyone else's that run or wait follow.
 */
projects: Array<ProjectEntry>, };

export type ProjectMutant = { id: string, file: string, operator: Operator,
/**
 * Where `original` starts.
 */
line: number, column: number, original: string, replacement: string, status: ProjectMutantStatus, kills: Array<ProjectKill>,
/**
 * Places in the list of tests. One that acts while compiling is reached by all of them.
 */
reached_by: Array<number>,
/**
 * For a survivor, how many other places in the code it made run more or less often.
 */
impact: number | null,
/**
 * A survivor with the same optimised code.
 */
duplicate_of: string | null,
/**
 * The compiler's, for a mutant that is invalid or that breaks the build of a test.
 */
reason: string | null,
/**
 * Those that a higher-order mutant joins. It has the first one's operator and place.
 */
parts?: Array<MutantPart>, };

export type ProjectMutantStatus = "killed" | "timeout" | "survived" | "not_reached" | "equivalent" | "invalid" | "inactive" | "skipped";

/**
 * Lists have commas between their names.
 */
export type ProjectOptions = {
/**
 * Operators and sets. Default: the set `default`.
 */
operators?: string,
/**
 * Default: every package.
 */
packages?: string, features?: string,
/**
 * Default: true.
 */
doctests?: boolean,
/**
 * Goes on without the tests that fail before any mutation.
 */
skip_failing?: boolean,
/**
 * Runs every test that reaches a mutant, and not only until one kills it.
 */
full_matrix?: boolean,
/**
 * Of the e-mail: `en` or `pt-BR`.
 */
language?: string, };

export type ProjectQueue = {
/**
 * How many analyses come before it.
 */
ahead: number, progress: Progress, };

export type ProjectReport = { summary: AnalysisSummary,
/**
 * The first 500, by impact and without duplicates. Those that no test reaches come last.
 */
survivors: Array<ProjectMutant>,
/**
 * How many there are in all.
 */
alive: number, };

/**
 * What is analysed, and how.
 */
export type ProjectSetup = {
/**
 * None for a zip file.
 */
git: string | null, options: ProjectOptions,
/**
 * A further file of integration tests, or nothing.
 */
tests: string, };

export type ProjectSource = { path: string, text: string, mutants: Array<ProjectMutant>, };

export type ProjectView = {
/**
 * The owner's name.
 */
owner: string,
/**
 * When the report last changed, if there is one. It comes out before triage, and again after.
 */
reported_at: number | null,
/**
 * Only for those who may change the project.
 */
setup: ProjectSetup | null,
/**
 * For those people too: how many campaigns would be deleted with it.
 */
campaigns: number | null,
/**
 * Whether `end` is the failure of an uploaded version, which has replaced nothing.
 */
upload_failed: boolean,
/**
 * Whether `end` is the failure of the added tests to compile.
 */
added_tests_failed: boolean, id: string, name: string, created_at: number,
/**
 * Whether the caller owns it and has not yet had the notice of its end.
 */
unseen: boolean,
/**
 * Exactly one of `queue` and `end` is set.
 */
queue: ProjectQueue | null, end: ProjectEnd | null, };

export type PublishedTest = { name: string, source: string,
/**
 * Whether the referee wrote it, because finished games have left too few.
 */
proposed: boolean, };

/**
 * Why a test was written. Only the first two kinds join their author's suite.
 */
export type Purpose = "preparation" | "defence" | "refutation" | "decider";

export type PuzzleAction = { "kind": "test", source: string, } | { "kind": "mutant", source: string, } | { "kind": "claim", mutant: MutantId, } | { "kind": "remove", test: TestId, } | { "kind": "hint" };

export type PuzzleAnswer = { view: PuzzleView, } & ({ "verdict": "killed", mutants: Array<MutantId>, output: string, } | { "verdict": "missed", misses: Array<[MutantId, Miss]>, kept: boolean, output: string, } | { "verdict": "caught", test: string, failure: Failure, } | { "verdict": "harmless", method: Method, } | { "verdict": "slipped" } | { "verdict": "unproven" } | { "verdict": "right_claim" } | { "verdict": "wrong_claim" } | { "verdict": "removed" } | { "verdict": "hinted" });

export type PuzzleChapter = { id: string, title: Translated, summary: Translated, puzzles: Array<PuzzleEntry>, };

export type PuzzleEntry = { id: string, kind: PuzzleKind, title: Translated,
/**
 * From 0, unsolved, to 3.
 */
stars: number, };

export type PuzzleKind = "defend" | "attack" | "decide";

export type PuzzleLimits = {
/**
 * The most tests that the player's suite holds. Only a defence has one.
 */
max_tests: number | null,
/**
 * A defence with this many tests, or fewer, earns a star.
 */
par: number | null, max_calls: number, strictness: Strictness, };

export type PuzzleMap = { chapters: Array<PuzzleChapter>,
/**
 * The first puzzle that the caller has not solved.
 */
next: string | null, };

export type PuzzleMove = {
/**
 * The time with the puzzle in view since the last move, or since it was opened.
 */
active_ms?: Millis,
/**
 * Chosen by the client. The key of the last move again gives its answer and changes nothing.
 */
key?: string, } & ({ "kind": "test", source: string, } | { "kind": "mutant", source: string, } | { "kind": "claim", mutant: MutantId, } | { "kind": "remove", test: TestId, } | { "kind": "hint" });

export type PuzzleMutant = { id: MutantId, line: number, state: TargetState,
/**
 * The whole mutated file, unless it is hidden.
 */
source: string | null, killed_by: [TestId, Failure] | null, };

export type PuzzleRefusal = { "code": "not_in_this_puzzle" } | { "code": "suite_full", limit: number, } | { "code": "no_such_test" } | { "code": "nothing_to_claim" } | { "code": "no_survivor" } | { "code": "no_hints_left" };

export type PuzzleSolution = {
/**
 * For an attack.
 */
mutant: string | null, tests: string, };

export type PuzzleTest = { id: TestId, name: string, source: string, kills: Array<MutantId>, };

export type PuzzleView = { id: string, kind: PuzzleKind, title: Translated,
/**
 * Markdown, as are the hints and the explanation.
 */
lesson: Translated, chapter: PuzzleChapter,
/**
 * The puzzle after this one in the course.
 */
next: string | null, limits: PuzzleLimits, subject: string, api: Api,
/**
 * The lines that a test can cover.
 */
code_lines: Array<number>,
/**
 * By the given tests and the player's own.
 */
covered: Array<number>,
/**
 * The suite that is there from the start, as one file.
 */
given_tests: string | null,
/**
 * A test to start from.
 */
start: string | null,
/**
 * In an attack, the player's own survivor, once there is one.
 */
mutants: Array<PuzzleMutant>, tests: Array<PuzzleTest>,
/**
 * Those that the player has taken.
 */
hints: Array<Translated>, hints_left: number, stars: Stars, moves: number,
/**
 * Up to the move that first solved it.
 */
active_ms: Millis,
/**
 * Once solved.
 */
explanation: Translated | null,
/**
 * Once no star is left to earn by copying it.
 */
solution: PuzzleSolution | null, };

export type Question = {
/**
 * Small letters, digits and `_`. Exports call the question by it.
 */
id: string, text: Wording, kind: QuestionKind,
/**
 * What there is to choose from, or the words for the two ends of a scale.
 */
options?: Array<Wording>, optional?: boolean, };

export type QuestionKind = "text" | "number" | "scale" | "choice";

export type QueueStatus = { moves: Backlog,
/**
 * The referee, explanations and grading.
 */
background: Backlog,
/**
 * Jobs that the judge has failed since the start.
 */
faults: number,
/**
 * None where the server judges by itself.
 */
workers: Array<WorkerEntry> | null, };

export type RaterHistory = { participant: number, pseudonym: string, history: Array<GivenAnswer>, };

export type RatingChange = { before: number, after: number, };

/**
 * The answer to a move that has been judged and stored.
 */
export type Receipt = {
/**
 * The last event that the move caused.
 */
seq: number,
/**
 * The mutant that the move added or concerned.
 */
mutant: MutantId | null, test: TestId | null,
/**
 * What the suite did to the new mutant, or the new test to `mutant`.
 */
outcome: Outcome | null,
/**
 * The mutants that the new test killed.
 */
killed: Array<MutantId>,
/**
 * Set where the move ended the round, or took `mutant` out of play.
 */
ending: Ending | null, };

export type ReductionMethod = "best" | "exact" | "greedy" | "ge" | "gre" | "agc";

export type ReductionMutant = {
/**
 * A character for each of `tests`: `K` killed, `s` known to be reached and alive, else `.`.
 */
row: string,
/**
 * How many of all the tests kill it.
 */
kills: number, dominator: boolean, id: string,
/**
 * In a project.
 */
file: string | null, line: number,
/**
 * None for one that a player planted.
 */
column: number | null,
/**
 * Both are cut short after 120 characters.
 */
original: string, replacement: string,
/**
 * The name of the player who planted it, in a game.
 */
author: string | null, };

export type ReductionPage = {
/**
 * False where only each mutant's first kills are known. Every suite still keeps every kill,
 * but nothing is proved, no test is essential, and there is no graph.
 */
complete: boolean, all_tests: number, all_mutants: number,
/**
 * How many further mutants are left out, since a game has one in play on their lines.
 */
withheld: number,
/**
 * By all the tests.
 */
killed: number,
/**
 * The size of the smallest suite that any method found.
 */
kept: number,
/**
 * No fewer tests keep every kill.
 */
lower_bound: number | null,
/**
 * At most 200, those of the smallest suite first.
 */
tests: Array<ReductionTest>,
/**
 * At most 600, in the order of the source.
 */
mutants: Array<ReductionMutant>, methods: Array<MethodResult>, graph: SubsumptionGraph | null, };

export type ReductionTest = { kills: number, role: TestRole, name: string,
/**
 * None in a project.
 */
source: string | null,
/**
 * The name of the player who wrote it, in a game.
 */
author: string | null,
/**
 * Whether the referee wrote it.
 */
proposed: boolean, };

/**
 * A mutant that the referee proved equivalent and a test has killed: a fault in the referee.
 */
export type RefereeFault = { mutant: Fingerprint, subject: Subject, source: string, method: Method, test: string, };

export type Refusal = { "code": "not_a_player" } | { "code": "not_started" } | { "code": "already_started" } | { "code": "game_over" } | { "code": "not_finished" } | { "code": "game_full" } | { "code": "seat_taken" } | { "code": "no_such_seat" } | { "code": "no_sides" } | { "code": "not_your_turn" } | { "code": "not_attacking" } | { "code": "not_defending" } | { "code": "no_claim" } | { "code": "must_answer" } | { "code": "not_revealed" } | { "code": "no_tries_left", limit: number, } | { "code": "no_spare_tests", limit: number, } | { "code": "rounds_over" } | { "code": "round_over" } | { "code": "spare_test_too_late" } | { "code": "other_turn" } | { "code": "too_late_to_cancel" } | { "code": "time_is_up" } | { "code": "mutant_not_in_play", mutant: MutantId, } | { "code": "repeated_mutant", mutant: MutantId, } | { "code": "in_play_elsewhere" } | { "code": "repeated_test", test: TestId, name: string, } | { "code": "not_for_duels" } | { "code": "only_for_duels" } | { "code": "opponent_gone" } | { "code": "host_has_not_started" } | { "code": "you_left" } | { "code": "no_turns" } | { "code": "attackers_only" } | { "code": "defenders_only" } | { "code": "mutant_needed" } | { "code": "own_mutant" } | { "code": "already_claimed", mutant: MutantId, } | { "code": "too_many_claims", limit: number, } | { "code": "too_many_earning", limit: number, } | { "code": "line_taken", line: number, mutant: MutantId, } | { "code": "too_many_bots", limit: number, } | { "code": "seed_killed", name: string, } | { "code": "seed_unsettled" } | { "code": "paused" } | { "code": "organised" } | { "code": "chat_off" } | { "code": "stale" } | { "code": "out_of_range", field: string, min: number, max: number, } | { "code": "claim_impossible", field: string, clock: ClaimClock, seconds: number, };

export type Rematch = { offered_by: Array<Seat>,
/**
 * The new game, once both have offered.
 */
game: GameId | null,
/**
 * Whether a player's account is gone, so that there can be no rematch.
 */
closed: boolean, };

/**
 * A generated mutant that is legal in a game, as an edit of the subject's text.
 */
export type Replacement = {
/**
 * In UTF-16 units, as a browser counts.
 */
from: number, to: number, insert: string, id: string, operator: Operator, line: number, column: number, original: string, replacement: string, };

export type Reply = number | string;

export type ReportGroup = { name: string, mutants: number, killed: number, alive: number, equivalent: number,
/**
 * Of those alive, the ones known to be killable.
 */
alive_killable: number,
/**
 * Of the equivalent, the ones that rest on judgements alone.
 */
likely_equivalent: number,
/**
 * Killed ÷ (all − equivalent).
 */
score: number | null,
/**
 * Krippendorff's.
 */
alpha: number | null, answers: number, said_equivalent: number, said_killable: number, said_unsure: number, total_ms: number, mean_ms: number | null, median_ms: number | null,
/**
 * The mean.
 */
difficulty: number | null,
/**
 * The answers on mutants that are known to be equivalent.
 */
on_equivalent: number, right_on_equivalent: number, accuracy_on_equivalent: number | null, on_killable: number, right_on_killable: number, accuracy_on_killable: number | null, accuracy: number | null, };

export type ReportMutant = {
/**
 * 0 where all agree, 1 for an even split.
 */
dispute: number,
/**
 * From 1.
 */
number: number,
/**
 * Its fingerprint, as in `export`.
 */
mutant: string, file: string, line: number, operator: string | null, removed: string, inserted: string, fate: MutantFate, label: MutantLabel, grounds: LabelGrounds | null,
/**
 * That it is equivalent.
 */
probability: number | null, is_anchor: boolean, answers: number, said_equivalent: number, said_killable: number, said_unsure: number, total_ms: number, mean_ms: number | null, median_ms: number | null,
/**
 * The mean.
 */
difficulty: number | null,
/**
 * The answers on mutants that are known to be equivalent.
 */
on_equivalent: number, right_on_equivalent: number, accuracy_on_equivalent: number | null, on_killable: number, right_on_killable: number, accuracy_on_killable: number | null, accuracy: number | null, };

export type ReportPerson = { person: string, group: number | null,
/**
 * The mutants that a test of theirs killed.
 */
kills: number, points: number | null, answers: number, said_equivalent: number, said_killable: number, said_unsure: number, total_ms: number, mean_ms: number | null, median_ms: number | null,
/**
 * The mean.
 */
difficulty: number | null,
/**
 * The answers on mutants that are known to be equivalent.
 */
on_equivalent: number, right_on_equivalent: number, accuracy_on_equivalent: number | null, on_killable: number, right_on_killable: number, accuracy_on_killable: number | null, accuracy: number | null, };

export type ReportTable = "summary" | "files" | "operators" | "mutants" | "people" | "answers" | "labels" | "revisions" | "conditions";

export type ResetRequest = { email: string, };

export type RosterChange = "new" | "linked" | "by_name" | "updated" | "same";

export type RosterMatch = {
/**
 * What the account goes by.
 */
name: string, email: string | null, reason: MatchReason,
/**
 * Whether the row joins the account. Otherwise it gets a new one.
 */
accepted: boolean,
/**
 * What happens if it does.
 */
change: RosterChange, };

/**
 * A row that was left out, or that the class's owner should look at.
 */
export type RosterNote = { line: number, name: string, kind: RosterNoteKind,
/**
 * The line of the row that this one repeats, or whose name it shares.
 */
earlier_line: number | null, };

export type RosterNoteKind = "not_a_person" | "test_student" | "staff" | "repeated" | "namesake";

export type RosterPreview = {
/**
 * It changes with the rows and their matches.
 */
id: string, students: Array<RosterRow>,
/**
 * Students of the class whom no row matches. They stay.
 */
missing: Array<string>,
/**
 * The lines of rows that are no students.
 */
skipped: Array<number>,
/**
 * Those rows, and also repeated rows and namesakes.
 */
notes: Array<RosterNote>, };

export type RosterRow = { change: RosterChange,
/**
 * The account that the row may belong to.
 */
match: RosterMatch | null, name: string, email: string | null, login: string | null, id: string | null, group: string | null,
/**
 * The identity columns as the file had them, by their headers.
 */
cells: { [key in string]: string }, };

export type Round = {
/**
 * From 1.
 */
number: number, attacker: Seat, defender: Seat, started_at: Timestamp, mutant: MutantId | null, claim: Claim | null, ending: Ending | null, ended_at: Timestamp | null,
/**
 * None until the round has ended, and while its points wait for the referee.
 */
points: RoundPoints | null, correction: Correction | null, };

export type RoundPoints = { attacker: Points, defender: Points, };

export type RunningLab = { mode: Mode, paused: boolean, games: Array<GameSummary>, };

/**
 * A player's index in the game's `players`.
 */
export type Seat = number;

/**
 * The answer to a client that reports.
 */
export type Seating = {
/**
 * The unfinished game in which the caller is to play.
 */
game: GameId | null, };

export type SeedOffer = { tests: Array<OfferedSeed>,
/**
 * How many further tests there are, which were not checked.
 */
unchecked: number,
/**
 * The most tests that can seed one game.
 */
limit: number, };

export type SeedOfferRequest = {
/**
 * The subject. Its own tests are offered too.
 */
source: string,
/**
 * A whole file of tests.
 */
tests?: string,
/**
 * As in a game's settings.
 */
max_calls?: number, };

export type SeedPlace = { kind: TrialKind,
/**
 * From 0, in `tests` or in `mutants`.
 */
index: number, };

/**
 * What a battle or melee starts with.
 */
export type Seeds = {
/**
 * One test in each text.
 */
tests?: Array<string>,
/**
 * Whole mutated files, which the tests must miss and the referee must settle.
 */
mutants?: Array<string>,
/**
 * Adds this many generated mutants of that kind, or as many as there are.
 */
generated?: number,
/**
 * Refuses the game if there are fewer than `generated`. Default: false.
 */
exactly?: boolean, };

/**
 * To the browser, on a game's socket.
 */
export type ServerMessage = { "type": "view", view: GameView, } | { "type": "update", view: GameView, } | { "type": "event" } & Notice | { "type": "queue", key: string, place: number, } | { "type": "accepted", key: string, receipt: Receipt, } | { "type": "tried", key: string, trial: Trial, } | { "type": "refused",
/**
 * None where the message could not be read.
 */
key: string | null, problem: Problem, } | { "type": "heartbeat" };

export type Session = {
/**
 * For `Authorization: Bearer`. Browsers get it as a cookie too.
 */
token: string, id: PlayerId, name: string,
/**
 * None for a guest, and for a student whose roster has none.
 */
email: string | null,
/**
 * Whether they have used a link that was mailed to `email`.
 */
email_verified: boolean,
/**
 * What they can type in place of an address, if they had none when they set a password.
 */
sign_in_name: string | null, guest: boolean, has_password: boolean, admin: boolean,
/**
 * Whether they can make classes and tournaments.
 */
teaches: boolean,
/**
 * Whether they agree to research use; none until they have said.
 */
research: boolean | null, rating: number, };

export type Settings = { rounds: number, strictness: Strictness,
/**
 * How often one test may call the subject.
 */
max_calls: number,
/**
 * How long a live mutant's diff is hidden from the defender.
 */
reveal_seconds: number,
/**
 * Whether attackers see all tests.
 */
show_tests: boolean, decider: boolean,
/**
 * For each clock, 0 means that it is off.
 */
attack_seconds: number, defend_seconds: number, answer_seconds: number,
/**
 * The length of a battle or melee.
 */
minutes: number,
/**
 * Whether the chat of a battle or melee is on. The host can change this during the game.
 */
chat: boolean, };

/**
 * Settings as asked for: whatever is absent comes from the preset.
 */
export type SettingsRequest = { preset?: Preset, rounds?: number, strictness?: Strictness, max_calls?: number, reveal_seconds?: number, show_tests?: boolean, decider?: boolean, attack_seconds?: number, defend_seconds?: number, answer_seconds?: number, minutes?: number, chat?: boolean, };

export type SideRequest = { team: Team, };

/**
 * Who can become a guest or make an account. A roster can always make one.
 */
export type SignUp = "open" | "code" | "closed";

export type SiteRole = "guest" | "player" | "instructor" | "admin";

export type SiteRoleChange = { role: SiteRole, };

/**
 * Sizes are in bytes.
 */
export type SiteStatus = { queue: QueueStatus,
/**
 * Of projects, running or waiting.
 */
analyses: number, verdicts: VerdictTimes | null, games_in_memory: number,
/**
 * Of the disk that holds the data folder.
 */
disk_free: number, disk_full: boolean, cache: number, memory: number, open_files: number, };

export type Skip = { active_ms?: number, };

/**
 * The kind of the last refusal. Its message could quote hidden code.
 */
export type Snag = "compiler" | "fails_on_subject" | "rule";

export type Standing = { team: Team,
/**
 * Whether they have left a battle or melee.
 */
left: boolean, score: Points, id: PlayerId, name: string,
/**
 * Set for a computer player.
 */
bot: Level | null,
/**
 * A person's rating when they joined.
 */
rating: number | null, };

/**
 * A star, once earned, stays.
 */
export type Stars = { solved: boolean,
/**
 * Defend: within par. Attack: killed by the player's own test. Decide: no wrong claim.
 */
mastered: boolean,
/**
 * Solved before any hint was taken.
 */
unaided: boolean, };

export type Status = "waiting" | "playing" | "finished";

/**
 * Replies are by the id of their question.
 */
export type StepRequest = { "step": "consent" } | { "step": "before", replies: { [key in string]: Reply }, } | { "step": "after", replies: { [key in string]: Reply }, };

/**
 * How large an edit a mutant may be.
 */
export type Strictness = "free" | "fair" | "operator";

export type StudentRecord = { weights: GradeParts<number>, grading: GradingProgress | null, work: Array<StudentWork>,
/**
 * For each lab, oldest first: when it began, and whether they made a move in it.
 */
labs: Array<[number, boolean]>, account: string, name: string,
/**
 * Whether the file of grades lacks them, because the latest roster does.
 */
left_out: boolean,
/**
 * None for a part of which nothing is due yet, or whose result is not known yet.
 */
parts: GradeParts<number | null>,
/**
 * The weighted mean of the parts that there are.
 */
total: number | null, };

export type StudentWork = { assignment: Assignment, evidence: WorkEvidence,
/**
 * From 0 to 1. None while it is not known or not yet shown, and for work that is neither
 * begun nor due.
 */
share: number | null,
/**
 * Whether it is part of the grade, which it is from its due date on.
 */
counts: boolean, };

export type Study = { raters: number, include_killed: boolean, conditions: Array<Condition>, consent: Wording | null, before: Array<Question>, after: Array<Question>, };

export type StudyComparison = { conditions: Array<ConditionFigures>,
/**
 * `side_by_side` less `plain`, where the study has both.
 */
difference: ConditionDifference | null, };

export type StudyRequest = {
/**
 * For each mutant. Default: 3.
 */
raters?: number, include_killed?: boolean,
/**
 * Default: `side_by_side` alone.
 */
conditions?: Array<Condition>, consent?: Wording, before?: Array<Question>, after?: Array<Question>, };

export type Subject = {
/**
 * None for a pasted subject.
 */
id: string | null,
/**
 * The first line of its doc comment; may be empty.
 */
title: string, source: string, fingerprint: Fingerprint,
/**
 * The lines that a test can cover.
 */
code_lines: Array<number>, };

export type SubjectEntry = { id: string, difficulty: Difficulty, title: Translated, summary: Translated, };

/**
 * A subject's generated mutants, against the tests of its finished games.
 */
export type SubjectMutants = { mutants: Array<GeneratedMutant>,
/**
 * How many of those tests kill each mutant. None while the viewer is playing on this subject.
 */
kills: Array<number | null> | null,
/**
 * Where a running game has a mutant in play. Nothing is told about the mutants of these lines.
 */
withheld_lines: Array<number>,
/**
 * None for a stranger, and while the viewer is playing on this subject.
 */
matrix: KillMatrix | null, };

export type SubjectPage = { source: string, id: string, difficulty: Difficulty, title: Translated, summary: Translated, };

export type SubjectPreview = { mutants: Array<PreviewMutant>,
/**
 * By the share of the killable mutants that are hard: under a tenth, under three tenths, or more.
 */
difficulty: Difficulty | null, };

export type SubjectTechniques = {
/**
 * The pool of tests.
 */
tests: number,
/**
 * The full set, and how many of it the pool kills.
 */
mutants: number, killed: number,
/**
 * Each figure is a mean over this many seeded orders of the pool, and draws of a sample.
 */
rounds: number, techniques: Array<TechniqueCost>, };

export type SubsumptionGraph = {
/**
 * How many groups of dominators there are in all.
 */
dominators: number,
/**
 * Those groups ÷ the groups and the living mutants: the score without the subsumed mutants.
 */
score: number | null, all_nodes: number,
/**
 * At most 72, the one with fewest killers first.
 */
nodes: Array<SubsumptionNode>, };

/**
 * Mutants that the same tests kill.
 */
export type SubsumptionNode = { size: number,
/**
 * The first few, as places in `mutants`.
 */
mutants: Array<number>,
/**
 * The earlier nodes that subsume it directly. A dominator has none.
 */
parents: Array<number>, };

export type SuiteReport = {
/**
 * None for the whole suite of a battle.
 */
seat: Seat | null, tests: number, mutants: number, killed: number,
/**
 * The first few that it misses, but for those that are proved equivalent, and those on a line
 * where another game has a mutant in play.
 */
missed: Array<MissedMutant>, };

export type SuiteResult = { killed: number, pool: number,
/**
 * By test, how many it kills.
 */
kills: Array<number>, missed: Array<PoolMutant>, };

export type SuiteTest = { fingerprint: Fingerprint, name: string, source: string,
/**
 * The subject's lines that it covers.
 */
lines: Array<number>,
/**
 * When it was handed in. A test that was stored without this time counts for any due date.
 */
added_at: number | null, };

export type SuiteView = { name: string, due_at: number, is_due: boolean, subject: Subject, api: Api, max_tests: number, max_calls: number, tests: Array<SuiteTest>, };

export type TargetState = "live" | "killable" | "killed" | "equivalent";

export type TaskKind = "attack" | "defend" | "answer" | "decide";

/**
 * A chapter or a subject is a shipped one, or from the caller's library.
 */
export type TaskRequest = { "kind": "puzzles", chapters: Array<string>, } | { "kind": "games", count: number, } | { "kind": "labelling", campaign: string, quota: number, } | { "kind": "suite", subject: string, max_tests: number, };

export type TaskView = { seat: Seat, kind: TaskKind,
/**
 * Set in a battle or melee.
 */
mutant: MutantId | null, opened_at: Timestamp,
/**
 * None where the clock is off.
 */
deadline: Timestamp | null,
/**
 * Tests left to try on the mutant; none during an attack.
 */
tries_left: number | null, };

/**
 * In a duel, the side that a player takes in the first round. It means nothing in a melee.
 */
export type Team = "attackers" | "defenders";

export type TeamScores = { attackers: Points, defenders: Points, };

export type Technique = "full" | "major" | "selective" | "sample_half" | "sample_quarter" | "sample_tenth" | "first_to_last" | "different_operators" | "random_pairs" | "third_order" | "functional" | "flexible_weak" | "weak";

export type TechniqueCost = { technique: Technique,
/**
 * For `mutaduel judge`.
 */
flags: string, mutants: number,
/**
 * Runs of a test, where each mutant meets those that reach it until one kills it.
 */
runs: number,
/**
 * What the technique reports for the whole pool.
 */
score: number | null,
/**
 * The tests in its adequate suite: those that killed a mutant first.
 */
suite: number,
/**
 * Of the pool's kills in the full set, the share that this suite makes too.
 */
kept: number | null,
/**
 * The same in the worst round.
 */
least_kept: number | null, };

/**
 * How a test failed.
 */
export type TestEnding = "failed" | "crashed" | "steps" | "time";

export type TestId = number;

export type TestLevel = "unit" | "system" | "doc";

export type TestRole = "essential" | "kept" | "redundant";

export type TestView = { id: TestId,
/**
 * None for one that the host seeded.
 */
author: Seat | null, purpose: Purpose, round: number | null, added_at: Timestamp,
/**
 * None while the test is hidden from the viewer, like `source` and `lines`.
 */
name: string | null, source: string | null, lines: Array<number> | null, };

export type TimeBin = { from_ms: number, to_ms: number | null, answers: number, };

/**
 * Milliseconds since 1970, by the server's clock.
 */
export type Timestamp = number;

export type Toughness = "easy" | "hard" | "equivalent" | "unknown";

/**
 * The part that a freeze holds still.
 */
export type TournamentBoard = {
/**
 * Players are known by their places here.
 */
players: Array<TournamentPlayer>, standings: Array<TournamentStanding>, rounds: Array<Array<TournamentMatch>>,
/**
 * The newest first.
 */
kills: Array<TournamentKill>, winner: number | null, };

export type TournamentEntry = { id: string, name: string, stage: TournamentStage, players: number, };

export type TournamentFormat = "swiss" | "knockout";

export type TournamentKill = { at: Timestamp, killer: number,
/**
 * Whose mutant it was.
 */
author: number, line: number, };

export type TournamentMatch = {
/**
 * Numbers of entrants. The first attacks first, and without a second has a bye.
 */
players: [number, number | null], game: GameId | null, scores: [number, number] | null, end: MatchEnd | null,
/**
 * None for a draw, and where neither came.
 */
winner: number | null,
/**
 * Whether a tiebreak went to the better seed, because the time spent defending was level too.
 */
by_seed: boolean, };

export type TournamentOrder = { "order": "start" } | { "order": "end_round" } | { "order": "award", player: string, } | { "order": "remove", player: string, } | { "order": "freeze" } | { "order": "reveal" } | { "order": "finish" };

/**
 * Where a player stands.
 */
export type TournamentParticipation = "in" | "bye" | "done" | "out" | "withdrawn" | "removed";

export type TournamentPlan = { format: TournamentFormat,
/**
 * Of a Swiss tournament. With none, as many as a knockout would take.
 */
rounds: number | null,
/**
 * The break after which the next round starts by itself. With none, it waits for the host.
 */
break_seconds: number | null,
/**
 * How long a duel waits for a player who is away.
 */
grace_seconds: number,
/**
 * After this, a round's duels end as they stand. 0 is no limit.
 */
round_minutes: number, };

export type TournamentPlayer = { id: PlayerId, name: string, withdrawn: boolean,
/**
 * A player whom the host has removed is nameless, and has no place in the standings.
 */
removed: boolean, };

export type TournamentStage = "gathering" | "playing" | "break" | "finished";

export type TournamentStanding = { player: number,
/**
 * A win or a bye is 1, and a draw a half.
 */
points: number,
/**
 * The sum of their opponents' points.
 */
buchholz: number,
/**
 * Over all their duels.
 */
scored: number, };

export type TournamentView = { id: string, name: string, plan: TournamentPlan, stage: TournamentStage,
/**
 * From 1, and how many there will be.
 */
round: number, rounds: number, now: Timestamp,
/**
 * When the round is cut off, or the next one starts.
 */
next_at: Timestamp | null,
/**
 * When the round began.
 */
since: Timestamp | null, takes_players: boolean,
/**
 * While it is, only the host's board is live.
 */
frozen: boolean, is_host: boolean,
/**
 * Whether the caller is in it, and has neither withdrawn nor been knocked out.
 */
has_joined: boolean,
/**
 * Where the caller stands, even behind a freeze. None for someone who has not joined.
 */
participation: TournamentParticipation | null,
/**
 * Whether fewer than two players are left for the next round.
 */
too_few_players: boolean,
/**
 * For the host: the players who have yet to open their duel, and those with a match to come
 * who are not on the site.
 */
missing: Array<number>, board: TournamentBoard, };

export type Translated = { en: string, "pt-BR": string, };

export type Trial = { "kind": "test", name: string, lines: Array<number>, calls: number, output: string, } | { "kind": "mutant", line: number, last_line: number, };

export type TrialKind = "test" | "mutant";

/**
 * Runs a test on the subject, or compiles a mutant. It is no move.
 */
export type TrialRequest = { kind: TrialKind, source: string, };

/**
 * A task that has ended.
 */
export type Turn = { seat: Seat, kind: TaskKind, round: number | null,
/**
 * Set in a battle or melee.
 */
mutant: MutantId | null, opened_at: Timestamp, closed_at: Timestamp,
/**
 * The time charged to the player.
 */
spent_ms: Millis,
/**
 * The time with the task in view, as the browser reported it.
 */
active_ms: Millis | null, ended_by: EndedBy, };

/**
 * Over the latest moves with code, up to a thousand.
 */
export type VerdictTimes = { moves: number, median_ms: number, p95_ms: number, };

export type Welcome = { sign_up: SignUp,
/**
 * Whether a password can be reset by e-mail.
 */
mails: boolean, };

/**
 * One text for everyone, or one in each language.
 */
export type Wording = string | Translated;

/**
 * Only what was done by the due date.
 */
export type WorkEvidence = { "kind": "puzzles", solved: Array<boolean>, } | { "kind": "games", games: Array<GameId>, count: number, } | { "kind": "labelling", tally: LabelTally | null, quota: number, } | { "kind": "suite", tests: Array<SuiteTest>, sealed: boolean, result: SuiteResult | null, };

export type WorkerEntry = {
/**
 * Its host and process id.
 */
name: string, cores: number, version: string, rustc: string,
/**
 * It gets jobs only if its version, rustc and limits are the server's.
 */
fits: boolean, };
