// Generated from the server's types by `MUTADUEL_WRITE_PROTOCOL=1 cargo test --lib protocol`.

/** A change to one's own account. What is absent stays as it is. */
export type AccountChange = { name?: string, research?: boolean, };

/** Why a request about an account is refused. */
export type AccountError = { "code": "not_signed_in" } | { "code": "bad_name", max: number, } | { "code": "bad_email" } | { "code": "bad_password", min: number, max: number, } | { "code": "email_taken" } | { "code": "email_without_password" } | { "code": "email_unverified" } | { "code": "too_many_emails", per_hour: number, } | { "code": "wrong_credentials" } | { "code": "too_many_attempts", per_minute: number, } | { "code": "account_needed" } | { "code": "bad_admin_link" } | { "code": "not_admin" } | { "code": "no_such_account" } | { "code": "not_instructor" } | { "code": "bad_link" } | { "code": "wrong_password" } | { "code": "code_needed" } | { "code": "sign_up_closed" } | { "code": "last_admin" } | { "code": "no_such_player" };

/** An account as a line in the admin's list. */
export type AccountListEntry = { id: PlayerId, name: string, email: string | null, email_verified: boolean,
/** Whether a roster made the account and nobody has signed in to it yet. */
unclaimed: boolean, role: SiteRole, created_at: number, };

/** Something that another person did to an account, and when. */
export type AccountNotice = { at: number, } & ({ "kind": "link_issued", by: string, } | { "kind": "address_corrected", class: string, email: string, } | { "kind": "merged", class: string, into: string, });

/** A one-time link that lets someone back into their account. */
export type AccountRecoveryLink = {
/** On this site. It works once. */
path: string, };

/** A badge that a player earns. */
export type Achievement = "first_kill" | "boundary_kill" | "panic_kill" | "triple_kill" | "foresight" | "full_coverage" | "right_claim" | "refutation" | "fair_play" | "blind_spot" | "decider" | "beat_expert" | "first_puzzle" | "three_stars" | "chapter" | "course";

/** An achievement, and whether the person has earned it. */
export type AchievementBadge = { achievement: Achievement, earned_at: Timestamp | null,
/** Where it was earned. Only its owner is told. */
game: GameId | null, };

/** The creator's request to seat a computer player. */
export type AddBotRequest = { level: BotLevel, team?: Team, };

/** The answer to an upload of puzzles. */
export type AddedLibraryPuzzles = {
/** What the check could not show about puzzles that store no solution. In English. */
caveats: Array<string>,
/** It stands where a shipped subject's or a chapter's id does, in labs, assignments and tournaments. */
id: string, name: string, created_at: number,
/** None for puzzles in several languages. */
language: Language | null,
/** None for a subject. */
chapters: Array<PuzzleChapter> | null, };

/** The answer to a request to add a subject. */
export type AddedLibrarySubject = {
/** Why each test or mutant was left out. Its `seed` says which. */
refused: Array<ErrorBody>,
/** It stands where a shipped subject's or a chapter's id does, in labs, assignments and tournaments. */
id: string, name: string, created_at: number,
/** None for puzzles in several languages. */
language: Language | null,
/** None for a subject. */
chapters: Array<PuzzleChapter> | null, };

/** A class as the admin's list has it. */
export type AdminClassEntry = { id: string, name: string,
/** The owner's name. */
owner: string, };

/** A request to become the site's first admin. */
export type AdminSetupRequest = {
/** From the link that the server printed. */
token: string, };

/** For each kind of move: null where the viewer may make it now, else the reason. */
export type AllowedMoves = { mutant: RuleError | null, test: RuleError | null, claim: RuleError | null, accept: RuleError | null, refute: RuleError | null, pass: RuleError | null, resign: RuleError | null, };

/** What is wrong with the project, or with the way to it. A `detail` is another program's output. */
export type AnalysisError = { "obstacle": "unreadable", detail: string, } | { "obstacle": "not_zip", detail: string, } | { "obstacle": "too_large", limit_mib: number, } | { "obstacle": "too_large_unpacked", limit_mib: number, } | { "obstacle": "too_many_files", limit: number, } | { "obstacle": "escapes", detail: string, } | { "obstacle": "not_https" } | { "obstacle": "private_address", detail: string, } | { "obstacle": "not_cloned", detail: string, } | { "obstacle": "no_manifest" } | { "obstacle": "several_projects", detail: string, } | { "obstacle": "bad_manifest", detail: string, } | { "obstacle": "bad_filter", detail: string, } | { "obstacle": "bad_settings", detail: string, } | { "obstacle": "nothing_chosen", detail: string, } | { "obstacle": "no_such_package", detail: string, } | { "obstacle": "not_fetched", detail: string, } | { "obstacle": "does_not_build", detail: string, } | { "obstacle": "no_tests" } | { "obstacle": "failing_tests", detail: string, };

/** A warning about something that the analysis had to leave out. */
export type AnalysisNote = { "note": "unread", file: string, detail: string, } | { "note": "test_left_out", detail: string, } | { "note": "test_disturbed", detail: string, } | { "note": "settings_unused", detail: string, } | { "note": "no_loopback", detail: string, } | { "note": "generated", detail: string, };

/** How a project's analysis ended. */
export type AnalysisOutcome = { "state": "finished", score: number | null,
/** The mutants that survived or were not reached, less the duplicates. */
alive: number, } | { "state": "failed", obstacle: AnalysisError | null, } | { "state": "cancelled" };

/** How far an analysis has come. */
export type AnalysisProgress = { stage: AnalysisStage,
/** The mutants that are dealt with, of all. Both are 0 until the mutants are known. */
done: number, total: number, };

/** Where an analysis stands in the queue. */
export type AnalysisQueuePosition = {
/** How many analyses come before it. */
ahead: number, progress: AnalysisProgress, };

/** The time that each part of an analysis took. */
export type AnalysisSeconds = {
/** Copying, fetching, and building what is not mutated. */
dependencies: number, build: number, test: number, triage: number, };

/** The stages of an analysis, in their order. */
export type AnalysisStage = "waiting" | "fetching" | "building" | "checking" | "mutating" | "testing" | "triage";

/** The totals and scores of an analysis. */
export type AnalysisSummary = { packages: Array<string>, tests: number,
/** Whether every kill is on record, and not only the first ones. */
full_matrix: boolean,
/** The run ended early, and these are the verdicts that it had. */
partial: boolean,
/** The score by the tests of one level alone, where there are any. */
unit_score: number | null, system_score: number | null,
/** The living mutants that have the same optimised code as another. */
duplicates: number,
/** The verdicts taken over from an earlier run. */
reused: number, seconds: AnalysisSeconds, files: Array<MutantCountRow>, operators: Array<MutantCountRow>, notes: Array<AnalysisNote>, sample?: MutantSample, total: number, killed: number, timeout: number, survived: number, not_reached: number, equivalent: number, invalid: number, inactive: number, skipped: number,
/**
 * Killed and timed out ÷ those, the living and the skipped. There is none where no mutant is
 * killed or living.
 */
score: number | null, };

/** The counts, times and accuracy of a set of answers. */
export type AnswerStatistics = { answers: number, said_equivalent: number, said_killable: number, said_unsure: number, total_ms: number, mean_ms: number | null, median_ms: number | null,
/** The mean. */
difficulty: number | null,
/** The answers on mutants that are known to be equivalent. */
on_equivalent: number, right_on_equivalent: number, accuracy_on_equivalent: number | null, on_killable: number, right_on_killable: number, accuracy_on_killable: number | null, accuracy: number | null, };

/** One bar in the histogram of the times that answers took. */
export type AnswerTimeBin = { from_ms: number, to_ms: number | null, answers: number, };

/** A public constant or static. */
export type ApiConstant = { path: string, ty: ApiType, doc: string, };

/** A public field. */
export type ApiField = {
/** The index, for a field of a tuple. */
name: string, ty: ApiType,
/** A test can read it, and cannot assign to it. */
is_final?: boolean, };

/** The fields of a struct or a variant. */
export type ApiFields = { style: StructFieldStyle, public: Array<ApiField>,
/** Whether private fields keep a test from writing a value out. */
has_private: boolean, };

/** A public function or method. */
export type ApiFunction = { name: string,
/**
 * `sum`, `geometry::area`, `Stack::push`, or `<u8>::double` for a type of `std`. In Java,
 * `Stack.push`, and `Stack.new` for a constructor.
 */
path: string,
/** The type of the `impl` that it is in. `Self` is replaced by this everywhere. */
owner: ApiType | null,
/** The trait that it implements, which must be in scope for a call. */
of_trait: TraitBound | null, receiver: ApiReceiver | null,
/** Those of its `impl`, then its own. */
generics: Array<GenericParameter>,
/** Without the receiver. */
parameters: Array<ApiParameter>,
/** The empty tuple where it returns nothing. */
output: ApiType, is_async: boolean,
/** As written, on one line. */
signature: string, doc: string,
/** From its name to the closing brace. Both are 0 for a function of a helper file. */
line: number, last_line: number, };

/** A parameter of a public function. */
export type ApiParameter = {
/** `argument2` where the second parameter is a pattern. */
name: string, ty: ApiType, };

/** How a method takes `self`. In Java it is `Shared` where the method seems only to read. */
export type ApiReceiver = "value" | "shared" | "mutable" | "other";

/** A public trait. */
export type ApiTrait = { path: string,
/** Their owner is `ApiType::Generic` with the name `Self`. */
methods: Array<ApiFunction>, doc: string, };

/** The type of a parameter, a result or a field. */
export type ApiType = { "kind": "bool" } | { "kind": "char" } | { "kind": "int", name: string, } | { "kind": "float", name: string, } | { "kind": "str" } | { "kind": "string" } | { "kind": "reference", mutable: boolean, to: ApiType, } | { "kind": "slice", of: ApiType, } | { "kind": "array", of: ApiType, length: string, } | { "kind": "vec", of: ApiType, } | { "kind": "option", of: ApiType, } | { "kind": "result", ok: ApiType, error: ApiType, } | { "kind": "tuple", of: Array<ApiType>, } | { "kind": "defined", path: string, arguments: Array<ApiType>, } | { "kind": "library", path: string, arguments: Array<ApiType>, } | { "kind": "generic", name: string, } | { "kind": "impl", bounds: Array<TraitBound>, } | { "kind": "dyn", bounds: Array<TraitBound>, } | { "kind": "other", text: string, };

/** A variant of a public enum. */
export type ApiVariant = { name: string, fields: ApiFields, doc: string, };

/** One of an assignment's puzzles. */
export type AssignedPuzzle = { id: string, title: TranslatedText, };

/** Work that a class must do by a due date. */
export type Assignment = { class: string, id: string, name: string, created_at: number, due_at: number, task: AssignmentTask, };

/** A request to rename an assignment, or to move its due date. */
export type AssignmentChange = { name?: string, due_at?: number, };

/** How a class is doing on one assignment. */
export type AssignmentStatistics = { name: string,
/** How many students have begun it. */
started: number,
/** From 0 to 1, over all students once it is due, and until then over those who have begun. */
mean: number | null,
/** For a solo suite: the size of the pool, and the mutants that most suites miss. */
pool: number | null, missed: Array<OftenMissedMutant>, };

/** What an assignment asks for. */
export type AssignmentTask = { "kind": "puzzles", puzzles: Array<AssignedPuzzle>, } | { "kind": "games", count: number, } | { "kind": "labelling", campaign: string, quota: number, } | { "kind": "suite", subject: Subject, max_tests: number, };

/** What one student has done for one assignment. */
export type AssignmentWork = { assignment: Assignment, evidence: SubmittedWork,
/**
 * From 0 to 1. None while it is not known or not yet shown, and for work that is neither
 * begun nor due.
 */
share: number | null,
/** Whether it is part of the grade, which it is from its due date on. */
counts: boolean, };

/** The answer to a client that reports. */
export type AttendanceReply = {
/** The unfinished game in which the caller is to play. */
game: GameId | null, };

/** Why a player of a battle or melee gained or lost points. */
export type AwardReason = "survived" | "lived" | "killed" | "killed_on_arrival" | "claim_accepted" | "forfeited" | "refuted" | "wrong_claim";

/** The parts of a view that only a battle or melee has. */
export type BattleView = { started_at: Timestamp | null,
/** None before the start, and where the clock is off. */
ends_at: Timestamp | null,
/** Set once play is over. The game is finished when the referee is done too. */
ended_at: Timestamp | null,
/** None in a melee. */
teams: TeamScores | null,
/** The lines that the defenders' tests run, all together. */
coverage: Array<number>,
/** Every change of a score, oldest first. */
awards: Array<PointAward>,
/** The latest messages of the viewer's team, oldest first. A melee has one chat for all. */
chat: Array<ChatMessage>, };

/** How well a computer player plays. */
export type BotLevel = "novice" | "expert";

/** A game that wants a person to come to it. */
export type CallToGame = { game: GameId, kind: CallToGameKind, mode: GameMode,
/** The path of the class or the tournament that the game is part of. */
organiser: string | null,
/** In a duel. */
opponent: Player | null,
/** Whether the person has opened the game since it started. Always false for an offer. */
opened: boolean, };

/** Why a game wants a person. */
export type CallToGameKind = "lab" | "tournament" | "game" | "rematch_offer";

/** To the browser, on the socket that every page of a signed-in person keeps open. */
export type CallsToGamesMessage = { "type": "calls", calls: Array<CallToGame>, } | { "type": "heartbeat" };

/** What is left out stays as it was. */
export type CampaignChange = { name?: string, open?: boolean, confidence?: number, count_claims?: boolean, };

