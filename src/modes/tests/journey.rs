use std::{
    collections::{BTreeSet, HashSet},
    fs,
};

use rand::RngExt;

use super::{player::Effort, *};
use crate::{
    board::{Mark, MarkFamily, Space},
    records::{Category, Progress, Summary},
    solver::{Verdict, solve},
};

fn journey() -> Journey {
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/journey")).unwrap();
    files
        .map(|file| ron::de::from_bytes(&fs::read(file.unwrap().path()).unwrap()).unwrap())
        .collect()
}

/// Every link that turns a clearable position into a dead one, anywhere in the game.
fn traps(start: &Position) -> BTreeSet<Link> {
    let (mut traps, mut seen, mut open) = (BTreeSet::new(), HashSet::new(), vec![start.clone()]);
    while let Some(position) = open.pop() {
        for link in position.grid().links(position.rule()) {
            let mut after = position.clone();
            after.link(link).unwrap();
            if !seen.contains(&after) {
                match solve(&after, &mut Budget::default()) {
                    Verdict::Clearable(_) => {
                        open.extend(seen.insert(after.clone()).then_some(after))
                    }
                    _ => drop(traps.insert(link)),
                }
            }
        }
    }
    traps
}

#[test]
fn every_level_is_cleared_by_its_hints_and_has_an_id_of_its_own() {
    let (journey, mut ids) = (journey(), BTreeSet::new());
    for (_, level) in journey.levels() {
        let mut run = level.begin();
        while show_one(&mut run, at(0.0)).is_some() {}
        assert_eq!(run.ending(), Some(Ending::Won), "{}", level.id);
        let links = level.position().is_rescue().then(|| run.round().pairs_taken());
        assert_eq!(links, level.par_links, "{}", level.id);
        assert!(ids.insert(level.id.to_string()), "{}", level.id);
    }
    assert!(ids.len() >= 84);
}

#[test]
fn each_chapter_has_its_idea_in_every_level() {
    let has = |start: &Position, space| {
        start.grid().size().cells().any(|cell| start.grid().get(cell) == space)
    };
    let holds_a_link =
        |start: &Position| start.paths().count() < start.grid().count_links(start.rule());
    let is_dead = |start: &Position| solve(start, &mut Budget::default()) == Verdict::Dead;
    for (chapter, level) in journey().levels() {
        let start = level.board.position();
        let marks = start.grid().marks().families();
        let (rule, gravity) = (start.rule(), start.gravity().to_string());
        let has_its_idea = match chapter.title().to_string().as_str() {
            "First links" => rule == Rule::FREE,
            "Two turns" => rule == Rule::CLASSIC,
            "Traps" => traps(start).len() == 1,
            "Shapes" => has(start, Space::Empty),
            "Stones" => has(start, Space::Stone),
            "Falling" => ["Down", "Up", "Left", "Right"].contains(&gravity.as_str()),
            "Parting" => gravity.starts_with("Split"),
            "Meeting" => gravity.starts_with("Meet"),
            "One turn" => rule.max_turns() == Some(1),
            "Ice" => marks.has(MarkFamily::Ice) && holds_a_link(start),
            "Locks" => !marks.has(MarkFamily::Ice) && holds_a_link(start),
            "Rescue" => level.par_links > Some(start.grid().marks().of(Mark::Rescue)),
            "Sliding" => is_dead(&start.clone().with_sliding(false)),
            "Whirlpool" => start.gravity().is_twist() && !marks.is_empty(),
            _ => false,
        };
        assert!(has_its_idea, "{}", level.id);
    }
}

#[test]
#[ignore = "a measurement, for a release build"]
fn measure_the_journey() {
    println!(
        "| Chapter | Seconds until cleared (win rate), level by level | Mean |\n|---|---|---:|"
    );
    let (mut means, mut is_in_order) = (Vec::new(), true);
    for chapter in journey().chapters() {
        let games = |level: &Level| if level.par_links.is_some() { 20_000 } else { 2000 };
        let effort = |level: &Level| Effort::on(level.position(), level.par_links, games(level));
        let efforts = Vec::from_iter(chapter.levels.iter().map(effort));
        let seconds = Vec::from_iter(efforts.iter().map(|effort| effort.seconds_until_cleared));
        let levels = efforts.iter().map(|effort| {
            format!("{:.0} ({:.0} %)", effort.seconds_until_cleared, 100.0 * effort.win_rate)
        });
        means.push(seconds.iter().sum::<f32>() / seconds.len() as f32);
        println!(
            "| {} | {} | {:.0} |",
            chapter.title(),
            Vec::from_iter(levels).join(", "),
            means[means.len() - 1]
        );
        is_in_order &= seconds.is_sorted();
        for (level, effort) in chapter.levels.iter().zip(&efforts) {
            let has_time = level.par_seconds as f32 >= effort.seconds_a_win;
            assert!(has_time || level.par_links.is_some(), "{}", level.id);
        }
        // The other chapters are measured until they are cleared, and this one until its par.
        means.pop_if(|_| chapter.id == "rescue");
    }
    assert!(is_in_order && means.is_sorted());
}

