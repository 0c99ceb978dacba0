use std::{fmt::Debug, time::Duration};

use jiff::civil::date;

use super::mangled;
use crate::{
    board::{Gravity, Rule, Size},
    deal::Seed,
    formats::{
        Config, FieldFile, OldLeaderboard, Patch, Preferences, Stored, StoredError, WindowShape,
        round_trip,
    },
    modes::{Allowance, InvalidTape, Mode, Run, Saved, Score, Stars, Stock, Timing},
    round::{HelpCounts, Standing},
};

macro_rules! samples {
    ($($file:literal),*) => { [$(include_str!(concat!("../../../tests/samples/v1/", $file, ".ron"))),*] };
}

const SETTINGS: [&str; 2] = [
    include_str!("../../../tests/samples/v1/settings.ron"),
    include_str!("../../../tests/samples/v2/settings.ron"),
];
const GAMES: [&str; 4] = samples!("games/relaxed", "games/rush", "games/journey", "games/daily");
const LEADERBOARDS: [&str; 5] = samples!(
    "records/relaxed-2x4-6fa1e5cc-2-turns2-off-hard",
    "records/given-1x4-2-turns2-off-d21b0e7a",
    "records/rush",
    "records/journey-first-links-1",
    "records/daily"
);

fn open<T: Stored>(text: &str) -> T {
    T::from_bytes(text.as_bytes()).unwrap()
}

fn settings(text: &str) -> Preferences {
    let file = FieldFile::read(text.as_bytes()).unwrap();
    assert_eq!(file.passed_over(), []);
    file.value
}

#[test]
fn the_settings_of_version_1_open_whole() {
    let preferences = settings(SETTINGS[0]);
    let chosen = Config { size: Size::of::<6, 8>(), rule: Rule::CLASSIC, ..Config::default() };
    assert_eq!(preferences.over(Config::default()), chosen);
    assert_eq!(preferences.pictures.unwrap(), r"D:\照片\Cats");
    assert_eq!(
        preferences.window,
        Some(WindowShape {
            width: 900,
            height: 700,
            is_full_screen: true,
            is_maximised: false,
            monitor: None
        })
    );
    assert_eq!(preferences.name.unwrap().to_string(), "小明");
    assert_eq!(
        (preferences.shape.as_deref(), preferences.was_lesson_offered),
        (Some("Heart"), true)
    );
}

#[test]
fn the_settings_of_version_2_add_more_of_the_window_and_the_path_of_each_config() {
    let mut expected = settings(SETTINGS[0]);
    expected.notice_edits("/games/config.ron", &Patch::parse(b"(rows: 8, columns: 12)").unwrap());
    let window = expected.window.as_mut().unwrap();
    (window.is_maximised, window.monitor) = (true, Some("HDMI-1".to_owned()));
    assert_eq!(settings(SETTINGS[1]), expected);
    let written = FieldFile::<Preferences>::read(SETTINGS[1].as_bytes()).unwrap().to_text();
    assert_eq!(settings(&written), expected);
}

#[test]
fn no_corrupted_settings_spoil_the_file_that_is_written_next() {
    let mut rng = Seed(1).rng();
    let samples =
        SETTINGS.into_iter().chain([include_str!("../../../tests/samples/folder-2/settings.ron")]);
    let damaged = samples
        .flat_map(|sample| Vec::from_iter((0..300).map(|_| mangled(sample.as_bytes(), &mut rng))));
    assert!(damaged.filter(|bytes| round_trip::saves(bytes)).count() > 10);
}

#[test]
fn the_games_of_version_1_open_whole() {
    let [relaxed, rush, journey, daily] = GAMES.map(|text| Run::resumed(&open(text)).unwrap());
    let (round, now) = (relaxed.round(), Duration::ZERO);
    assert_eq!(
        (round.position().gravity(), round.tiles_left(), relaxed.time(now)),
        (Gravity::Down, 14, Duration::from_secs(9))
    );
    assert_eq!(
        (round.helps(), round.can_redo()),
        (HelpCounts { hints: 1, undos: 2, shuffles: 1, shown: 1 }, true)
    );
    assert_eq!(round.standing(), Standing::Clearable);
    assert_eq!((rush.stage(), rush.rules().stock(Allowance::Hint)), (1, Stock::Left(4)));
    assert_eq!((rush.score(now), rush.to_beat()), (Score::Points(840), Some(Score::Points(2250))));
    assert!(matches!(journey.mode(), Mode::Journey { par, .. } if par.as_secs() == 20));
    assert_eq!(daily.mode(), &Mode::Daily { day: date(2026, 12, 24), begun: Timing::Later });
}