/** Why a request about a campaign is refused. */
export type CampaignError = { "code": "answer_in_play" } | { "code": "no_such_campaign" } | { "code": "no_such_mutant" } | { "code": "not_campaign_owner" } | { "code": "not_joined" } | { "code": "too_many_campaigns", limit: number, } | { "code": "too_many_mutants", count: number, limit: number, } | { "code": "too_many_games", limit: number, } | { "code": "campaign_not_open" } | { "code": "study_full" } | { "code": "worker_taken" } | { "code": "other_worker" } | { "code": "wrong_step" } | { "code": "not_answered" } | { "code": "item_not_opened" } | { "code": "bad_reply", question: string, } | { "code": "already_settled" } | { "code": "no_library" } | { "code": "game_not_finished" } | { "code": "nothing_to_label" };

/** The first hundred, and the caller. */
export type CampaignLeaderboard = { rows: Array<CampaignLeaderboardRow>, };

/** One participant's line in the leaderboard. */
export type CampaignLeaderboardRow = {
/** Equal points share a rank. */
rank: number, name: string, answered: number, points: CampaignPoints, is_me: boolean, };

/** The caller's campaigns. */
export type CampaignList = { may_create: boolean,
/** Those that the caller owns or has joined, the newest first. */
campaigns: Array<CampaignListEntry>, };

/** A campaign in the caller's list. */
export type CampaignListEntry = { id: string, name: CampaignText, created_at: number, status: CampaignStatus, is_study: boolean,
/** Whether the caller is its owner or the admin. */
is_manager: boolean, };

/** A mutant with its code and everyone's answers. */
export type CampaignMutantDetails = { language: Language, original: string, mutated: string, answers: Array<RaterAnswerHistory>, number: number, file: string, line: number, operator: string | null, removed: string, inserted: string, is_anchor: boolean, retired: boolean, verdict: MutantLabelVerdict, };

/** How a mutant counts in a report's mutation score. */
export type CampaignMutantStatus = "killed" | "alive" | "equivalent";

/** A mutant in the owner's list. */
export type CampaignMutantSummary = { number: number, file: string, line: number, operator: string | null, removed: string, inserted: string, is_anchor: boolean, retired: boolean, verdict: MutantLabelVerdict, };

/** The statistics of all mutants, or of those of one file or operator. */
export type CampaignMutantTotals = { name: string, mutants: number, killed: number, alive: number, equivalent: number,
/** Of those alive, the ones known to be killable. */
alive_killable: number,
/** Of the equivalent, the ones that rest on judgements alone. */
likely_equivalent: number,
/** Killed ÷ (all − equivalent). */
score: number | null,
/** Krippendorff's. */
alpha: number | null, answers: number, said_equivalent: number, said_killable: number, said_unsure: number, total_ms: number, mean_ms: number | null, median_ms: number | null,
/** The mean. */
difficulty: number | null,
/** The answers on mutants that are known to be equivalent. */
on_equivalent: number, right_on_equivalent: number, accuracy_on_equivalent: number | null, on_killable: number, right_on_killable: number, accuracy_on_killable: number | null, accuracy: number | null, };

/** A campaign's settings and counts, for its owner. */
export type CampaignOverview = { settings: CampaignSettings, source: "subjects" | "pasted" | "project" | "games" | "example", mutants: number, survivors: number,
/** Of the survivors. */
settled_by_referee: number, asked: number, anchors: number,
/** Of those asked. */
retired: number, participants: number, finished: number,
/** How many participants a study takes. */
places: number | null,
/** Without revisions. */
answers: number, claims: number, };

/** The points that one rater has earned in a campaign. */
export type CampaignPoints = {
/** For killing tests. */
kills: number,
/** For known mutants: right answers less wrong ones. */
checks: number,
/** For uncertainty removed. */
information: number, total: number, };

/** What the preparation of a campaign is doing. */
export type CampaignPrepStage = "gathering" | "refereeing";

/** How far the preparation of a campaign has come. */
export type CampaignPreparation = { stage: CampaignPrepStage,
/** The survivors that the referee has checked, of all. */
done: number, total: number, };

/** A table of a report that can be downloaded. */
export type CampaignReportTable = "summary" | "files" | "operators" | "mutants" | "people" | "answers" | "labels" | "revisions" | "conditions";

/** Which mutants a campaign asks about, and when it has enough answers. */
export type CampaignSettings = {
/** People get only what the referee left open, and the anchors. */
referee_first: boolean,
/** At which a mutant retires. */
confidence: number,
/** Claims from games count as evidence. */
count_claims: boolean,
/** The answers after which a person is done. In a study, the most mutants for each. */
quota: number | null,
/** Without it, each person gets a code of their own. */
completion_code: string | null, };

/** The settings that an owner asks for. Those left out get defaults. */
export type CampaignSettingsRequest = { referee_first?: boolean, confidence?: number, count_claims?: boolean, quota?: number, completion_code?: string, };

/** `tests` is a file of tests, whose survivors are taken. Default: the 200 newest tests of finished games. */
export type CampaignSource = { "kind": "subjects", subjects: Array<string>, operators?: string, tests?: string, } | { "kind": "pasted", source: string,
/** Default: `rust`. */
language?: Language, helpers?: Array<HelperFile>, operators?: string, tests?: string,
/** Further tests, one in each text, as `POST /seeds` offers them. */
seeds?: Array<string>, } | { "kind": "project", project: string, } | { "kind": "games", games: Array<string>, } | { "kind": "example",
/** Default: the admin's. */
language?: Language, };

/** Whether a campaign takes answers. */
export type CampaignStatus = "preparing" | "open" | "closed" | "failed";

/** One text for everyone, or one in each language. It is displayed in English. */
export type CampaignText = string | TranslatedText;

/** A campaign as the caller sees it. */
export type CampaignView = {
/** The owner's name. */
owner: string,
/** That of its first file. None while it is being prepared. */
language: Language | null, preparation: CampaignPreparation | null,
/** For a manager, why the preparation failed. */
failure: ErrorBody | null, study: StudyDesign | null, quota: number | null,
/** Whether it is a study that has no place left. */
is_full: boolean,
/** None for someone who has not joined. */
me: ParticipantProgress | null,
/** Only for a manager. */
overview: CampaignOverview | null, id: string, name: CampaignText, created_at: number, status: CampaignStatus, is_study: boolean,
/** Whether the caller is its owner or the admin. */
is_manager: boolean, };

/** A chat message in a battle or melee. */
export type ChatMessage = { at: Timestamp, seat: Seat, text: string, };

/** A chat message to send. */
export type ChatRequest = { text: string, };

/** The creator's request to turn the chat on or off. */
export type ChatToggleRequest = { on: boolean, };

/** A clock whose end is also the end of the chance to claim a mutant. */
export type ClaimCutoff = "defence" | "game";

/** The reason and the difficulty that a player may give with a claim. */
export type ClaimJustification = {
/** `never_reached`, `state_never_differs`, `difference_never_shows`, or free text. */
reason: string | null,
/** From 1 to 5. */
difficulty: number | null, };

/** How a claim ended. The first three all count as accepting. */
export type ClaimOutcome = "accepted" | "out_of_tries" | "out_of_time" | "refuted" | "void" | "killed" | "referred";

/** What is left out stays as it was. */
export type ClassChange = { name?: string,
/** Labs and assignments that exist keep theirs. */
language?: Language,
/** Whether students can join by code. To open it makes a new code. */
open?: boolean,
/** Each from 0 to 100. */
weights?: GradeParts<number>, };

/** One student's link to a class. */
export type ClassInvitation = { account: string, name: string,
/** On this site. None where it was mailed. */
path: string | null,
/** Whether it signs them in. Otherwise it is the class's page. */
signs_in: boolean, kind: StudentLinkKind,
/** What has become of the e-mail so far. The class's list of members has its later states. */
mail: DeliveryStatus | null, };

/** A request for links that bring students into a class. */
export type ClassInvitationRequest = {
/** Mail the links to those who have an address, instead of giving them. */
mail?: boolean,
/** Accounts. Default: all students. */
students?: Array<string>,
/** Give those of `students` who have forgotten their password a link to choose a new one. */
reset?: boolean, };

/** A class in the caller's list. */
export type ClassListEntry = { id: string, name: string,
/** Its members are offered this language first. */
language: Language,
/** The caller's. */
role: ClassRole, };

/** A member as the class's staff see them. */
export type ClassMemberEntry = { account: string,
/** These five are the roster's, where it has them. */
name: string, email: string | null, login: string | null, id: string | null, group: string | null,
/** The name as the grades and the lab show it: with a number, if it is not the first of its kind. */
distinct_name: string, role: ClassRole,
/** Whether they have the class's page or one of its games open. */
present: boolean,
/** Whether the latest roster has them. */
on_roster: boolean,
/** For a student who is not on it: the account of the row that looks like theirs. */
resembles: string | null,
/** The name and the address that their account goes by. */
account_name: string, account_email: string | null, email_verified: boolean,
/** Whether a roster made their account and nobody has signed in to it yet. */
unclaimed: boolean, has_password: boolean,
/** Whether the owner can give them a slip with which to choose a new password. */
can_reset: boolean,
/** What has become of the latest invitation that was mailed to them. */
mail: DeliveryStatus | null, };

/** Each can do what those before it can. */
export type ClassRole = "student" | "assistant" | "owner";

/** A class as one of its members sees it. */
export type ClassView = {
/** For staff, while it is open. */
code: string | null, weights: GradeParts<number>,
/** Whether the site can mail links. */
mails: boolean,
/** Whether the caller is a student whom the class's roster lacks, so that no grade goes back. */
left_out: boolean, id: string, name: string,
/** Its members are offered this language first. */
language: Language,
/** The caller's. */
role: ClassRole, };

/** From the browser, on a game's socket. */
export type ClientMessage = { "type": "move" } & MoveRequest | { "type": "trial", key: string, kind: TestOrMutant, source: string, };

/** Why a request of any kind is refused. */
export type CommonError = { "code": "bad_request", detail: string, } | { "code": "bad_request", detail: string, field: string, fault: FieldErrorKind, } | { "code": "not_found" } | { "code": "too_long", field: string, limit: number, } | { "code": "hidden_characters", field: string, } | { "code": "request_too_large", limit_kib: number, } | { "code": "rate_limited", per_minute: number, } | { "code": "busy" } | { "code": "stored_too_much" } | { "code": "not_zip" } | { "code": "too_many", limit: number, } | { "code": "out_of_range", field: string, min: number, max: number, } | { "code": "judge_fault" } | { "code": "storage_fault" } | { "code": "language_off", language: Language, } | { "code": "internal" };

/** The two values that a failed assertion compared. */
export type ComparedValues = { left: string, right: string,
/** Absent where the assertion was not found in the test's text. */
assertion?: FailedAssertion, };

/** One error of the compiler's, in the player's own text. */
export type CompilerDiagnostic = { position: Position | null, message: string,
/** As the compiler prints it, with the quoted line and its hints. */
rendered: string, };

/** The mean time and accuracy under one condition. */
export type ConditionStatistics = { condition: StudyCondition, answers: number, time_ms: MeanEstimate | null, accuracy: MeanEstimate | null, };

/** A way to judge fewer mutants, or to judge them sooner. */
export type CostTechnique = "full" | "major" | "selective" | "sample_half" | "sample_quarter" | "sample_tenth" | "first_to_last" | "different_operators" | "random_pairs" | "third_order" | "functional" | "flexible_weak" | "weak";

/** Why a request about a class is refused. */
export type CourseError = { "code": "no_such_class" } | { "code": "bad_class_code" } | { "code": "no_mail" } | { "code": "link_of_other_account" } | { "code": "not_staff" } | { "code": "not_class_owner" } | { "code": "bad_roster", detail: string, } | { "code": "preview_outdated" } | { "code": "not_two_students" } | { "code": "both_on_roster" } | { "code": "merged_away" } | { "code": "cannot_take_row" } | { "code": "owner_needs_password" } | { "code": "nobody_present" } | { "code": "lab_running" } | { "code": "lab_over" } | { "code": "past_due" } | { "code": "suite_full", limit: number, } | { "code": "still_grading" } | { "code": "owns_classes" };

/** The answer to a request to create a game. */
export type CreatedGame = { id: GameId,
/** Set where generated mutants were asked for. */
generated?: GameSeedingCounts, };

/** The form for signing in. */
export type Credentials = {
/** Or the sign-in name of an account without an address. */
email: string, password: string, };

/** What a player did about the decider's mutant. */
export type DeciderMove = { "answer": "killed" } | { "answer": "claimed" } & ClaimJustification | { "answer": "passed" } | { "answer": "out_of_time" };

/** One player's part in the decider. */
export type DeciderPlayerView = { done: boolean,
/** The viewer's own at once; the other's when the game is over. */
answer: DeciderMove | null, points: Points | null, };

/** A request to delete the caller's account. */
export type DeleteAccount = {
/** Unless the account has none. */
password?: string, };

/** What has become of an e-mail. A `detail` is what the mail server said, or why it was not reached. */
export type DeliveryStatus = { "state": "waiting" } | { "state": "retrying", detail: string, } | { "state": "sent" } | { "state": "failed", detail: string, } | { "state": "interrupted" };

/** The decider, as a viewer sees it. */
export type DuelDeciderView = { mutant: MutantId,
/** By seat. */
players: Array<DeciderPlayerView>, };

/** The offers to play a finished duel again. */
export type DuelRematchState = { offered_by: Array<Seat>,
/** The new game, once both have offered. */
game: GameId | null,
/** Whether a player's account is gone, so that there can be no rematch. */
closed: boolean, };

/** One round of a duel: an attack, and the defence against it. */
export type DuelRound = {
/** From 1. */
number: number, attacker: Seat, defender: Seat, started_at: Timestamp, mutant: MutantId | null, claim: EquivalenceClaim | null, ending: RoundEnding | null, ended_at: Timestamp | null,
/** None until the round has ended, and while its points wait for the referee. */
points: RoundPoints | null, correction: RefereeCorrection | null, };