#[test]
fn stars_are_for_clearing_then_for_no_help_then_for_the_time() {
    let level = journey().levels().next().unwrap().1.id.clone();
    let mode = Mode::Journey { level, par: at(20.0), par_links: None };
    for (seconds, is_helped, earned) in [(5.0, true, 1), (21.0, false, 2), (20.9, false, 3)] {
        let record = record_of(&cleared_in(mode.clone(), seconds, is_helped), 0);
        assert_eq!(record.stars().unwrap().count(), earned);
    }
}

fn cleared(level: &Level) -> Summary {
    let category = Category::Journey(level.id.clone());
    Summary { category, played: 1, won: 1, stars: Stars::One, best: None, is_best_clean: false }
}

/// Returns the open levels, the next one and the number of scenes, once these levels are cleared.
fn after_clearing(indices: &[usize]) -> (Vec<usize>, Option<usize>, usize) {
    let (journey, mut progress) = (journey(), Progress::default());
    for (_, level) in indices.iter().filter_map(|&index| journey.levels().nth(index)) {
        progress.summaries.push(cleared(level));
    }
    let open = Vec::from_iter(progress.open_levels(&journey));
    (open, progress.next_level(&journey), progress.scenes_reached(&journey).len())
}

#[test]
fn three_uncleared_levels_are_open_at_a_time_and_so_is_the_last_of_their_chapter() {
    assert_eq!(after_clearing(&[]), (vec![0, 1, 2, 5], Some(0), 1));
    assert_eq!(after_clearing(&[1, 2]), (vec![0, 1, 2, 3, 4, 5], Some(0), 1));
    let open = vec![0, 1, 2, 3, 4, 5, 6, 11, 12, 17];
    assert_eq!(after_clearing(&[0, 1, 2, 3]), (open, Some(4), 3));
}

#[test]
fn clearing_a_chapters_last_level_skips_the_chapter_and_leaves_its_levels_open() {
    assert_eq!(after_clearing(&[5]), ((0..9).chain(11..15).chain([17]).collect(), Some(6), 3));
    assert_eq!(after_clearing(&[83]), ((0..84).collect(), Some(0), 14));
}

#[test]
fn whatever_was_open_before_the_detours_is_still_open() {
    let (whole, mut rng) = (journey(), Seed(1).rng());
    let released = Journey::from_iter(whole.chapters().iter().filter(|it| !it.is_detour).cloned());
    let ids = Vec::from_iter(released.chapters().iter().map(|chapter| chapter.id.as_str()));
    let order = "first-links two-turns traps shapes stones falling parting meeting one-turn";
    assert_eq!(ids.join(" "), order);
    for _ in 0..200 {
        let (mut progress, reach) = (Progress::default(), rng.random_range(0..54));
        for (_, level) in released.levels().take(reach).filter(|_| rng.random_bool(0.7)) {
            progress.summaries.push(cleared(level));
        }
        let open = |journey: &Journey| {
            let id = |index| journey.levels().nth(index).unwrap().1.id.to_string();
            BTreeSet::from_iter(progress.open_levels(journey).into_iter().map(id))
        };
        assert!(open(&released).is_subset(&open(&whole)));
        let scenes = progress.scenes_reached(&whole);
        assert!(progress.scenes_reached(&released).iter().all(|scene| scenes.contains(scene)));
    }
}

#[test]
fn a_rescues_third_star_is_for_the_shortest_way_however_long_it_takes() {
    let stars = |links| Stars::earned(false, at(900.0), links, Par::Links(5));
    assert_eq!([stars(5), stars(6)], [Stars::Three, Stars::Two]);
}

#[test]
fn each_chapter_has_a_scene_of_its_own() {
    let scenes = BTreeSet::from_iter(journey().chapters().iter().map(|it| it.scene.to_string()));
    assert_eq!(scenes.len(), journey().chapters().len());
    assert_eq!(scenes.len(), <Scene as strum::VariantArray>::VARIANTS.len());
}
