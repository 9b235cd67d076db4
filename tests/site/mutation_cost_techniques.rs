//! What the techniques for cheaper mutation cost on a subject.

use crate::client::TestServer;

#[test]
fn cheaper_techniques_cost_less_and_keep_no_more_than_the_full_set() {
    let server = TestServer::start();
    let ada = server.guest("Ada");
    ada.get("/subjects/nothing/techniques").refused(404, "no_such_subject");
    let page = ada.get("/subjects/middle_of_three/techniques").ok();
    let figure = |technique: &str, name: &str| {
        let mut rows = page["techniques"].as_array().unwrap().iter();
        rows.find(|row| row["technique"] == technique).unwrap()[name].as_f64().unwrap()
    };
    let [mutants, killed] = ["mutants", "killed"].map(|it| page[it].as_f64().unwrap());
    assert_eq!([figure("full", "score"), figure("full", "least_kept")], [killed / mutants, 1.0]);
    assert_eq!(figure("sample_half", "mutants"), (mutants / 2.0).round());
    for cheaper in ["sample_tenth", "first_to_last", "third_order", "weak"] {
        assert!(figure(cheaper, "runs") < figure("full", "runs"), "{cheaper}");
        assert!((0.3..1.0).contains(&figure(cheaper, "kept")), "{cheaper}");
    }
    assert!(figure("weak", "score") > figure("flexible_weak", "score"));
    assert_eq!(ada.get("/subjects/middle_of_three/techniques").ok(), page);
}