/** How large an edit a mutant may be. */
export type EditStrictness = "free" | "fair" | "operator";

/** The first and the last line that a player may change, counted from 1. */
export type EditableLines = { first: number, last: number, };

/** A request to set one's e-mail address. */
export type EmailChange = { email: string,
/** Needed for another address than the present one, unless the account has no password. */
password?: string, };

/** A defender's claim that a mutant is equivalent. */
export type EquivalenceClaim = { claimed_at: Timestamp, end: ClaimOutcome | null,
/** `never_reached`, `state_never_differs`, `difference_never_shows`, or free text. */
reason: string | null,
/** From 1 to 5. */
difficulty: number | null, };

/** A person's answer to whether a mutant is equivalent. */
export type EquivalenceVote = "equivalent" | "killable" | "unsure";

/** The JSON body of an error. */
export type ErrorBody = TypedErrorBody;

/** The assertion that compared two values. It holds no text, since the test may be hidden. */
export type FailedAssertion = {
/** Where it starts and ends, in characters from the start of the failure's `test_line`. */
characters: [number, number],
/** Whether the left value is the expected one, and the right value the actual one. */
expects_left: boolean,
/** It wanted the two values to differ. */
negated: boolean, };

/** How a test failed, on a mutant or on the subject. */
export type FailedTestRun = { cause: FailureCause,
/** The message of the panic or the exception; empty where there was none. */
message: string,
/** The line of the test's own text at which it failed. */
test_line: number | null,
/** The two sides of a failed comparison. */
compared: ComparedValues | null,
/** The row of a parameterised test that failed, by the name that its framework gives it. */
row?: string, };

/** Why a test failed. */
export type FailureCause = "wrong_value" | "panic" | "missing_panic" | "stack_overflow" | "steps" | "memory" | "time" | "output" | "exit";

/** What is wrong with a typed value, where no other code says it. */
export type FieldErrorKind = "empty" | "not_one_line" | "not_a_date" | "not_an_identifier" | "repeated" | "starts_with_dash" | "needs_one_subject";

/** A hash of tokens, in hexadecimal: layout, comments and line ends do not change it. */
export type Fingerprint = string;

/** Why a game finished. */
export type FinishReason = "played" | "resigned" | "stopped" | "cancelled" | "void";

/** A task that has ended. */
export type FinishedTurn = { seat: Seat, kind: PlayerTaskKind, round: number | null,
/** Set in a battle or melee. */
mutant: MutantId | null, opened_at: Timestamp, closed_at: Timestamp,
/** The time charged to the player. */
spent_ms: Millis,
/** The time with the task in view, as the browser reported it. */
active_ms: Millis | null, ended_by: TurnEndedBy, };

/** Why a request about a game is refused, apart from the rules. */
export type GameError = { "code": "no_such_game" } | { "code": "not_creator" } | { "code": "too_many_seeds", tests: number, mutants: number, } | { "code": "too_few_generated", available: number, } | { "code": "repeated_seed" } | { "code": "too_many_messages", per_minute: number, } | { "code": "too_many_open_games", limit: number, } | { "code": "too_many_computer_players", limit: number, };

/** A game's unguessable address, which is also its invitation. */
export type GameId = string;

/** A generated mutant that a suite misses, and why. */
export type GameMissedMutant = {
/** The whole mutated file. */
source: string, miss: MissReason, id: string, operator: Operator, line: number, column: number, original: string, replacement: string, };

/** A duel has two players, a battle two teams, and in a melee everyone plays for themselves. */
export type GameMode = "duel" | "battle" | "melee";

/** What a game is waiting for now. */
export type GamePhase = "waiting" | "attack" | "defend" | "answer" | "battle" | "settling" | "decider" | "finished";

/** How each player's suite does against all generated mutants, once the game is over. */
export type GameReport = { suites: Array<PostGameSuiteReport>,
/** The subject has so many mutants that the figures are of an even spread of them. */
is_sample: boolean, };

/** How a game finished, and who won. */
export type GameResult = { reason: FinishReason,
/** None for a draw, for a game that never started or is void, and for a battle. */
winner: Seat | null,
/** The winner of a battle. */
team: Team | null,
/** After a draw, who spent less time defending: the winner where one is needed. */
tiebreak: Seat | null, finished_at: Timestamp, };

/** How many generated mutants a new game was seeded with. */
export type GameSeedingCounts = { asked: number,
/** Less than `asked` where no more survive the seeded tests and can be settled. */
added: number, };

/** The limits and clocks of one game. */
export type GameSettings = { rounds: number, strictness: EditStrictness,
/** How often one test may call the subject. */
max_calls: number,
/** How long a live mutant's diff is hidden from the defender. */
reveal_seconds: number,
/** Whether attackers see all tests. */
show_tests: boolean, decider: boolean,
/** For each clock, 0 means that it is off. */
attack_seconds: number, defend_seconds: number, answer_seconds: number,
/** The length of a battle or melee. */
minutes: number,
/** Whether the chat of a battle or melee is on. The host can change this during the game. */
chat: boolean, };

/** Settings as asked for: whatever is absent comes from the preset. */
export type GameSettingsRequest = { preset?: SettingsPreset, rounds?: number, strictness?: EditStrictness, max_calls?: number, reveal_seconds?: number, show_tests?: boolean, decider?: boolean, attack_seconds?: number, defend_seconds?: number, answer_seconds?: number, minutes?: number, chat?: boolean, };

/** Whether a game has started, and whether it has finished. */
export type GameStatus = "waiting" | "playing" | "finished";

/** A game as a line in a list. */
export type GameSummary = { id: GameId, mode: GameMode, status: GameStatus,
/** None for a game that was last changed by version 0.1.0. */
creator: PlayerId | null,
/** A shipped subject's id. */
subject: string | null, language: Language, title: string, players: Array<PlayerWithScore>,
/** How many rounds have started, out of `rounds`. */
round: number, rounds: number, created_at: Timestamp,
/** When the clock ends a battle or melee. */
ends_at: Timestamp | null, result: GameResult | null, };

/** All that one viewer may know about a game. Once it is finished, this is also its replay. */
export type GameView = { id: GameId, mode: GameMode, status: GameStatus, phase: GamePhase,
/** The last event that this view includes. */
seq: number,
/** The server's clock, against which deadlines are read. */
now: Timestamp,
/** The host of a battle or melee, who need not play. */
creator: PlayerId,
/** The path of the class or the tournament that it is part of. */
organiser: string | null,
/** While it is paused, deadlines are read against this. */
paused_at: Timestamp | null, settings: GameSettings, subject: Subject,
/** The viewer's seat; none for a spectator. */
you: Seat | null, players: Array<PlayerView>,
/** The number of the round being played. */
round: number | null,
/** A duel's mutant in play. */
mutant: MutantId | null,
/**
 * Whose turn it is. In the decider a player sees only their own task, and in a battle or
 * melee the oldest claim that they have to answer.
 */
task: PlayerTaskView | null, moves: AllowedMoves,
/** How many tests the viewer may still add before their next defence. */
spare_tests: number, rounds: Array<DuelRound>,
/** Every task that has ended, with the time spent on it. */
turns: Array<FinishedTurn>, mutants: Array<MutantView>, tests: Array<TestView>, decider: DuelDeciderView | null,
/** Set for a battle or melee. */
battle: BattleView | null, result: GameResult | null, rematch: DuelRematchState, };

/** A mutant that an operator made, as pages show it. */
export type GeneratedMutant = { id: string, operator: Operator, line: number, column: number, original: string, replacement: string, };

/** A type parameter or a const parameter. Lifetimes are left out. */
export type GenericParameter = { name: string,
/** With those of the `where` clause. */
bounds: Array<TraitBound>,
/** The type of a const parameter. */
constant: ApiType | null, };

/** An answer as it is recorded. */
export type GivenAnswer = { call: EquivalenceVote, difficulty: number | null, reason: string | null,
/** The time on this mutant up to this answer, over all visits. */
active_ms: number, at: number,
/** It was given by a test that killed the mutant. */
by_test: boolean, };

/** One value for each of the four parts of a grade. */
export type GradeParts<T> = { suite: T, puzzles: T, labels: T, participation: T, };

/** One student's line in the gradebook. */
export type GradeRow = { account: string, name: string,
/** Whether the file of grades lacks them, because the latest roster does. */
left_out: boolean,
/** None for a part of which nothing is due yet, or whose result is not known yet. */
parts: GradeParts<number | null>,
/** The weighted mean of the parts that there are. */
total: number | null, };

/** The grades of a whole class. */
export type Gradebook = {
/** Set while suites are being run. Ask again until it is gone. */
grading: GradingProgress | null, students: Array<GradeRow>, assignments: Array<AssignmentStatistics>, };

/** How many of a class's solo suites have been run. */
export type GradingProgress = {
/** Suites. There are none while the pool is being settled. */
done: number, total: number,
/** The last try failed, and the next request tries again. */
failed: boolean, };

/** Why the site is not healthy. */
export type HealthError = { "code": "no_worker" } | { "code": "disk_full" };

/** A further file that a subject needs. It is shown, and never mutated. */
export type HelperFile = {
/** Such as `Node.java`. */
name: string, source: string, };

/** Offsets count UTF-16 units of the original. */
export type HighlightedEdit = { from: number, to: number, insert: string, };

/** Why the web server itself refuses a request. */
export type HttpError = { "code": "method_not_allowed" } | { "code": "too_many_newcomers" } | { "code": "cross_site" };

/** Why an import is refused, or one of its files is left out. */
export type ImportError = { "code": "no_class_file" } | { "code": "too_many_imported_files", limit: number, } | { "code": "not_java_file" } | { "code": "unreadable_text", line: number, } | { "code": "declares_no_class" } | { "code": "dependency_is_subject" } | { "code": "repeated_dependency" };

/** The library's new subject, how much is kept with it, and what is not. */
export type ImportedClass = { helpers: number, mutants: number, tests: number,
/** In the order of the files' names. */
left_out: Array<LeftOutFile>,
/** It stands where a shipped subject's or a chapter's id does, in labs, assignments and tournaments. */
id: string, name: string, created_at: number,
/** None for puzzles in several languages. */
language: Language | null,
/** None for a subject. */
chapters: Array<PuzzleChapter> | null, };

/** An instructor as a line in the admin's list. */
export type InstructorListEntry = { name: string, email: string, };

/** A subject of a library, with a preview of its mutants. */
export type InstructorSubject = { subject: Subject,
/** The names of the tests that seed its battles and melees. */
seeds: Array<string>,
/** The instructor's own mutants. */
mutants: Array<LibraryMutantRow>, preview: SubjectMutantsPreview, };

/** What is wrong with a text, where that needs the words of Java to say. */
export type JavaSourceError = { "code": "unicode_escape", escape: string, } | { "code": "outside_class" } | { "code": "nothing_to_call" } | { "code": "reserved_package", name: string, } | { "code": "no_test_method" } | { "code": "test_never_runs" } | { "code": "test_method_signature", name: string, } | { "code": "class_name_taken", name: string, } | { "code": "adds_member" } | { "code": "unlisted_member", name: string, } | { "code": "extends_subject", name: string, } | { "code": "foreign_method_source" } | { "code": "loses_declaration", declaration: string, };

/** How many jobs are waiting, and how many are running. */
export type JobCounts = { waiting: number, running: number, };

/** A request to join a campaign. */
export type JoinCampaignRequest = {
/** One's id on a crowd platform. */
worker?: string, };

/** A request to join the class that has this code. */
export type JoinClassRequest = { code: string, };

/** A request to take a seat in a game. */
export type JoinRequest = { team?: Team, };

/** How hard a mutant is to kill. */
export type KillDifficulty = "easy" | "hard" | "equivalent" | "unknown";

/** What each test does to each mutant. */
export type KillMatrix = { tests: Array<PublicSubjectTest>,
/**
 * A row per mutant and a character per test: `K` killed, `s` survived, `.` not reached,
 * `?` withheld.
 */
rows: Array<string>, };

/** What one test did to one mutant. */
export type KillOutcome = { "status": "not_reached" } | { "status": "survived" } | { "status": "killed" } & FailedTestRun;

/** What a class's staff can do to a running lab. */
export type LabAction = { "order": "pause" } | { "order": "resume" } | { "order": "extend", minutes: number, } | { "order": "rematch" } | { "order": "end" } | { "order": "remove", student: string, } | { "order": "move", student: string, game?: GameId, team?: Team, };

/** What a class's staff see of its lab. */
export type LabMonitorView = { now: Timestamp,
/** None while no lab is running. */
lab: RunningLab | null, students: Array<LabStudent>,
/** The games of the latest lab that has ended. */
last_games: Array<GameId>, };

/** Where a student plays in a lab, and whether they need help. */
export type LabStudent = { account: string, name: string, present: boolean, game: GameId | null, removed: boolean,
/** How long they have tried nothing while they could have, once that is three minutes. */
idle_ms: Millis | null,
/** Their refused moves and trial runs in a row, once those are three, and the last one's kind. */
stuck: [number, RefusalKind] | null, };

/** The statistics of a campaign, or of a set of games. */
export type LabelReport = {
/** The campaign's. None for a report on games. */
name: CampaignText | null, games: number, summary: CampaignMutantTotals, files: Array<CampaignMutantTotals>,
/** The one without a name holds the mutants that players wrote. */
operators: Array<CampaignMutantTotals>, mutants: Array<MutantAnswerStatistics>, people: Array<RaterStatistics>,
/** Numbers of mutants, the most disputed first. */
disputed: Array<number>, times: Array<AnswerTimeBin>,
/** How many answers gave each difficulty, from 1 to 5. */
difficulties: Array<number>,
/** What was said in games about a campaign's mutants. */
claims: AnswerStatistics | null, comparison: ResultsByCondition | null, tables: Array<CampaignReportTable>, };

