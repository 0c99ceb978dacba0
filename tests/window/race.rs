//! A race, as a program outside sees it.

use lianliankan::{board::Rule, deal::Seed};

use super::{Desktop, dealer};

#[test]
fn a_race_is_won_and_another_is_lost_and_both_are_recorded() {
    let flags = "--rows 4 --columns 6 --seed 3 --rival 1 --rival 2";
    let mut desktop = Desktop::start("", &Vec::from_iter(flags.split(' ')), 1.0);
    let layout = desktop.next_layout();
    assert_eq!(desktop.expect("tiles="), "24");
    desktop.clear(&dealer(4, 6, Rule::FREE).deal(Seed(3)).unwrap(), &layout);

    desktop.restart(&["--rows", "2", "--columns", "3", "--kinds", "1", "--rival", "5"]);
    let lefts = [(); 3].map(|()| desktop.expect("rival=1 left="));
    assert_eq!(lefts, ["4", "2", "0"]);
    desktop.expect("screen=lost");
    let records = desktop.command(&["records"]).output().unwrap().stdout;
    let records = Vec::from_iter(
        serde_json::Deserializer::from_slice(&records).into_iter().map(Result::unwrap),
    );
    let results =
        records.iter().map(|it: &serde_json::Value| (it["mode"].as_str(), it["won"].as_bool()));
    assert!(results.eq([true, false].map(|won| (Some("race"), Some(won)))), "{records:?}");
}