#[test]
fn the_records_of_version_1_open_whole() {
    let [relaxed, given, rush, journey, daily] = LEADERBOARDS.map(open::<OldLeaderboard>);
    let best = |leaderboard: &OldLeaderboard, is_helped: bool| {
        [&leaderboard.clean, &leaderboard.helped][usize::from(is_helped)].best[0].score
    };
    let seconds = |seconds| Score::Time(Duration::from_secs(seconds));
    assert_eq!((relaxed.played, relaxed.won, best(&relaxed, false)), (2, 1, seconds(3)));
    assert_eq!((best(&given, false), best(&given, true)), (seconds(7), seconds(5)));
    assert_eq!((rush.won, best(&rush, false)), (0, Score::Points(2250)));
    assert_eq!((journey.stars, daily.days.streak(date(2026, 12, 25))), (Stars::Three, 1));
    assert_eq!(daily.clean.best[0].name.to_string(), "小明");
}

fn assert_no_damage_is_misread<T: Stored + PartialEq + Debug>(samples: &[&str]) {
    for (seed, sample) in (0..).zip(samples) {
        let (whole, mut rng) = (open::<T>(sample), Seed(seed).rng());
        assert_eq!(open::<T>(&whole.to_text()), whole);
        assert_eq!(open::<T>(&format!("\u{feff}{}", sample.replace('\n', "\r\n"))), whole);
        let opened =
            (0..400).filter_map(|_| T::from_bytes(&mangled(sample.as_bytes(), &mut rng)).ok());
        assert!(opened.inspect(|opened| assert_eq!(opened, &whole)).count() < 40);
        let mut cut = (0..sample.trim_end().len())
            .step_by(7)
            .map(|end| T::from_bytes(&sample.as_bytes()[..end]));
        assert!(cut.all(|opened| matches!(opened, Err(StoredError::Damaged(_)))));
    }
}

#[test]
fn no_cut_or_corrupted_file_is_misread() {
    assert_no_damage_is_misread::<Saved>(&GAMES);
    assert_no_damage_is_misread::<OldLeaderboard>(&LEADERBOARDS);
}

fn summed(content: &[u8]) -> Vec<u8> {
    let sum = crc32fast::hash(content.trim_ascii());
    [format!("(version: 1, sum: \"{sum:08x}\", content: ").as_bytes(), content, b")"].concat()
}

fn content_of(sample: &str) -> &str {
    sample.split_once("content: ").unwrap().1.trim_end().strip_suffix(')').unwrap()
}

#[test]
fn behind_a_right_check_sum_the_rules_still_judge_the_content() {
    let (mut rng, mut broke_a_rule) = (Seed(1).rng(), 0);
    for _ in 0..300 {
        let mut mangle = |sample| summed(&mangled(content_of(sample).as_bytes(), &mut rng));
        let games =
            GAMES.map(|sample| Run::resumed(&Saved::from_bytes(&mangle(sample)).ok()?).err());
        let leaderboards = LEADERBOARDS
            .map(|sample| OldLeaderboard::from_bytes(&mangle(sample)).ok()?.results().err());
        let causes = games.into_iter().chain(leaderboards).flatten();
        broke_a_rule += causes.filter(|why| matches!(why, InvalidTape::Move(_))).count();
    }
    assert!(broke_a_rule > 20, "{broke_a_rule}");
    let unknown = summed(content_of(GAMES[2]).replace("rival", "rivals").as_bytes());
    assert!(
        Saved::from_bytes(&unknown).unwrap_err().to_string().starts_with("line 17, column 9: ")
    );
}

#[test]
fn a_newer_file_is_known_whatever_else_it_holds() {
    let newer = [
        GAMES[0].replacen("version: 1", "version: 2", 1),
        "(version: 2, boards: [Hex(1)])".to_owned(),
    ];
    for text in newer {
        assert_eq!(
            Saved::from_bytes(text.as_bytes()),
            Err(StoredError::Newer { found: 2, known: 1 })
        );
    }
}

#[test]
fn a_record_of_version_1_must_be_what_its_moves_give() {
    let forgeries: [fn(&mut OldLeaderboard); 3] = [
        |old| old.helped.best[0].score = Score::Time(Duration::from_secs(1)),
        |old| old.helped.best[0].helps = HelpCounts::default(),
        |old| old.helped.best[0].tape.mode = Mode::daily(date(2026, 12, 25), date(2026, 12, 25)),
    ];
    for forge in forgeries {
        let mut old: OldLeaderboard = open(LEADERBOARDS[1]);
        assert_eq!(old.results().map(|results| results.len()), Ok(2));
        forge(&mut old);
        assert_eq!(old.results().err(), Some(InvalidTape::Record));
    }
}