/** What a label rests on. */
export type LabelSource = "suite" | "player_test" | "referee_test" | "participant_test" | "proof" | "argument" | "model_argument" | "judgements";

/** Over first answers. */
export type LabellingAccuracy = { answered: number,
/** Those on mutants that a test, a proof or an argument has settled. */
known: number, right: number, };

/** A mutant in a participant's list. */
export type LabellingItem = { number: number, file: string,
/** None under the condition `plain`. */
line: number | null, condition: StudyCondition, state: ParticipantItemState, call: EquivalenceVote | null, };

/** A mutant with its code, and the participant's own work on it. */
export type LabellingItemView = { language: Language, helpers: Array<HelperFile>, original: string, mutated: string,
/** None under the condition `plain`. */
change: HighlightedEdit | null,
/** A subject's. */
api: PublicApi | null,
/** False for a project's file outside a library, which no killing test could call. */
may_test: boolean,
/** The start of a test for a project. */
template: string | null,
/** So far. */
active_ms: number,
/** One's own answers, the oldest first. */
history: Array<GivenAnswer>,
/** One's own latest. */
test: RaterTest | null, may_reveal: boolean, number: number, file: string,
/** None under the condition `plain`. */
line: number | null, condition: StudyCondition, state: ParticipantItemState, call: EquivalenceVote | null, };

/** What has changed on that page after an answer, a skip or a test. */
export type LabellingPageChanges = { item: LabellingItemView, queue: Array<number>, me: ParticipantProgress,
/** A further block has opened. */
board_changed: boolean, };

/** The page on which a participant labels mutants. */
export type LabellingView = {
/** In the order for previous and next. In a study, this person's own, block by block. */
items: Array<LabellingItem>,
/** The next mutant to answer, and the one after it. */
queue: Array<number>, me: ParticipantProgress, can_answer: boolean, };

/** The programming language of a subject, its mutants and its tests. */
export type Language = "rust" | "java";

/** A language, and whether the site can play it. */
export type LanguageEntry = { language: Language, on: boolean,
/** What the admin must install, where it is off. */
install: string | null, };

/** The refusals that only one language has, for the types of the front end. */
export type LanguageSourceError = RustSourceError | JavaSourceError;

/** People only, best first. */
export type Leaderboard = {
/** Only those who have met three different opponents in rated duels. */
by_rating: Array<LeaderboardEntry>, by_achievements: Array<LeaderboardEntry>, };

/** One person's line on the leaderboard. */
export type LeaderboardEntry = { id: PlayerId, name: string, rating: number, provisional: boolean, achievements: number, };

/** A file, or one test in it, that is not kept. */
export type LeftOutFile = {
/** Such as `tests.zip/01/TestStack.java`. */
file: string,
/** Where the file has several tests: which one, counted from 1. */
test: number | null,
/** Its position is one in that file. */
reason: ErrorBody, };

/** A subject or an upload of puzzles, in an instructor's list. */
export type LibraryEntry = {
/** It stands where a shipped subject's or a chapter's id does, in labs, assignments and tournaments. */
id: string, name: string, created_at: number,
/** None for puzzles in several languages. */
language: Language | null,
/** None for a subject. */
chapters: Array<PuzzleChapter> | null, };

/** A mutant that is kept with a subject. */
export type LibraryMutantRow = {
/** Whether battles and melees start with it: the tests miss it, and the referee has settled it. */
starts_games: boolean, line: number,
/** None for one that a person wrote. */
operator: string | null, original: string, replacement: string, };

/** How a match was decided. */
export type MatchEndReason = "played" | "tiebreak" | "bye" | "no_show" | "ruled";

/** To the browser, on the lobby's socket. Being connected is what waiting means. */
export type MatchmakingMessage = { "type": "waiting", others: number, } | { "type": "paired", game: GameId, } | { "type": "refused", problem: ErrorBody, } | { "type": "heartbeat" };

/** A mean over people, with its 95 % interval where there are at least two and they differ. */
export type MeanEstimate = { people: number, mean: number, low: number | null, high: number | null, };

/** A request to give a member another role. */
export type MemberRoleChange = { role: ClassRole, };

/** Two accounts that the class's owner says are one student. */
export type MergeStudentsRequest = {
/** The account that stays in the class. If nobody has signed in to it, the other one stays. */
keep: string, other: string, };

/** A length of time in milliseconds. */
export type Millis = number;

/**
 * Why a test missed a mutant: the first of reach, infect and propagate that failed.
 *
 * The order is how far the test got, so a suite's miss is the greatest of its tests'.
 */
export type MissReason = "not_reached" | "not_infected" | "reached" | "not_propagated";

/** Which move a player makes, without its content. */
export type MoveKind = "mutant" | "test" | "claim" | "accept" | "refute" | "pass" | "resign";

/** The answer to a move that has been judged and stored. */
export type MoveReceipt = {
/** The last event that the move caused. */
seq: number,
/** The mutant that the move added or concerned. */
mutant: MutantId | null, test: TestId | null,
/** What the suite did to the new mutant, or the new test to `mutant`. */
outcome: KillOutcome | null,
/** The mutants that the new test killed. */
killed: Array<MutantId>,
/** Set where the move ended the round, or took `mutant` out of play. */
ending: RoundEnding | null, };

/** A move in a game, as the player sends it. */
export type MoveRequest = {
/** Chosen by the client. The same key again gives the first answer and changes nothing. */
key: string, kind: MoveKind,
/** The whole mutated file, or the test. */
source?: string,
/** What a claim, or its answer, is about. Implied in a duel. */
mutant?: MutantId,
/** If given, the move is refused once this round has ended. `resign` in round 0 only cancels. */
round?: number,
/** What a duel's `test` is sent as. Default: what it would be when it arrives. */
purpose?: TestPurpose,
/** The time with the task in view since it opened. */
active_ms?: Millis,
/** For a claim: `never_reached`, `state_never_differs`, `difference_never_shows`, or free text. */
reason?: string,
/** For a claim: from 1 to 5. */
difficulty?: number, };

/** The statistics of the answers on one mutant. */
export type MutantAnswerStatistics = {
/** 0 where all agree, 1 for an even split. */
dispute: number,
/** From 1. */
number: number,
/** Its fingerprint, as in `export`. */
mutant: string, file: string, line: number, operator: string | null, removed: string, inserted: string, fate: CampaignMutantStatus, label: MutantLabel, grounds: LabelSource | null,
/** That it is equivalent. */
probability: number | null, is_anchor: boolean, answers: number, said_equivalent: number, said_killable: number, said_unsure: number, total_ms: number, mean_ms: number | null, median_ms: number | null,
/** The mean. */
difficulty: number | null,
/** The answers on mutants that are known to be equivalent. */
on_equivalent: number, right_on_equivalent: number, accuracy_on_equivalent: number | null, on_killable: number, right_on_killable: number, accuracy_on_killable: number | null, accuracy: number | null, };

/** The counts of one file or one operator. */
export type MutantCountRow = { name: string, total: number, killed: number, timeout: number, survived: number, not_reached: number, equivalent: number, invalid: number, inactive: number, skipped: number,
/**
 * Killed and timed out ÷ those, the living and the skipped. There is none where no mutant is
 * killed or living.
 */
score: number | null, };

/** Counts a game's mutants from 1. */
export type MutantId = number;

/** What is known about whether a mutant is equivalent. The weakest label comes first. */
export type MutantLabel = "open" | "likely_killable" | "likely_equivalent" | "adjudicated_killable" | "adjudicated_equivalent" | "timeout" | "equivalent" | "killable";

/** A mutant's label, and what it rests on. */
export type MutantLabelVerdict = { label: MutantLabel, grounds: LabelSource | null,
/** That it is equivalent. */
probability: number, method: RefereeMethod | null,
/** The source of a test that kills it, or the name of a project's own. */
test: string | null, argument: CampaignText | null,
/** How many people gave each answer. */
equivalent: number, killable: number, unsure: number,
/** In games. */
claims: number, };

/** A mutant's course in a battle or melee, and what the viewer may do about it. */
export type MutantLifecycleView = {
/** While a claim is open: by when its attacker must answer, unless that clock is off. */
deadline: Timestamp | null,
/** While a claim is open: the attacker's tests left to refute it. */
tries_left: number | null,
/** Null where the viewer may claim it now, else the reason. */
cannot_claim: RuleError | null,
/** The same for accepting or refuting its claim. */
cannot_answer: RuleError | null, arrived_at: Timestamp,
/** The points that its attacker has earned with it so far. */
earned: Points,
/** When it earns its next point; none once it earns no more. */
next_point_at: Timestamp | null, claimer: Seat | null, claim: EquivalenceClaim | null,
/** None while it is in play. A survivor leaves when the game ends. */
ending: RoundEnding | null, left_at: Timestamp | null,
/** Whether it has left play, and its points wait for the referee. */
awaits_referee: boolean, correction: RefereeCorrection | null, };

/** What a fair mutant may not have more of. */
export type MutantLimitedConstruct = "branches" | "loops" | "comparisons" | "connectives" | "macro_calls" | "hash_codes";

/** One of the first-order mutants in a higher-order one. */
export type MutantPart = { id: string, operator: Operator, line: number, };

/** How many mutants were drawn at random, and from how many. */
export type MutantSample = { drawn: number,
/** The mutants that it was drawn from. */
population: number, seed: number,
/** With 95 % confidence, the score of them all lies from the first to the second. */
interval: [number, number] | null, };

/** Whether a mutant is in play, and if not, how it left. */
export type MutantStatus = "live" | "claimed" | "killed" | "survived" | "accepted";

/** A mutant, without what is hidden from the viewer. */
export type MutantView = { id: MutantId,
/** None for the decider's, and for one that the host seeded. */
author: Seat | null, round: number | null, status: MutantStatus, line: number, last_line: number,
/** The whole mutated file; none while it is hidden from the viewer. */
source: string | null,
/** When the defender will see the diff, while they do not. */
reveal_at: Timestamp | null, killed_by: TestId | null,
/**
 * What the tests that the viewer may see did to it, oldest first. A battle or melee lists only
 * the kill, refutations, and the viewer's latest test if that reached it.
 */
meetings: Array<TestOnMutant>,
/** Why the defender's suite misses it. None where it does not, or the diff is hidden. */
miss: MissReason | null,
/** The referee's finding, sealed while the mutant is in play. */
finding: RefereeFinding | null,
/** There is a finding, but it is not shown while this mutant is in play in another game. */
finding_withheld: boolean,
/** What the finding did to its ending. */
correction: RefereeCorrection | null,
/** The points rest on a proof that a later referee could not repeat. `finding` is the later one's. */
proof_withdrawn: boolean,
/** Set in a battle or melee. */
life: MutantLifecycleView | null, };

/** The form for signing up. */
export type NewAccount = {
/** Where signing up needs one. */
code?: string, name: string, email: string, password: string, };

/** A participant's answer on whether a mutant is equivalent. */
export type NewAnswer = { call: EquivalenceVote,
/** From 1 to 5. */
difficulty?: number, reason?: string,
/** The time on this mutant so far, over all visits. Default: the server's interval. */
active_ms?: number, };

/** A request to add an assignment. */
export type NewAssignment = { name: string, due_at: number, task: NewAssignmentTask, };

/** A chapter or a subject is a shipped one, or from the caller's library. */
export type NewAssignmentTask = { "kind": "puzzles", chapters: Array<string>, } | { "kind": "games", count: number, } | { "kind": "labelling", campaign: string, quota: number, } | { "kind": "suite", subject: string, max_tests: number, };

/** A request to create a campaign. */
export type NewCampaign = {
/** Default: that of the source. */
name?: string, source: CampaignSource, settings?: CampaignSettingsRequest, study?: StudyDesignRequest,
/** For the choice of anchors and the order of a study's mutants. */
seed?: number, };

/** The owner's decision on whether a mutant is equivalent. */
export type NewCampaignRuling = { equivalent: boolean, argument: string, };

/** A request to create a class. */
export type NewClass = { name: string,
/** Default: the admin's. */
language?: Language, };

/** A request to create a game. */
export type NewGame = { mode: GameMode,
/** The id of a shipped subject, or of one in the caller's library. Give this or `source`. */
subject?: string, source?: string,
/** Of `source`. Default: `rust`. */
language?: Language,
/** Further files that `source` needs. They are shown, and never mutated. */
helpers?: Array<HelperFile>, settings?: GameSettingsRequest,
/** Whether the creator takes a seat, as an attacker. Default: true. */
play?: boolean,
/** Whether strangers find it among the games to join and watch. Default: false. */
public?: boolean, seeds?: SeededTestsAndMutants, };

/** A request to import a project from a git URL. */
export type NewGitProject = {
/** An https URL, with `#branch` or `#tag` at its end where one is wanted. */
git: string, options?: ProjectOptions, };

/** A request to play under a name, without an account. */
export type NewGuest = { name: string,
/** Where signing up needs one. */
code?: string, };

/** A request to start a lab. */
export type NewLab = {
/** A shipped subject, or one from the caller's library. */
subject: string, mode: GameMode,
/** The preset is `beginner` unless it is given. */
settings?: GameSettingsRequest, teams?: TeamGrouping,
/** The most players in a battle or melee. Default: 6. */
size?: number,
/** Seats the absent too. */
everyone?: boolean, };

/** A request to add a subject to the caller's library. */
export type NewLibrarySubject = { source: string,
/** Of `source`. Default: `rust`. */
language?: Language,
/** Further files that `source` needs. They are shown, and never mutated. */
helpers?: Array<HelperFile>,
/** Default: the start of its doc comment, or else in Java its class's name. */
name?: string,
/** One test in each text. They seed the battles and melees on this subject. */
tests?: Array<string>,
/** Whole mutated files. They join the pool of assignments, and those that the tests miss seed games. */
mutants?: Array<string>,
/** Leaves out a test or a mutant that is refused, and adds the rest. Default: false. */
skip_refused?: boolean, };

