use rand::RngExt;

use crate::{
    board::{Gravity, Grid, Mark, MarkFamily, Position, Rule, Size, Variant, tests::random},
    deal::{Dealer, Seed, Shape},
    formats::{
        Config, PuzzleFile, Start,
        code::{self, Code, CodeError, CodeStart},
    },
    modes::{Mode, Name, Opening, Run},
    records::{Category, Setup},
    round::{Move, Round},
};

const PUZZLE: &str = include_str!("../../../tests/samples/twists/puzzle.ron");
const CODES: &str = include_str!("../../../tests/samples/twists/codes.txt");

fn sample() -> Position {
    let rows = ["1:ice 2:key1 3:lock1 4:hidden", "1:step2 2:step1 3 4:rescue"];
    Position::new(Grid::from_rows(rows).unwrap(), Rule::CLASSIC, Gravity::Inward).with_sliding(true)
}

#[test]
fn the_samples_of_a_puzzle_a_board_code_and_a_shape_code_open_whole() {
    let puzzle = PuzzleFile::parse(PUZZLE.as_bytes()).unwrap().puzzle;
    assert_eq!(
        (&puzzle.start, puzzle.variant),
        (&Start::Dealt(sample().grid().clone()), sample().variant())
    );
    assert_eq!(puzzle.to_string(), PUZZLE.replace("\r\n", "\n"));
    let shape = Shape::of(&Grid::from_rows(["1 # 1", "1 . 1"]).unwrap()).unwrap();
    let written = [code::write(&sample()), code::of_shape(&shape, sample().variant())];
    assert_eq!(Vec::from_iter(CODES.lines()), written);
    let read =
        [Code::Board(Opening::new(sample()).unwrap()), Code::Shape(shape, sample().variant())];
    assert_eq!(written.map(|code| code::read(&code).unwrap()), read);
}

#[test]
fn a_mark_that_makes_no_sense_is_refused_with_its_place() {
    for (symbols, cause) in [
        ("1 1:fire", "cell 2,2 is `1:fire`; expected one mark"),
        ("1 1:key5", "cell 2,2 is `1:key5`; expected one mark"),
        ("1 1:step", "cell 2,2 is `1:step`; expected one mark"),
        ("1 1:ice:hidden", "cell 2,2 is `1:ice:hidden`; expected one mark"),
        (". #:ice", "cell 2,2 is `#:ice`; expected a tile before the colon"),
        (".:ice .", "cell 2,1 is `.:ice`; expected a tile before the colon"),
        ("? ?:ice", "cell 2,2 is a `?` with a mark"),
    ] {
        let file = format!("(grid: [\n  \". .\",\n  \"{symbols}\",\n])");
        let fault = PuzzleFile::parse(file.as_bytes()).err().unwrap().to_string();
        assert!(fault.starts_with("line 3, column 3") && fault.contains(cause), "{fault}");
    }
}

#[test]
fn a_configs_marks_are_read_however_the_list_is_typed() {
    let wanted = [MarkFamily::Ice, MarkFamily::Steps].into_iter().collect();
    for list in
        ["[Ice, Steps]", "[steps,ICE,]", "\"ice,steps\"", "[\"ice\", \"steps\"]", "【Ice，Steps】"]
    {
        let config = Config::parse(format!("(marks: {list}, sliding: True)").as_bytes()).unwrap();
        assert_eq!((config.marks, config.variant().has_sliding), (wanted, true), "{list}");
    }
    let fault = Config::parse(b"(marks: [Ice, Rescue])").unwrap_err().to_string();
    assert!(fault.contains("any of Ice, Locks, Steps and Hidden"), "{fault}");
}

#[test]
fn any_twisted_board_comes_back_from_a_code_of_version_4_and_a_plain_one_keeps_version_1() {
    let mut rng = Seed(1).rng();
    for variant in random::every_variant() {
        let marks = if rng.random() { &Mark::ALL[..] } else { &[] };
        let grid =
            random::marked(random::paired_grid(&mut rng, Size::of::<9, 20>(), 60), marks, &mut rng);
        let position = Position::of(grid, variant);
        let code = code::write(&position);
        // The first symbol holds the version's four bits, and one more.
        assert!((if position.has_twists() { "89" } else { "23" }).contains(&code[4..5]), "{code}");
        let read = code::read(&format!("Try {code} today"));
        assert_eq!(read, Ok(Code::Board(Opening::new(position).unwrap())));
    }
}

#[test]
fn a_code_with_an_unknown_version_gravity_mark_or_flag_is_called_newer() {
    let board = |rules: u8, twists: &[u8]| [&[0x12, 1, 2, rules, 0b1010_0000], twists].concat();
    let twisted = |board: Vec<u8>| {
        [&[0x40, 0, board.len() as u8 + 1, board.len() as u8][..], &board].concat()
    };
    let read = |content| code::read(&format!("Play {} now", code::wrap(content))).err();
    assert_eq!(read(twisted(board(0x20, &[1, 1, 0, 19]))), None);
    for content in [
        vec![0x80, 0, 2, 7, 7],
        board(0x2d, &[]),
        twisted(board(0x20, &[2, 0])),
        twisted(board(0x20, &[0, 1, 0, 20])),
    ] {
        assert_eq!(read(content), Some(CodeError::Newer));
    }
    assert_eq!(read(twisted(board(0x20, &[0, 1, 2, 0]))), Some(CodeError::Damaged));
}

fn dealer(marks: &str, has_sliding: bool) -> Dealer {
    let variant = Variant { has_sliding, ..Variant::without_gravity(Rule::turns(0).unwrap()) };
    Dealer::of(Shape::rectangle(Size::of::<6, 8>()).unwrap(), variant)
        .with_marks(marks.parse().unwrap())
}

#[test]
fn a_challenge_carries_marks_and_pushes() {
    let deal = dealer("ice,locks", true).deal(Seed(1)).unwrap();
    let mut run = Run::new(Mode::Given, Round::dealt(deal.clone()));
    deal.order()
        .iter()
        .for_each(|&link| _ = run.play(Move::Link(link), Default::default()).unwrap());
    let code = code::challenge_of(&run, Name::default()).unwrap();
    let Ok(CodeStart::Game(game, _)) = code::read(&code).and_then(Code::into_start) else {
        panic!()
    };
    assert_eq!(
        (game.round().start(), &game.ghost().unwrap().tape.moves),
        (deal.position(), &run.tape().moves)
    );
}

#[test]
fn each_set_of_twists_has_its_own_leaderboard_and_its_next_deal_has_them_too() {
    for (marks, has_sliding, name) in [
        ("", false, "relaxed-6x8-12-turns0-off-normal"),
        ("", true, "relaxed-6x8-12-turns0-off-sliding-normal"),
        ("hidden,ice", false, "relaxed-6x8-12-turns0-off-ice-hidden-normal"),
        ("locks,steps", true, "relaxed-6x8-12-turns0-off-sliding-locks-steps-normal"),
    ] {
        let deal = dealer(marks, has_sliding).deal(Seed(2)).unwrap();
        let run = Run::new(Mode::Relaxed(Default::default()), Round::dealt(deal));
        let category = Category::of(run.tape());
        assert_eq!(category.name(), name);
        assert_eq!(ron::from_str(&ron::to_string(&category).unwrap()), Ok(category));
        let next = run.dealer().unwrap().deal(Seed(3)).unwrap();
        assert_eq!(Setup::of(next.position()), Setup::of(run.round().start()));
    }
}
