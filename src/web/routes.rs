//! Which handler answers which address under `/api/v1`.

use actix_web::Resource;
use actix_web::web::{self, ServiceConfig};

use super::refusal::Refused;
use super::{
    accounts, assignments, battles, bench, calls, campaigns, classes, games, library, openapi,
    pages, people, projects, puzzles, reduction, reports, sockets, tournaments, vitals,
};
use crate::play::Denial;

pub fn sockets(config: &mut ServiceConfig) {
    config
        .service(resource("/games/{id}/socket").get(sockets::game))
        .service(resource("/calls/socket").get(calls::calls_socket))
        .service(resource("/lobby/socket").get(sockets::lobby));
}

pub fn api(config: &mut ServiceConfig) {
    config
        .service(resource("/openapi.json").get(openapi::document))
        .service(resource("/guests").post(accounts::add_guest))
        .service(resource("/accounts").post(accounts::register))
        .service(resource("/sessions").post(accounts::sign_in).delete(accounts::sign_out))
        .service(
            resource("/me").delete(people::delete_self).get(accounts::me).patch(accounts::change),
        )
        .service(resource("/admin/setup").post(accounts::make_admin))
        .service(resource("/admin/faults").get(pages::faults))
        .service(resource("/admin/status").get(vitals::status))
        .service(resource("/admin/permissions").get(accounts::permissions).patch(accounts::permit))
        .service(resource("/players/{id}").get(pages::profile))
        .service(resource("/leaderboard").get(pages::leaderboard))
        .service(resource("/seeds").post(games::offer_seeds))
        .service(resource("/subjects").get(pages::subjects))
        .service(resource("/subjects/{id}").get(pages::subject))
        .service(resource("/subjects/{id}/mutants").get(pages::mutants))
        .service(resource("/subjects/{id}/toughness").get(pages::toughness))
        .service(resource("/subjects/{id}/techniques").get(pages::techniques))
        .service(resource("/puzzles").get(puzzles::puzzle_map))
        .service(resource("/puzzles/{id}").get(puzzles::puzzle))
        .service(resource("/puzzles/{id}/open").post(puzzles::open_puzzle))
        .service(resource("/puzzles/{id}/moves").post(puzzles::play_puzzle))
        .service(resource("/projects").get(projects::list_projects).post(projects::import_git))
        .service(resource("/projects/zip").post(projects::import_zip))
        .service(
            resource("/projects/{id}").get(projects::view_project).delete(projects::delete_project),
        )
        .service(resource("/projects/{id}/zip").put(projects::replace_zip))
        .service(resource("/projects/{id}/runs").post(projects::run_again))
        .service(resource("/projects/{id}/cancel").post(projects::cancel_analysis))
        .service(resource("/projects/{id}/notice").delete(projects::dismiss_notice))
        .service(resource("/projects/{id}/report").get(projects::project_report))
        .service(resource("/projects/{id}/source").get(projects::project_source))
        .service(resource("/projects/{id}/downloads/{name}").get(projects::download))
        .configure(labelling)
        .configure(teaching)
        .service(resource("/calls").get(calls::list_calls))
        .service(resource("/games").get(games::list).post(games::create))
        .service(resource("/games/{id}").get(games::view))
        .service(resource("/games/{id}/join").post(games::join))
        .service(resource("/games/{id}/open").post(calls::open_game))
        .service(resource("/games/{id}/cancel").post(calls::cancel_game))
        .service(resource("/games/{id}/players/{number}").put(battles::change_side))
        .service(resource("/games/{id}/bots").post(games::seat_bot))
        .service(resource("/games/{id}/start").post(battles::start))
        .service(resource("/games/{id}/finish").post(battles::finish))
        .service(resource("/games/{id}/chat").post(battles::say).put(battles::switch_chat))
        .service(resource("/games/{id}/project.zip").get(games::project))
        .service(resource("/games/{id}/moves").post(games::make_move))
        .service(resource("/games/{id}/trials").post(games::try_out))
        .service(
            resource("/games/{id}/rematch").post(games::rematch).delete(calls::withdraw_rematch),
        )
        .service(resource("/games/{id}/events").get(games::events))
        .service(resource("/games/{id}/api").get(games::api))
        .service(resource("/games/{id}/replacements").get(games::replacements))
        .service(resource("/games/{id}/report").get(games::report))
        .service(resource("/games/{id}/reduction").get(reduction::game_reduction))
        .service(resource("/games/{id}/reduction/suite").get(reduction::game_suite))
        .service(resource("/subjects/{id}/reduction").get(reduction::subject_reduction))
        .service(resource("/subjects/{id}/reduction/suite").get(reduction::subject_suite))
        .service(resource("/projects/{id}/reduction").get(reduction::project_reduction))
        .service(resource("/projects/{id}/reduction/suite").get(reduction::project_suite))
        .default_service(web::to(|| refuse(Denial::NotFound)));
}