/** A request to add a test to a solo suite. */
export type NewSuiteTest = { source: string,
/** Chosen by the client. The key of the test just added again gives the suite as it is. */
key?: string, };

/** A request to create a tournament. */
export type NewTournament = { name: string, format: TournamentFormat,
/** Shipped ones, or from the caller's library. The rounds take them in turn. */
subjects?: Array<string>,
/** Of the default subjects. Default: the admin's. */
language?: Language,
/** Of each duel. Default: two rounds, and the decider. */
settings?: GameSettingsRequest, rounds?: number, break_seconds?: number,
/** Default: 120. */
grace_seconds?: number,
/** Default: 20. */
round_minutes?: number, };

/** A mutant, and how many suites fail to kill it. */
export type OftenMissedMutant = { suites: number, line: number,
/** None for one that a person wrote. */
operator: string | null, original: string, replacement: string, };

/** A mutation operator: one rule for making mutants. */
export type Operator = "AOR" | "LOR" | "COR" | "ROR" | "SOR" | "ORU" | "LVR" | "EVR" | "STD" | "RANGE" | "ARM" | "GUARD" | "JUMP" | "METHOD" | "BODY" | "ABS" | "UOI" | "VAR" | "BOMB";

/** A named set of mutation operators. */
export type OperatorPreset = { name: string, operators: Array<Operator>, };

/** Which tokens of a language can stand in for each other. */
export type OperatorTables = {
/** Each symbol or keyword can be replaced by the others of its family. */
families: Array<Array<string>>,
/** Library methods that are each other's counterpart. */
method_pairs: Array<[string, string]>, };

/** An account as its owner sees it. */
export type OwnAccount = { id: PlayerId, name: string,
/** None for a guest, and for a student whose roster has none. */
email: string | null,
/** Whether they have used a link that was mailed to `email`. */
email_verified: boolean,
/** What they can type in place of an address, if they had none when they set a password. */
sign_in_name: string | null, guest: boolean, has_password: boolean, admin: boolean,
/** Whether they can make classes and tournaments. */
teaches: boolean,
/** Whether they agree to research use; none until they have said. */
research: boolean | null, rating: number, };

/** A participant in the owner's list. */
export type ParticipantEntry = { number: number, name: string, pseudonym: string, worker: string | null,
/** In a study, from 1. */
group: number | null, joined_at: number, step: ParticipantStep, answered: number,
/** Once they have been given it. */
completion_code: string | null, };

/** What a participant has done with a mutant. */
export type ParticipantItemState = "unseen" | "done" | "skipped";

/** How far a participant has come. */
export type ParticipantProgress = { step: ParticipantStep, answered: number,
/** How many to answer, where that is fixed. */
target: number | null,
/** None in a study. */
points: CampaignPoints | null,
/** For someone who is done, unless nothing was left to judge when they came. */
completion_code: string | null,
/** The id on a crowd platform under which they take part. */
worker: string | null, };

/** What a participant has to do next. */
export type ParticipantStep = "consent" | "before" | "bench" | "after" | "done" | "released";

/** What has come of a participant's test. */
export type ParticipantTestState = "running" | "killed" | "timeout" | "survived" | "refused";

/** A request to set one's password. */
export type PasswordChange = {
/** Unless the account has none yet. */
current?: string, password: string, };

/** A request for an e-mail with a link that resets the password. */
export type PasswordResetRequest = { email: string, };

/** A game as a line in a person's profile. */
export type PlayedGame = {
/** None where they only host it. */
seat: Seat | null,
/** None where they only host it, and for a game that is not over or never began. */
outcome: PlayerGameOutcome | null,
/** Set where the game changed the rating. */
rating: RatingChange | null, id: GameId, mode: GameMode, status: GameStatus,
/** None for a game that was last changed by version 0.1.0. */
creator: PlayerId | null,
/** A shipped subject's id. */
subject: string | null, language: Language, title: string, players: Array<PlayerWithScore>,
/** How many rounds have started, out of `rounds`. */
round: number, rounds: number, created_at: Timestamp,
/** When the clock ends a battle or melee. */
ends_at: Timestamp | null, result: GameResult | null, };

/** A person or a computer player. */
export type Player = { id: PlayerId, name: string,
/** Set for a computer player. */
bot: BotLevel | null,
/** A person's rating when they joined. */
rating: number | null, };

/** How a game ended for one player. */
export type PlayerGameOutcome = "won" | "drawn" | "lost";

/** A person's account, or one computer player in one game. */
export type PlayerId = string;

/** A person's rating, games and achievements. */
export type PlayerProfile = { id: PlayerId, name: string, guest: boolean, rating: number,
/** Whether too few games stand behind the rating to trust it. */
provisional: boolean,
/** The same with battles and melees. */
all_modes: WinLossRecord,
/** Newest first. Other people see only the public games. */
games: Array<PlayedGame>,
/** All that there are, earned or not. */
achievements: Array<AchievementBadge>, wins: number, draws: number, losses: number, };

/** What a player is asked to do: attack, defend, answer a claim, or play the decider. */
export type PlayerTaskKind = "attack" | "defend" | "answer" | "decide";

/** A task, as a viewer sees it. */
export type PlayerTaskView = { seat: Seat, kind: PlayerTaskKind,
/** Set in a battle or melee. */
mutant: MutantId | null, opened_at: Timestamp,
/** None where the clock is off. */
deadline: Timestamp | null,
/** Tests left to try on the mutant; none during an attack. */
tries_left: number | null, };

/** A player, with their seat and score. */
export type PlayerView = { seat: Seat, team: Team,
/** Whether they have left a battle or melee. */
left: boolean,
/** Whether they have yet to open a duel that has started. Its clocks wait for them. */
called: boolean, score: Points,
/** In a battle, like `coverage`, of their own share of the suite. */
suite_size: number,
/** The lines of the subject that their suite runs. */
coverage: Array<number>, id: PlayerId, name: string,
/** Set for a computer player. */
bot: BotLevel | null,
/** A person's rating when they joined. */
rating: number | null, };

/** A player and their score, in a list of games. */
export type PlayerWithScore = { team: Team,
/** Whether they have left a battle or melee. */
left: boolean, score: Points, id: PlayerId, name: string,
/** Set for a computer player. */
bot: BotLevel | null,
/** A person's rating when they joined. */
rating: number | null, };

/** A change of a score in a battle or melee. */
export type PointAward = { at: Timestamp, seat: Seat, points: Points, reason: AwardReason, mutant: MutantId, };

/** A score in a game, or a change of one. */
export type Points = number;

/** A place in a text. Both count from 1, and columns count characters. */
export type Position = { line: number, column: number, };

/** How one suite does against the generated mutants. */
export type PostGameSuiteReport = {
/** None for the whole suite of a battle. */
seat: Seat | null, tests: number, mutants: number, killed: number,
/**
 * The first few that it misses, but for those that are proved equivalent, and those on a line
 * where another game has a mutant in play.
 */
missed: Array<GameMissedMutant>, };

/** Why a request about a project is refused. */
export type ProjectError = { "code": "no_such_project" } | { "code": "may_not_import" } | { "code": "not_project_owner" } | { "code": "too_many_projects", limit: number, } | { "code": "too_many_analyses", limit: number, } | { "code": "analysis_running" } | { "code": "no_report" } | { "code": "upload_too_large", limit_mib: number, } | { "code": "not_https" } | { "code": "private_address", host: string, } | { "code": "project_changed" } | { "code": "test_not_run", detail: string, };

/** A test that failed on a mutant. */
export type ProjectKill = { test: string, level: TestLevel, ending: ProjectTestFailure, };

/** The caller's projects, and what the form for a new one offers. */
export type ProjectList = { may_import: boolean,
/** Whether the end of an analysis is told by e-mail too. */
mails: boolean, upload_mib: number, operator_sets: Array<OperatorPreset>,
/** The newest first. For the admin, everyone else's that run or wait follow. */
projects: Array<ProjectListEntry>, };

/** A project in the caller's list. */
export type ProjectListEntry = { id: string, name: string, created_at: number,
/** Whether the caller owns it and has not yet had the notice of its end. */
unseen: boolean,
/** Exactly one of `queue` and `end` is set. */
queue: AnalysisQueuePosition | null, end: AnalysisOutcome | null, };

/** One mutant of a project, with its verdict. */
export type ProjectMutant = { id: string, file: string, operator: Operator,
/** Where `original` starts. */
line: number, column: number, original: string, replacement: string, status: ProjectMutantStatus, kills: Array<ProjectKill>,
/** Indices into the list of tests. Every test reaches a mutant that acts while compiling. */
reached_by: Array<number>,
/** For a survivor, how many other places in the code it made run more or less often. */
impact: number | null,
/** A survivor with the same optimised code. */
duplicate_of: string | null,
/** The compiler's error, for a mutant that is invalid or that breaks the build of a test. */
reason: string | null,
/** The parts of a higher-order mutant. Its operator and place are those of the first part. */
parts?: Array<MutantPart>, };

/** The verdict on a project's mutant. */
export type ProjectMutantStatus = "killed" | "timeout" | "survived" | "not_reached" | "equivalent" | "invalid" | "inactive" | "skipped";

/** Lists have commas between their names. */
export type ProjectOptions = {
/** Operators and sets. Default: the set `default`. */
operators?: string,
/** Default: every package. */
packages?: string, features?: string,
/** Default: true. */
doctests?: boolean,
/** Goes on without the tests that fail before any mutation. */
skip_failing?: boolean,
/** Runs every test that reaches a mutant, and not only until one kills it. */
full_matrix?: boolean,
/** Of the e-mail: `en` or `pt-BR`. */
language?: string, };

/** The summary of an analysis, and its surviving mutants. */
export type ProjectReport = { summary: AnalysisSummary,
/** The first 500, by impact and without duplicates. Those that no test reaches come last. */
survivors: Array<ProjectMutant>,
/** How many there are in all. */
alive: number, };

/** What is analysed, and how. */
export type ProjectSetup = {
/** None for a zip file. */
git: string | null, options: ProjectOptions,
/** A further file of integration tests, or nothing. */
tests: string, };

/** One file of a project, with its mutants. */
export type ProjectSourceFile = { path: string, text: string, mutants: Array<ProjectMutant>, };

/** How a test failed. */
export type ProjectTestFailure = "failed" | "crashed" | "steps" | "time";

/** A project as the caller sees it. */
export type ProjectView = {
/** The owner's name. */
owner: string,
/** When the report last changed, if there is one. It comes out before triage, and again after. */
reported_at: number | null,
/** Only for those who may change the project. */
setup: ProjectSetup | null,
/** For those people too: how many campaigns would be deleted with it. */
campaigns: number | null,
/** Whether `end` is the failure of an uploaded version, which has replaced nothing. */
upload_failed: boolean,
/** Whether `end` is the failure of the added tests to compile. */
added_tests_failed: boolean, id: string, name: string, created_at: number,
/** Whether the caller owns it and has not yet had the notice of its end. */
unseen: boolean,
/** Exactly one of `queue` and `end` is set. */
queue: AnalysisQueuePosition | null, end: AnalysisOutcome | null, };

/**
 * What a test can name, in the order of the source. Every `path` is written as a test would write
 * it, so it follows `pub use` and inline modules.
 */
export type PublicApi = {
/** Free functions, methods, and the methods of trait impls. */
functions: Array<ApiFunction>, types: Array<TypeDefinition>, traits: Array<ApiTrait>,
/** Constants, statics and associated constants. */
constants: Array<ApiConstant>,
/** The package of a Java subject, in which its tests stand too. */
package?: string, };

/** An event without its secrets, which everyone may see. */
export type PublicEvent = { "kind": "joined", name: string, } | { "kind": "called", seats: Array<Seat>, } | { "kind": "opened", seat: Seat, } | { "kind": "voided" } | { "kind": "round_started", round: number, attacker: Seat, defender: Seat, } | { "kind": "task_opened", seat: Seat, task: PlayerTaskKind, } | { "kind": "task_closed", seat: Seat, task: PlayerTaskKind, ended_by: TurnEndedBy, } | { "kind": "time_given_back", seat: Seat, time: Millis, } | { "kind": "mutant_arrived", seat: Seat | null, mutant: MutantId, line: number, killed: boolean, } | { "kind": "mutant_revealed", mutant: MutantId, } | { "kind": "test_added", seat: Seat, test: TestId, purpose: TestPurpose, mutant: MutantId | null, killed: boolean, } | { "kind": "claimed", seat: Seat, mutant: MutantId, } | { "kind": "round_ended", round: number, ending: RoundEnding, claim_end: ClaimOutcome | null, } | { "kind": "refereed", mutant: MutantId, } | { "kind": "round_scored", round: number, points: RoundPoints, correction: RefereeCorrection | null, } | { "kind": "explained", mutant: MutantId, } | { "kind": "decider_started", mutant: MutantId, } | { "kind": "decider_moved", seat: Seat, } | { "kind": "decider_scored", points: Array<Points>, } | { "kind": "resigned", seat: Seat, } | { "kind": "finished", result: GameResult, } | { "kind": "rematch_offered", seat: Seat, } | { "kind": "rematch_withdrawn", seat: Seat, } | { "kind": "rematch_started", game: GameId, } | { "kind": "withdrew", seat: Seat, } | { "kind": "started" } | { "kind": "stopped" } | { "kind": "resumed", downtime: Millis, } | { "kind": "ended" } | { "kind": "test_ran", seat: Seat | null, test: TestId, purpose: TestPurpose, killed: Array<MutantId>, } | { "kind": "mutant_left", mutant: MutantId, ending: RoundEnding, claim_end: ClaimOutcome | null, } | { "kind": "mutant_settled", mutant: MutantId, correction: RefereeCorrection | null, } | { "kind": "scored", award: PointAward, } | { "kind": "returned", seat: Seat, } | { "kind": "paused" } | { "kind": "unpaused" } | { "kind": "extended", time: Millis, } | { "kind": "removed", seat: Seat, } | { "kind": "side_changed", seat: Seat, } | { "kind": "said" } | { "kind": "chat_switched", on: boolean, };

