//! The list of handlers, from which the router and the OpenAPI document are both made.
//!
//! A handler's method and path stand in its `utoipa::path` attribute.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use actix_web::http::header::ContentType;
use actix_web::middleware::Compress;
use actix_web::web::{self, ServiceConfig};
use actix_web::{HttpResponse, Resource, Route};
use itertools::Itertools;
use serde_json::{Value, json};
use utoipa::openapi::OpenApi as Document;
use utoipa::{OpenApi, ToSchema};

use super::responses::HttpError;
use super::{
    account_management, accounts, assignments, battles, calls_to_games, campaigns, class_import,
    classes, game_sockets, games, labelling, library, monitoring, projects, puzzles, reports,
    subjects_and_players, suite_reduction, tournaments,
};
use crate::site::{ErrorBody, RequestError};

/// One operation of the API.
struct Handler {
    path: String,
    route: Route,
    /// Makes an OpenAPI document of this operation alone.
    describe: fn() -> Document,
}

impl Handler {
    fn new<P: utoipa::Path>(route: Route, describe: fn() -> Document) -> Handler {
        let name = json!(P::methods()[0]).as_str().unwrap_or_default().to_uppercase();
        let method = name.parse().expect("OpenAPI's methods are HTTP's");
        Handler { path: P::path(), route: route.method(method), describe }
    }
}

macro_rules! handlers {
    ($($module:ident: $($handler:ident),+;)+) => {
        fn handlers() -> Vec<Handler> {
            vec![$($({
                #[derive(OpenApi)]
                #[openapi(paths($module::$handler))]
                struct Operation;
                type Attribute = pastey::paste!($module::[<__path_ $handler>]);
                Handler::new::<Attribute>(web::to($module::$handler), Operation::openapi)
            }),+),+]
        }
    };
}

handlers! {
    accounts: add_guest, register, sign_in, sign_out, me, change, make_admin, permissions, permit;
    assignments: list_assignments, assign, change_assignment, delete_assignment, own_suite,
        add_to_suite, remove_from_suite, gradebook, student_record, grade_sheet;
    battles: change_side, start, finish, say, switch_chat;
    campaigns: list_campaigns, create_campaign, view_campaign, change_campaign, delete_campaign,
        join_campaign, take_step, campaign_leaderboard, dossiers, mutant_case, adjudicate,
        retract_ruling, participants, release_participant;
    classes: list_classes, create_class, join_class, view_class, change_class, delete_class,
        class_members, change_member, remove_member, import_roster, merge_students, all_classes,
        invite_students, report_to_class, lab_monitor, start_lab, steer_lab;
    calls_to_games: list_calls, calls_socket, open_game, cancel_game, withdraw_rematch;
    game_sockets: game, lobby;
    games: list, create, offer_seeds, view, join, seat_bot, project, make_move, try_out, rematch,
        events, api, replacements, report;
    labelling: bench, item, answer_item, skip_item, test_item, reveal_item;
    class_import: import_class;
    library: list_library, add_subject, add_puzzles, library_subject, delete_from_library;
    monitoring: health, metrics, status;
    account_management: welcome, follow_link, preview_link, change_email, account_notices, ask_reset,
        change_password, own_data, delete_self, list_people, appoint, personal_link, delete_person;
    projects: list_projects, import_git, import_zip, view_project, delete_project, replace_zip,
        run_again, cancel_analysis, dismiss_notice, project_report, project_source, download;
    puzzles: puzzle_map, puzzle, open_puzzle, play_puzzle;
    suite_reduction: subject_reduction, subject_suite, game_reduction, game_suite, project_reduction,
        project_suite;
    reports: campaign_report, campaign_table, games_report, games_table;
    subjects_and_players: languages, subjects, subject, mutants, toughness, techniques, profile, leaderboard,
        faults;
    tournaments: list_tournaments, create_tournament, view_tournament, project_tournament,
        delete_tournament, join_tournament, leave_tournament, report_to_tournament,
        steer_tournament;
}

/// Adds one resource for each path, so that a known path with another method gets a 405.
pub fn configure(config: &mut ServiceConfig) {
    let paths = handlers().into_iter().map(|it| (it.path, it.route)).into_group_map();
    // `{` sorts after letters, so `/classes/join` is tried before `/classes/{id}`.
    for (path, routes) in BTreeMap::from_iter(paths) {
        let resource = routes.into_iter().fold(resource(&path), Resource::route);
        if path.starts_with("/api/") && !path.ends_with("/socket") {
            config.service(resource.wrap(Compress::default()));
        } else {
            config.service(resource);
        }
    }
    config.service(resource("/api/v1/openapi.json").get(serve_document).wrap(Compress::default()));
}

fn resource(path: &str) -> Resource {
    let refuse =
        || async { HttpResponse::from_error(RequestError::from(HttpError::MethodNotAllowed)) };
    web::resource(path).default_service(web::to(refuse))
}

async fn serve_document() -> HttpResponse {
    static JSON: LazyLock<String> = LazyLock::new(|| document().to_string());
    HttpResponse::Ok().content_type(ContentType::json()).body(JSON.as_str())
}

/// The routes' own descriptions, and what holds for all of them: how to sign in, and refusals.
///
/// Operations are described one at a time. All at once, their repeated schemas leave some 60 MiB on
/// the heap, which slows down each fork of the server.
fn document() -> Value {
    #[derive(OpenApi)]
    #[openapi(info(title = "Mutaduel"), components(schemas(ErrorBody)))]
    struct Site;
    let add = |document: Document, handler: Handler| document.merge_from((handler.describe)());
    let mut document = json!(handlers().into_iter().fold(Site::openapi(), add));
    document["components"]["securitySchemes"] =
        json!({"token": {"type": "http", "scheme": "bearer"}});
    document["security"] = json!([{"token": []}, {}]);
    let refusal = json!({
        "description": "A refusal",
        "content": {"application/json": {"schema": {"$ref": format!("#/components/schemas/{}", ErrorBody::name())}}},
    });
    let paths = document["paths"].as_object_mut().into_iter().flat_map(|paths| paths.values_mut());
    for operation in paths.filter_map(Value::as_object_mut).flat_map(|path| path.values_mut()) {
        operation["responses"]["4XX"] = refusal.clone();
    }
    document
}