fn labelling(config: &mut ServiceConfig) {
    let within = |path: &str| resource(&format!("/campaigns/{{id}}{path}"));
    let whole = within("").get(campaigns::view_campaign).patch(campaigns::change_campaign);
    let ruling = within("/mutants/{number}/ruling");
    config
        .service(
            resource("/campaigns").get(campaigns::list_campaigns).post(campaigns::create_campaign),
        )
        .service(whole.delete(campaigns::delete_campaign))
        .service(within("/join").post(campaigns::join_campaign))
        .service(within("/steps").post(campaigns::take_step))
        .service(within("/leaderboard").get(campaigns::campaign_leaderboard))
        .service(within("/mutants").get(campaigns::dossiers))
        .service(within("/mutants/{number}").get(campaigns::mutant_case))
        .service(ruling.put(campaigns::adjudicate).delete(campaigns::retract_ruling))
        .service(within("/participants").get(campaigns::participants))
        .service(within("/participants/{number}").delete(campaigns::release_participant))
        .service(within("/report").get(reports::campaign_report))
        .service(within("/report/{table}.{format}").get(reports::campaign_table))
        .service(resource("/reports/games").get(reports::games_report))
        .service(resource("/reports/games/{table}.{format}").get(reports::games_table))
        .service(within("/bench").get(bench::bench))
        .service(within("/items/{number}").get(bench::item))
        .service(within("/items/{number}/answers").post(bench::answer_item))
        .service(within("/items/{number}/skip").post(bench::skip_item))
        .service(within("/items/{number}/tests").post(bench::test_item))
        .service(within("/items/{number}/reveal").post(bench::reveal_item));
}

fn teaching(config: &mut ServiceConfig) {
    config
        .service(resource("/welcome").get(people::welcome))
        .service(resource("/classes").get(classes::list_classes).post(classes::create_class))
        .service(resource("/classes/join").post(classes::join_class))
        .service(
            resource("/classes/{id}")
                .get(classes::view_class)
                .patch(classes::change_class)
                .delete(classes::delete_class),
        )
        .service(resource("/classes/{id}/members").get(classes::class_members))
        .service(
            resource("/classes/{id}/members/{part}")
                .put(classes::change_member)
                .delete(classes::remove_member),
        )
        .service(resource("/classes/{id}/roster").post(classes::import_roster))
        .service(resource("/classes/{id}/merges").post(classes::merge_students))
        .service(resource("/classes/{id}/invitations").post(classes::invite_students))
        .service(resource("/classes/{id}/seat").post(classes::report_to_class))
        .service(resource("/classes/{id}/lab").get(classes::lab_monitor).post(classes::start_lab))
        .service(resource("/classes/{id}/lab/orders").post(classes::steer_lab))
        .service(
            resource("/classes/{id}/assignments")
                .get(assignments::list_assignments)
                .post(assignments::assign),
        )
        .service(
            resource("/classes/{id}/assignments/{part}")
                .patch(assignments::change_assignment)
                .delete(assignments::delete_assignment),
        )
        .service(
            resource("/classes/{id}/assignments/{part}/suite")
                .get(assignments::own_suite)
                .post(assignments::add_to_suite),
        )
        .service(
            resource("/classes/{id}/assignments/{part}/suite/{test}")
                .delete(assignments::remove_from_suite),
        )
        .service(resource("/classes/{id}/grades").get(assignments::gradebook))
        .service(resource("/classes/{id}/grades/{part}").get(assignments::student_record))
        .service(resource("/classes/{id}/grades.csv").get(assignments::grade_sheet))
        .service(resource("/library").get(library::list_library))
        .service(resource("/library/subjects").post(library::add_subject))
        .service(resource("/library/puzzles").post(library::add_puzzles))
        .service(
            resource("/library/{id}")
                .get(library::library_subject)
                .delete(library::delete_from_library),
        )
        .service(
            resource("/tournaments")
                .get(tournaments::list_tournaments)
                .post(tournaments::create_tournament),
        )
        .service(
            resource("/tournaments/{id}")
                .get(tournaments::view_tournament)
                .delete(tournaments::delete_tournament),
        )
        .service(resource("/tournaments/{id}/projector").get(tournaments::project_tournament))
        .service(resource("/tournaments/{id}/join").post(tournaments::join_tournament))
        .service(resource("/tournaments/{id}/leave").post(tournaments::leave_tournament))
        .service(resource("/tournaments/{id}/seat").post(tournaments::report_to_tournament))
        .service(resource("/tournaments/{id}/orders").post(tournaments::steer_tournament))
        .service(resource("/sessions/link").post(people::follow_link))
        .service(resource("/sessions/link/preview").post(people::preview_link))
        .service(resource("/me/email").put(people::change_email))
        .service(resource("/me/notices").get(people::account_notices))
        .service(resource("/admin/classes").get(classes::all_classes))
        .service(resource("/password-resets").post(people::ask_reset))
        .service(resource("/me/password").put(people::change_password))
        .service(resource("/me/data").get(people::own_data))
        .service(resource("/admin/people").get(people::list_people))
        .service(resource("/admin/people/{id}/role").put(people::appoint))
        .service(resource("/admin/people/{id}/link").post(people::personal_link))
        .service(resource("/admin/people/{id}").delete(people::delete_person));
}

pub fn resource(path: &str) -> Resource {
    web::resource(path).default_service(web::to(|| refuse(Denial::MethodNotAllowed)))
}

async fn refuse(denial: Denial) -> Result<&'static str, Refused> {
    Err(denial.into())
}