/** A public event with its place in the log. */
export type PublicLogEntry = { seq: number, at: Timestamp, event: PublicEvent, };

/** A test that anyone who is signed in may read. */
export type PublicSubjectTest = { name: string, source: string,
/** Whether the referee wrote it, because finished games have left too few. */
proposed: boolean, };

/** What the player does in a puzzle. */
export type PuzzleAction = { "kind": "test", source: string, } | { "kind": "mutant", source: string, } | { "kind": "claim", mutant: MutantId, } | { "kind": "remove", test: TestId, } | { "kind": "hint" };

/** A chapter, with its puzzles in order. */
export type PuzzleChapter = { id: string, title: TranslatedText, summary: TranslatedText, puzzles: Array<PuzzleEntry>, };

/** A puzzle as a line in a list. */
export type PuzzleEntry = { id: string, kind: PuzzleKind, language: Language, title: TranslatedText,
/** From 0, unsolved, to 3. */
stars: number, };

/** Why a request about a puzzle is refused. */
export type PuzzleError = { "code": "not_in_this_puzzle" } | { "code": "suite_full", limit: number, } | { "code": "no_such_test" } | { "code": "nothing_to_claim" } | { "code": "no_survivor" } | { "code": "outside_editable_lines", first: number, last: number, } | { "code": "no_hints_left" } | { "code": "no_such_puzzle" } | { "code": "bad_puzzle", detail: string, };

/** What a puzzle asks of the player. */
export type PuzzleKind = "defend" | "attack" | "decide";

/** The limits on a player's tests and mutants in one puzzle. */
export type PuzzleLimits = {
/** The most tests that the player's suite holds. Only a defence has one. */
max_tests: number | null,
/** A defence with this many tests, or fewer, earns a star. */
par: number | null, max_calls: number, strictness: EditStrictness,
/** Where an attack may change only some lines. */
editable_lines?: EditableLines, };

/** One language's chapters and puzzles, or those of an upload, with the caller's stars. */
export type PuzzleList = { chapters: Array<PuzzleChapter>,
/** The first puzzle that the caller has not solved. */
next: string | null, };

/** A move in a puzzle, as the player sends it. */
export type PuzzleMove = {
/** The time with the puzzle in view since the last move, or since it was opened. */
active_ms?: Millis,
/** Chosen by the client. The key of the last move again gives its answer and changes nothing. */
key?: string, } & ({ "kind": "test", source: string, } | { "kind": "mutant", source: string, } | { "kind": "claim", mutant: MutantId, } | { "kind": "remove", test: TestId, } | { "kind": "hint" });

/** A move's verdict, and the puzzle after it. */
export type PuzzleMoveResult = { view: PuzzleView, } & ({ "verdict": "killed", mutants: Array<MutantId>, output: string, } | { "verdict": "missed", misses: Array<[MutantId, MissReason]>, kept: boolean, output: string, } | { "verdict": "caught", test: string, failure: FailedTestRun, } | { "verdict": "harmless", method: RefereeMethod, } | { "verdict": "slipped" } | { "verdict": "unproven" } | { "verdict": "right_claim" } | { "verdict": "wrong_claim" } | { "verdict": "removed" } | { "verdict": "hinted" });

/** Whether a puzzle's mutant is still to be dealt with. */
export type PuzzleMutantState = "live" | "killable" | "killed" | "equivalent";

/** A puzzle's mutant, without what is hidden from the player. */
export type PuzzleMutantView = { id: MutantId, line: number, state: PuzzleMutantState,
/** The whole mutated file, unless it is hidden. */
source: string | null, killed_by: [TestId, FailedTestRun] | null, };

/** A test in the player's suite, with the mutants that it kills. */
export type PuzzlePlayerTest = { id: TestId, name: string, source: string, kills: Array<MutantId>, };

/** The author's solution. */
export type PuzzleSolution = {
/** For an attack. */
mutant: string | null, tests: string, };

/** A star, once earned, stays. */
export type PuzzleStars = { solved: boolean,
/** Defend: within par. Attack: killed by the player's own test. Decide: no wrong claim. */
mastered: boolean,
/** Solved before any hint was taken. */
unaided: boolean, };

/** A puzzle as far as one player has got with it. */
export type PuzzleView = { id: string, kind: PuzzleKind, language: Language, title: TranslatedText,
/** Markdown, as are the hints and the explanation. */
lesson: TranslatedText, chapter: PuzzleChapter,
/** The puzzle after this one in the course. */
next: string | null, limits: PuzzleLimits, subject: string, helpers: Array<HelperFile>, api: PublicApi,
/** The lines that a test can cover. */
code_lines: Array<number>,
/** By the given tests and the player's own. */
covered: Array<number>,
/** The suite that is there from the start, as one file. */
given_tests: string | null,
/** Whether that suite is kept back until the puzzle is solved. */
given_tests_hidden: boolean,
/** Whether it comes from Code Defenders. It then has no hints, explanation or solution. */
imported: boolean,
/** A test to start from. */
start: string | null,
/** In an attack, the player's own survivor, once there is one. */
mutants: Array<PuzzleMutantView>, tests: Array<PuzzlePlayerTest>,
/** Those that the player has taken. */
hints: Array<TranslatedText>, hints_left: number, stars: PuzzleStars, moves: number,
/** Up to the move that first solved it. */
active_ms: Millis,
/** Once solved. */
explanation: TranslatedText | null,
/** Once no star is left to earn by copying it. */
solution: PuzzleSolution | null, };

/** What kind of reply a question takes. */
export type QuestionKind = "text" | "number" | "scale" | "choice";

/** A participant's reply to a question. */
export type QuestionReply = number | string;

/** How busy the queue is, and who works for it. */
export type QueueStatus = { moves: JobCounts,
/** The referee, explanations and grading. */
background: JobCounts,
/** Jobs that the judge has failed since the start. */
faults: number,
/** None where the server judges by itself. */
workers: Array<WorkerEntry> | null, };

/** All of one participant's answers on one mutant. */
export type RaterAnswerHistory = { participant: number, pseudonym: string, history: Array<GivenAnswer>, };

/** A test with which a participant tries to kill a mutant. */
export type RaterKillAttempt = {
/** One test. For a project, it is an integration test. */
source: string,
/** The rest belong to the answer that a kill gives. */
difficulty?: number, reason?: string, active_ms?: number, };

/** The statistics of one person's answers. */
export type RaterStatistics = { person: string, group: number | null,
/** The mutants that a test of theirs killed. */
kills: number, points: number | null, answers: number, said_equivalent: number, said_killable: number, said_unsure: number, total_ms: number, mean_ms: number | null, median_ms: number | null,
/** The mean. */
difficulty: number | null,
/** The answers on mutants that are known to be equivalent. */
on_equivalent: number, right_on_equivalent: number, accuracy_on_equivalent: number | null, on_killable: number, right_on_killable: number, accuracy_on_killable: number | null, accuracy: number | null, };

/** A participant's test, and what it did to the mutant. */
export type RaterTest = { source: string, state: ParticipantTestState,
/** How it failed on a subject's mutant. */
failure: FailedTestRun | null,
/** Why a project's test was refused. */
problem: ErrorBody | null, };

/** A rating before and after a game. */
export type RatingChange = { before: number, after: number, };

/** The suite that one method of reduction found. */
export type ReducedSuiteRow = { method: ReductionMethod, tests: number, killed: number,
/** The share of the dominators that its suite kills. */
dominator_score: number | null,
/** True only where it is proved that no fewer tests keep every kill. */
optimal: boolean, };

/** An algorithm that looks for a small suite. */
export type ReductionMethod = "best" | "exact" | "greedy" | "ge" | "gre" | "agc";

/** A mutant with its row of the matrix. */
export type ReductionMutant = {
/** A character for each of `tests`: `K` killed, `s` known to be reached and alive, else `.`. */
row: string,
/** How many of all the tests kill it. */
kills: number, dominator: boolean, id: string,
/** In a project. */
file: string | null, line: number,
/** None for one that a player planted. */
column: number | null,
/** Both are cut short after 120 characters. */
original: string, replacement: string,
/** The name of the player who planted it, in a game. */
author: string | null, };

/** How few tests keep every kill of a kill matrix, by each method. */
export type ReductionPage = {
/** Of the tests and the mutants. */
language: Language,
/**
 * False where only each mutant's first kills are known. Every suite still keeps every kill,
 * but nothing is proved, no test is essential, and there is no graph.
 */
complete: boolean, all_tests: number, all_mutants: number,
/** How many further mutants are left out, since a game has one in play on their lines. */
withheld: number,
/** By all the tests. */
killed: number,
/** The size of the smallest suite that any method found. */
kept: number,
/** No fewer tests keep every kill. */
lower_bound: number | null,
/** At most 200, those of the smallest suite first. */
tests: Array<ReductionTestRow>,
/** At most 600, in the order of the source. */
mutants: Array<ReductionMutant>, methods: Array<ReducedSuiteRow>, graph: SubsumptionGraph | null, };

/** A test, and its part in the smallest suite. */
export type ReductionTestRow = { kills: number, role: TestRedundancy, name: string,
/** None in a project. */
source: string | null,
/** The name of the player who wrote it, in a game. */
author: string | null,
/** Whether the referee wrote it. */
proposed: boolean, };

/** What the referee's finding did to an ending. */
export type RefereeCorrection = "overturned" | "proved_equivalent" | "void";

/** What the referee found out about a mutant. */
export type RefereeFinding = { "finding": "equivalent", method: RefereeMethod, } | { "finding": "killable", method: RefereeMethod,
/** A whole test, whose kill the judge has confirmed. */
test: string,
/** How often that test calls the subject. */
calls: number, failure: FailedTestRun, } | { "finding": "unknown" };

/** How the referee settled a mutant. */
export type RefereeMethod = "compare" | "search" | "exhaust" | "prove" | "stored";

/** The kind of the last refusal. Its message could quote hidden code. */
export type RefusalKind = "compiler" | "fails_on_subject" | "rule";

/** Which of a new game's seeded tests or mutants was refused. */
export type RefusedSeedIndex = { kind: TestOrMutant,
/** From 0, in `tests` or in `mutants`. */
index: number, };

/** What is left out stays as it was. */
export type RerunAnalysisRequest = {
/** A file of integration tests. It replaces the one of the last run. */
tests?: string, options?: ProjectOptions, };

/** How people did under each of a study's conditions. */
export type ResultsByCondition = { conditions: Array<ConditionStatistics>,
/** `side_by_side` less `plain`, where the study has both. */
difference: StudyConditionEffect | null, };

/** An existing account that a roster's row may belong to. */
export type RosterMatch = {
/** What the account goes by. */
name: string, email: string | null, reason: RosterMatchReason,
/** Whether the row joins the account. Otherwise it gets a new one. */
accepted: boolean,
/** What happens if it does. */
change: RosterRowChange, };

/** Why a row is matched to an account. Where there are several, the earlier reason here wins. */
export type RosterMatchReason = "same_row" | "removed" | "staff" | "same_name" | "other_class" | "verified_address" | "same_id_only" | "name_in_other_class" | "unverified_address" | "similar_name";

/** A row that was left out, or that the class's owner should look at. */
export type RosterNote = { line: number, name: string, kind: RosterNoteKind,
/** The line of the row that this one repeats, or whose name it shares. */
earlier_line: number | null, };

/** Why a row was left out, or needs a look. */
export type RosterNoteKind = "not_a_person" | "test_student" | "staff" | "repeated" | "namesake";

/** What importing a roster does, or would do, to a class. */
export type RosterPreview = {
/** It changes with the rows and their matches. */
id: string, students: Array<RosterPreviewRow>,
/** Students of the class whom no row matches. They stay. */
missing: Array<string>,
/** The lines of rows that are no students. */
skipped: Array<number>,
/** Those rows, and also repeated rows and namesakes. */
notes: Array<RosterNote>, };

/** One student of a roster, and what the import does with them. */
export type RosterPreviewRow = { change: RosterRowChange,
/** The account that the row may belong to. */
match: RosterMatch | null, name: string, email: string | null, login: string | null, id: string | null, group: string | null,
/** The identity columns as the file had them, by their headers. */
cells: { [key in string]: string }, };

/** What an import does with one row. */
export type RosterRowChange = "new" | "linked" | "by_name" | "updated" | "same";

/** How a round of a duel ends, or how a mutant leaves a battle or melee. */
export type RoundEnding = "no_attack" | "killed_on_arrival" | "killed" | "survived" | "claim_accepted" | "claim_refuted" | "abandoned";

/** What each player earned in one round of a duel. */
export type RoundPoints = { attacker: Points, defender: Points, };

/** Why the rules refuse a command. */
export type RuleError = { "code": "not_a_player" } | { "code": "not_started" } | { "code": "already_started" } | { "code": "game_over" } | { "code": "not_finished" } | { "code": "game_full" } | { "code": "seat_taken" } | { "code": "no_such_seat" } | { "code": "no_sides" } | { "code": "not_your_turn" } | { "code": "not_attacking" } | { "code": "not_defending" } | { "code": "no_claim" } | { "code": "must_answer" } | { "code": "not_revealed" } | { "code": "no_tries_left", limit: number, } | { "code": "no_spare_tests", limit: number, } | { "code": "rounds_over" } | { "code": "round_over" } | { "code": "spare_test_too_late" } | { "code": "other_turn" } | { "code": "too_late_to_cancel" } | { "code": "time_is_up" } | { "code": "mutant_not_in_play", mutant: MutantId, } | { "code": "repeated_mutant", mutant: MutantId, } | { "code": "repeated_test", test: TestId, name: string, } | { "code": "not_for_duels" } | { "code": "only_for_duels" } | { "code": "opponent_gone" } | { "code": "host_has_not_started" } | { "code": "you_left" } | { "code": "no_turns" } | { "code": "attackers_only" } | { "code": "defenders_only" } | { "code": "mutant_needed" } | { "code": "own_mutant" } | { "code": "already_claimed", mutant: MutantId, } | { "code": "too_many_claims", limit: number, } | { "code": "too_many_earning", limit: number, } | { "code": "line_taken", line: number, mutant: MutantId, } | { "code": "too_many_bots", limit: number, } | { "code": "seed_killed", name: string, } | { "code": "seed_unsettled" } | { "code": "paused" } | { "code": "organised" } | { "code": "chat_off" } | { "code": "stale" } | { "code": "out_of_range", field: string, min: number, max: number, } | { "code": "claim_impossible", field: string, clock: ClaimCutoff, seconds: number, };

/** The games of the lab that is running. */
export type RunningLab = { mode: GameMode, paused: boolean, games: Array<GameSummary>, };

/** What is wrong with a text, where that needs the words of Rust to say. */
export type RustSourceError = { "code": "unsafe_code", keyword: string, } | { "code": "whole_library", root: string, } | { "code": "unknown_macro", name: string, } | { "code": "forbidden_attribute", name: string, } | { "code": "module_file", name: string, } | { "code": "helper_name_taken", name: string, } | { "code": "macro_piece", word: string, } | { "code": "nothing_to_play" } | { "code": "no_test" } | { "code": "nested_test" } | { "code": "test_signature", name: string, } | { "code": "expected_message" } | { "code": "catch_unwind" } | { "code": "foreign_impl" } | { "code": "adds_item" } | { "code": "constant_in_type", name: string, };

/** A player's index in the game's `players`. */
export type Seat = number;

/** One test that was found. */
export type SeedTestCandidate = { name: string,
/** This test alone, with the helpers that it needs. */
source: string,
/** Why a game does not take it. */
refusal: ErrorBody | null, };

/** The tests that were found, each with whether a game takes it. */
export type SeedTestCandidates = { tests: Array<SeedTestCandidate>,
/** How many further tests there are, which were not checked. */
unchecked: number,
/** The most tests that can seed one game. */
limit: number, };

/** Asks which tests of a subject and of a file can seed a game. */
export type SeedTestsRequest = {
/** The subject. Its own tests are offered too. */
source: string,
/** Of `source`. Default: `rust`. */
language?: Language,
/** Further files that `source` needs. They are shown, and never mutated. */
helpers?: Array<HelperFile>,
/** A whole file of tests. */
tests?: string,
/** As in a game's settings. */
max_calls?: number, };

/** What a battle or melee starts with. */
export type SeededTestsAndMutants = {
/** One test in each text. */
tests?: Array<string>,
/** Whole mutated files, which the tests must miss and the referee must settle. */
mutants?: Array<string>,
/** Adds this many generated mutants of that kind, or as many as there are. */
generated?: number,
/** Refuses the game if there are fewer than `generated`. Default: false. */
exactly?: boolean, };

/** To the browser, on a game's socket. */
export type ServerMessage = { "type": "view", view: GameView, } | { "type": "update", view: GameView, } | { "type": "event" } & PublicLogEntry | { "type": "queue", key: string, place: number, } | { "type": "accepted", key: string, receipt: MoveReceipt, } | { "type": "tried", key: string, trial: TrialRunResult, } | { "type": "refused",
/** None where the message could not be read. */
key: string | null, problem: ErrorBody, } | { "type": "heartbeat" };

/** A new session: the account, and the token that signs in to it. */
export type Session = {
/** For `Authorization: Bearer`. Browsers get it as a cookie too. */
token: string, id: PlayerId, name: string,
/** None for a guest, and for a student whose roster has none. */
email: string | null,
/** Whether they have used a link that was mailed to `email`. */
email_verified: boolean,
/** What they can type in place of an address, if they had none when they set a password. */
sign_in_name: string | null, guest: boolean, has_password: boolean, admin: boolean,
/** Whether they can make classes and tournaments. */
teaches: boolean,
/** Whether they agree to research use; none until they have said. */
research: boolean | null, rating: number, };

/** A set of defaults for the settings. */
export type SettingsPreset = "standard" | "beginner";

/** What a link's holder sees before they use it. */
export type SignInLinkPreview = {
/** Whom it was made for. */
name: string, class: string | null,
/** Whether it is for the caller's own account. */
is_own: boolean,
/** Whether the caller's account can take its roster row. */
can_join: boolean,
/** Whether the row's address belongs to another account, which may be the holder's too. */
address_has_account: boolean, };

/** Who can become a guest or make an account. A roster can always make one. */
export type SignUpMode = "open" | "code" | "closed";

/** How a newcomer can sign up, and get back into an account. */
export type SignUpOptions = { sign_up: SignUpMode,
/** Whether a password can be reset by e-mail. */
mails: boolean, };

/** The languages to choose from. */
export type SiteLanguages = {
/** For a caller who has not chosen: that of their newest class, or else the admin's default. */
default: Language, languages: Array<LanguageEntry>, };

/** A change to what the admin has granted. What is absent stays as it is. */
export type SitePermissionChange = { students_import?: boolean,
/** The verified e-mail address of an account. */
add_instructor?: string, remove_instructor?: string,
/** Setting `code` makes a new one. */
sign_up?: SignUpMode,
/** It must be on. */
default_language?: Language, };

/** What the admin has granted. */
export type SitePermissions = {
/** Whether every account may import projects. A guest never may. */
students_import: boolean, instructors: Array<InstructorListEntry>, sign_up: SignUpMode,
/** The site's own, where signing up needs one. */
code: string | null,
/** For visitors who have not chosen one, and for new classes. */
default_language: Language, };

/** What a person may do on the site as a whole. */
export type SiteRole = "guest" | "player" | "instructor" | "admin";

/** The admin's request to give someone another role. */
export type SiteRoleChange = { role: SiteRole, };

/** Sizes are in bytes. */
export type SiteStatus = { queue: QueueStatus,
/** Of projects, running or waiting. */
analyses: number, verdicts: VerdictTimes | null, games_in_memory: number,
/** Of the disk that holds the data folder. */
disk_free: number, disk_full: boolean, cache: number, memory: number, open_files: number, };

/** A request to put a mutant off until later. */
export type SkipRequest = { active_ms?: number, };

/** How many of an assignment's mutants a solo suite kills. */
export type SoloSuiteScore = { killed: number, pool: number,
/** By test, how many it kills. */
kills: Array<number>, missed: Array<SubjectMutantRow>, };

/** A solo suite with its assignment, as its author sees it. */
export type SoloSuiteView = { name: string, due_at: number, is_due: boolean, subject: Subject, api: PublicApi, max_tests: number, max_calls: number, tests: Array<SuiteTest>, };

/** What is wrong with a text. */
export type SourceErrorKind = { "code": "too_large", limit_kib: number, } | { "code": "too_deep", limit: number, } | { "code": "unbalanced" } | { "code": "syntax", language: Language, detail: string, } | { "code": "does_not_compile", diagnostics: Array<CompilerDiagnostic>, } | { "code": "compile_limit", seconds: number, memory_mib: number, } | { "code": "fails_on_subject", failure: FailedTestRun, output: string, language: Language, } | { "code": "too_many_calls", calls: number, limit: number, } | { "code": "subject_unused" } | { "code": "breaks_tests" } | { "code": "in_helper", name: string, line: number | null, error: SourceErrorKind | RustSourceError | JavaSourceError, } | { "code": "forbidden", name: string, hazard: StdBanReason, } | { "code": "reserved_name", name: string, } | { "code": "several_tests" } | { "code": "sees_memory", name: string, } | { "code": "unchanged" } | { "code": "outside_body" } | { "code": "several_bodies", first: string, } | { "code": "signature_changed", name: string, } | { "code": "too_many_tokens", tokens: number, limit: number, } | { "code": "more_constructs", construct: MutantLimitedConstruct, } | { "code": "further_number", number: string, } | { "code": "new_call", name: string, } | { "code": "new_constant", name: string, } | { "code": "further_text", text: string, } | { "code": "not_one_operator" };

/** Why games do not allow a part of the standard library. Completes a sentence that starts with its name. */
export type StdBanReason = "files" | "network" | "processes" | "threads" | "environment" | "clock" | "randomness" | "addresses" | "locations" | "unlisted";

/** How fields are written: in braces, in parentheses, or not at all. */
export type StructFieldStyle = "named" | "tuple" | "unit";

/** What a public type is made of. */
export type StructOrEnum = { "kind": "struct", fields: ApiFields, } | { "kind": "enum", variants: Array<ApiVariant>, };

/** One student's grade, with the work behind it. */
export type StudentGradeDetails = { weights: GradeParts<number>, grading: GradingProgress | null, work: Array<AssignmentWork>,
/** For each lab, oldest first: when it began, and whether they made a move in it. */
labs: Array<[number, boolean]>, account: string, name: string,
/** Whether the file of grades lacks them, because the latest roster does. */
left_out: boolean,
/** None for a part of which nothing is due yet, or whose result is not known yet. */
parts: GradeParts<number | null>,
/** The weighted mean of the parts that there are. */
total: number | null, };

/** Which link a student gets, or why they get none. */
export type StudentLinkKind = "sign_in" | "reset" | "has_password" | "ask_owner" | "ask_admin";

/** How a mutant is shown. */
export type StudyCondition = "side_by_side" | "plain";

/** By how much the two conditions differ. */
export type StudyConditionEffect = {
/** It is taken within each person. */
paired: boolean, time_ms: MeanEstimate | null, accuracy: MeanEstimate | null, };

/** A study's design, consent text and questionnaires. */
export type StudyDesign = { raters: number, include_killed: boolean, conditions: Array<StudyCondition>, consent: CampaignText | null, before: Array<StudyQuestion>, after: Array<StudyQuestion>, };

/** The design that a study's owner asks for. */
export type StudyDesignRequest = {
/** For each mutant. Default: 3. */
raters?: number, include_killed?: boolean,
/** Default: `side_by_side` alone. */
conditions?: Array<StudyCondition>, consent?: CampaignText, before?: Array<StudyQuestion>, after?: Array<StudyQuestion>, };

/** A question in a study's questionnaire. */
export type StudyQuestion = {
/** Small letters, digits and `_`. Exports call the question by it. */
id: string, text: CampaignText, kind: QuestionKind,
/** What there is to choose from, or the words for the two ends of a scale. */
options?: Array<CampaignText>, optional?: boolean, };

/** Replies are by the id of their question. */
export type StudyStepRequest = { "step": "consent" } | { "step": "before", replies: { [key in string]: QuestionReply }, } | { "step": "after", replies: { [key in string]: QuestionReply }, };

/** The code that a game is played on. */
export type Subject = {
/** None for a pasted subject. */
id: string | null, language: Language,
/** From its doc comment, or else in Java its class's name; may be empty. */
title: string, source: string, helpers: Array<HelperFile>, fingerprint: Fingerprint,
/** The lines that a test can cover. */
code_lines: Array<number>, };

/** A shipped subject with its source. */
export type SubjectDetails = { source: string, id: string, language: Language, difficulty: SubjectDifficulty, title: TranslatedText, summary: TranslatedText, };

/** How hard a subject is to test. */
export type SubjectDifficulty = "easy" | "medium" | "hard";

/** A shipped subject as a line in a list. */
export type SubjectEntry = { id: string, language: Language, difficulty: SubjectDifficulty, title: TranslatedText, summary: TranslatedText, };

/** Why a request about a subject is refused. */
export type SubjectError = { "code": "no_such_subject" } | { "code": "playing_on_subject" } | { "code": "in_play_elsewhere" } | { "code": "too_many_helpers", limit: number, } | { "code": "helpers_too_large", limit_kib: number, } | { "code": "bad_helper_name", name: string, extension: string, } | { "code": "repeated_helper", name: string, };

/** How hard one generated mutant is to kill. */
export type SubjectMutantDifficulty = {
/** As in `SubjectMutantKills`. */
id: string, line: number, toughness: KillDifficulty, };

/** A subject's generated mutants, against the tests of its finished games. */
export type SubjectMutantKills = { mutants: Array<GeneratedMutant>,
/** How many of those tests kill each mutant. None while the viewer is playing on this subject. */
kills: Array<number | null> | null,
/** Where a running game has a mutant in play. Nothing is told about the mutants of these lines. */
withheld_lines: Array<number>,
/** None for a stranger, and while the viewer is playing on this subject. */
matrix: KillMatrix | null, };

/** A mutant as one line of a list: where it is, and what it replaces. */
export type SubjectMutantRow = { line: number,
/** None for one that a person wrote. */
operator: string | null, original: string, replacement: string, };

/** A subject's generated mutants, and how hard they make it. */
export type SubjectMutantsPreview = { mutants: Array<SubjectPreviewMutant>,
/** By the share of the killable mutants that are hard: under a tenth, under three tenths, or more. */
difficulty: SubjectDifficulty | null, };

/** A generated mutant, and how hard it is to kill. */
export type SubjectPreviewMutant = {
/** Where the edit starts, from 1. */
column: number, toughness: KillDifficulty, line: number,
/** None for one that a person wrote. */
operator: string | null, original: string, replacement: string, };

/** What each technique for cheaper mutation costs on one subject. */
export type SubjectTechniqueCosts = {
/** The pool of tests. */
tests: number,
/** The full set, and how many of it the pool kills. */
mutants: number, killed: number,
/** Each figure is a mean over this many seeded orders of the pool, and draws of a sample. */
rounds: number, techniques: Array<TechniqueCost>, };

/** Only what was done by the due date. */
export type SubmittedWork = { "kind": "puzzles", solved: Array<boolean>, } | { "kind": "games", games: Array<GameId>, count: number, } | { "kind": "labelling", tally: LabellingAccuracy | null, quota: number, } | { "kind": "suite", tests: Array<SuiteTest>, sealed: boolean, result: SoloSuiteScore | null, };

/** Which mutants are killed by every test that kills others. */
export type SubsumptionGraph = {
/** How many groups of dominators there are in all. */
dominators: number,
/** Those groups ÷ the groups and the living mutants: the score without the subsumed mutants. */
score: number | null, all_nodes: number,
/** At most 72, the one with fewest killers first. */
nodes: Array<SubsumptionNode>, };

/** Mutants that the same tests kill. */
export type SubsumptionNode = { size: number,
/** The first few, as places in `mutants`. */
mutants: Array<number>,
/** The earlier nodes that subsume it directly. A dominator has none. */
parents: Array<number>, };

/** A generated mutant that is legal in a game, as an edit of the subject's text. */
export type SuggestedEdit = {
/** In UTF-16 units, as a browser counts. */
from: number, to: number, insert: string, id: string, operator: Operator, line: number, column: number, original: string, replacement: string, };

/** A test in a solo suite. */
export type SuiteTest = { fingerprint: Fingerprint, name: string, source: string,
/** The subject's lines that it covers. */
lines: Array<number>,
/** When it was handed in. A test that was stored without this time counts for any due date. */
added_at: number | null, };

/** In a duel, the side that a player takes in the first round. It means nothing in a melee. */
export type Team = "attackers" | "defenders";

/** A request to put a player on a team. */
export type TeamChangeRequest = { team: Team, };

/** How a lab's students are put into teams. */
export type TeamGrouping = "random" | "group" | "rating";

/** The score of each team in a battle. */
export type TeamScores = { attackers: Points, defenders: Points, };

/** The runs that one technique needs, and the kills that it keeps. */
export type TechniqueCost = { technique: CostTechnique,
/** For `mutaduel judge`. */
flags: string, mutants: number,
/** Runs of a test, where each mutant meets those that reach it until one kills it. */
runs: number,
/** What the technique reports for the whole pool. */
score: number | null,
/** The tests in its adequate suite: those that killed a mutant first. */
suite: number,
/** Of the pool's kills in the full set, the share that this suite makes too. */
kept: number | null,
/** The same in the worst round. */
least_kept: number | null, };

/** Counts a game's tests from 1. */
export type TestId = number;

/** Whether a test is a unit test, an integration test or a doctest. */
export type TestLevel = "unit" | "system" | "doc";

/** What one test did to a mutant. */
export type TestOnMutant = { test: TestId, outcome: KillOutcome,
/** Why the test missed. It arrives a moment after the verdict, and only with the diff. */
miss: MissReason | null, };

/** Whether a text is a test or a mutant. */
export type TestOrMutant = "test" | "mutant";

/** Why a test was written. Only the first two kinds join their author's suite. */
export type TestPurpose = "preparation" | "defence" | "refutation" | "decider";

/** Whether the smallest suite needs a test. */
export type TestRedundancy = "essential" | "kept" | "redundant";

/** A test, without what is hidden from the viewer. */
export type TestView = { id: TestId,
/** None for one that the host seeded. */
author: Seat | null, purpose: TestPurpose, round: number | null, added_at: Timestamp,
/** None while the test is hidden from the viewer, like `source` and `lines`. */
name: string | null, source: string | null, lines: Array<number> | null, };

/** Milliseconds since 1970, by the server's clock. */
export type Timestamp = number;

/** Why a request about a tournament is refused. */
export type TournamentError = { "code": "no_such_tournament" } | { "code": "not_host" } | { "code": "tournament_closed" } | { "code": "too_few_players" } | { "code": "wrong_stage" } | { "code": "claim_impossible", field: string, clock: "tournament_round", seconds: number, };

/** How a tournament pairs its players. */
export type TournamentFormat = "swiss" | "knockout";

/** A command of a tournament's host. */
export type TournamentHostAction = { "order": "start" } | { "order": "end_round" } | { "order": "award", player: string, } | { "order": "remove", player: string, } | { "order": "freeze" } | { "order": "reveal" } | { "order": "finish" };

/** A recent kill in one of a tournament's duels. */
export type TournamentKill = { at: Timestamp, killer: number,
/** Whose mutant it was. */
author: number, line: number, };

/** A tournament in the caller's list. */
export type TournamentListEntry = { id: string, name: string, language: Language, stage: TournamentStatus, players: number, };

/** Two players who meet in a round, or one who has a bye. */
export type TournamentMatch = {
/** Numbers of entrants. The first attacks first, and without a second has a bye. */
players: [number, number | null], game: GameId | null, scores: [number, number] | null, end: MatchEndReason | null,
/** None for a draw, and where neither came. */
winner: number | null,
/** Whether a tiebreak went to the better seed, because the time spent defending was level too. */
by_seed: boolean, };

/** A player as the scoreboard shows them. */
export type TournamentPlayer = { id: PlayerId, name: string, withdrawn: boolean,
/** A player whom the host has removed is nameless, and has no place in the standings. */
removed: boolean, };

/** Where a player stands. */
export type TournamentPlayerStatus = "in" | "bye" | "done" | "out" | "withdrawn" | "removed";

/** The part that a freeze holds still. */
export type TournamentScoreboard = {
/** Players are known by their places here. */
players: Array<TournamentPlayer>, standings: Array<TournamentStanding>, rounds: Array<Array<TournamentMatch>>,
/** The newest first. */
kills: Array<TournamentKill>, winner: number | null, };

/** A tournament's format and times. */
export type TournamentSettings = { format: TournamentFormat,
/** Of a Swiss tournament. With none, as many as a knockout would take. */
rounds: number | null,
/** The break after which the next round starts by itself. With none, it waits for the host. */
break_seconds: number | null,
/** How long a duel waits for a player who is away. */
grace_seconds: number,
/** After this, a round's duels end as they stand. 0 is no limit. */
round_minutes: number, };

/** One player's line in the standings. */
export type TournamentStanding = { player: number,
/** A win or a bye is 1, and a draw a half. */
points: number,
/** The sum of their opponents' points. */
buchholz: number,
/** Over all their duels. */
scored: number, };

/** How far a tournament has come. */
export type TournamentStatus = "gathering" | "playing" | "break" | "finished";

/** A tournament as the caller sees it. */
export type TournamentView = { id: string, name: string,
/** That of its first subject. */
language: Language, plan: TournamentSettings, stage: TournamentStatus,
/** From 1, and how many there will be. */
round: number, rounds: number, now: Timestamp,
/** When the round is cut off, or the next one starts. */
next_at: Timestamp | null,
/** When the round began. */
since: Timestamp | null, takes_players: boolean,
/** While it is, only the host's board is live. */
frozen: boolean, is_host: boolean,
/** Whether the caller is in it, and has neither withdrawn nor been knocked out. */
has_joined: boolean,
/** Where the caller stands, even behind a freeze. None for someone who has not joined. */
participation: TournamentPlayerStatus | null,
/** Whether fewer than two players are left for the next round. */
too_few_players: boolean,
/**
 * For the host: the players who have yet to open their duel, and those with a match to come
 * who are not on the site.
 */
missing: Array<number>, board: TournamentScoreboard, };

/** A trait with its arguments. */
export type TraitBound = {
/** `Ord`, `std::fmt::Display`, or the path of a trait of the subject. */
path: string,
/** Those in angle brackets, or the parameters of `Fn(…)`. */
arguments: Array<ApiType>,
/** Such as `Item = u8`. The result of `Fn(…)` is `Output`. */
associated: Array<[string, ApiType]>, };

/** One text in each of the site's locales. */
export type TranslatedText = { en: string, "pt-BR": string, };

/** Runs a test on the subject, or compiles a mutant. It is no move. */
export type TrialRunRequest = { kind: TestOrMutant, source: string, };

/** The result of a trial run that was not refused. */
export type TrialRunResult = { "kind": "test", name: string, lines: Array<number>, calls: number, output: string, } | { "kind": "mutant", line: number, last_line: number, };

/** Whether the player's move or the clock ended a task. */
export type TurnEndedBy = "player" | "clock";

/** A struct or an enum. */
export type TypeDefinition = { path: string, generics: Array<GenericParameter>, shape: StructOrEnum,
/**
 * The names of the traits that it derives or implements, such as `Debug`. In Java, the paths
 * of all that it extends or implements.
 */
traits: Array<string>, non_exhaustive: boolean, doc: string, };

/** An error's body as TypeScript sees it, with every code and its parameters. */
export type TypedErrorBody = { message: string,
/** Where the mistake is, in the text that was sent. */
position?: Position,
/** Which of a new game's seeds was refused. */
seed?: RefusedSeedIndex,
/** Which question or weight `field` belongs to, as in `before.0` or `puzzles`. */
part?: string, } & (RuleError | SourceErrorKind | LanguageSourceError | AccountError | CampaignError | CommonError | CourseError | GameError | HealthError | HttpError | ImportError | ProjectError | PuzzleError | SubjectError | TournamentError);

/** A request to use a one-time link. */
export type UseLinkRequest = { token: string,
/** A link that resets the password needs the new one. */
password?: string,
/**
 * Whether a class's link adds its roster row to the caller's account, or signs in to the
 * row's own account. By default it adds the row if the caller is signed in and can take it.
 */
join?: boolean, };

/** Over the latest moves with code, up to a thousand. */
export type VerdictTimes = { moves: number, median_ms: number, p95_ms: number, };

/** How many games a person has won, drawn and lost. */
export type WinLossRecord = { wins: number, draws: number, losses: number, };

/** A worker that the server has heard from lately. */
export type WorkerEntry = {
/** Its host and process id. */
name: string, cores: number, version: string,
/** The versions of its compilers. */
rustc: string,
/** Those whose jobs it gets: its version, limits and compiler for them are the server's. */
languages: Array<Language>,
/** Whether there is any such language. */
fits: boolean, };

/** A mutant that the referee proved equivalent and a test has killed: a fault in the referee. */
export type WrongEquivalenceProof = { mutant: Fingerprint, subject: Subject, source: string, method: RefereeMethod, test: string, };

export const OPERATOR_TABLES: Record<Language, OperatorTables> = {"java":{"families":[["<","<=",">",">=","==","!="],["+","-","*","/","%"],["+=","-=","*=","/=","%=","="],["++","--"],["&&","||"],["&","|","^"],["&=","|=","^="],["<<",">>",">>>"],["<<=",">>=",">>>="],["true","false"],["break","continue"]],"method_pairs":[["min","max"],["minBy","maxBy"],["floor","ceil"],["floorDiv","floorMod"],["addExact","subtractExact"],["incrementExact","decrementExact"],["sin","cos"],["rotateLeft","rotateRight"],["shiftLeft","shiftRight"],["numberOfLeadingZeros","numberOfTrailingZeros"],["highestOneBit","lowestOneBit"],["startsWith","endsWith"],["indexOf","lastIndexOf"],["toUpperCase","toLowerCase"],["isUpperCase","isLowerCase"],["isLetter","isDigit"],["stripLeading","stripTrailing"],["isNull","nonNull"],["anyMatch","allMatch"],["limit","skip"],["takeWhile","dropWhile"],["range","rangeClosed"],["removeAll","retainAll"],["containsKey","containsValue"],["addFirst","addLast"],["offerFirst","offerLast"],["removeFirst","removeLast"],["pollFirst","pollLast"],["peekFirst","peekLast"],["getFirst","getLast"],["first","last"],["firstKey","lastKey"],["firstEntry","lastEntry"],["pollFirstEntry","pollLastEntry"],["floorKey","ceilingKey"],["floorEntry","ceilingEntry"],["lowerKey","higherKey"],["lowerEntry","higherEntry"],["lower","higher"],["headMap","tailMap"],["headSet","tailSet"],["incrementAndGet","decrementAndGet"],["getAndIncrement","getAndDecrement"],["isBefore","isAfter"],["plusDays","minusDays"]]},"rust":{"families":[["<","<=",">",">=","==","!="],["+","-","*","/","%"],["+=","-=","*=","/=","%=","="],["&&","||"],["&","|","^"],["&=","|=","^="],["<<",">>"],["<<=",">>="],["..","..="],["true","false"],["break","continue"]],"method_pairs":[["min","max"],["min_by","max_by"],["min_by_key","max_by_key"],["any","all"],["is_some","is_none"],["is_some_and","is_none_or"],["is_ok","is_err"],["is_positive","is_negative"],["is_uppercase","is_lowercase"],["is_ascii_uppercase","is_ascii_lowercase"],["to_uppercase","to_lowercase"],["to_ascii_uppercase","to_ascii_lowercase"],["starts_with","ends_with"],["strip_prefix","strip_suffix"],["trim_start","trim_end"],["split_once","rsplit_once"],["first","last"],["front","back"],["push_front","push_back"],["pop_front","pop_back"],["take","skip"],["take_while","skip_while"],["sum","product"],["floor","ceil"],["rotate_left","rotate_right"],["leading_zeros","trailing_zeros"],["count_ones","count_zeros"],["checked_add","checked_sub"],["checked_mul","checked_div"],["wrapping_add","wrapping_sub"],["saturating_add","saturating_sub"]]}};
