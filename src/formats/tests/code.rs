use rand::{RngExt, seq::IndexedRandom};

use super::mangled;
use crate::{
    board::{Gravity, Grid, Kind, Position, Rule, Size, Space},
    deal::{Dealer, Seed, Shape},
    formats::code::{self, Code, CodeError, write},
    modes::Opening,
};

const SAMPLE: &str = include_str!("../../../tests/samples/v1/code.txt");

fn read(typed: &str) -> Result<Opening, CodeError> {
    code::read(typed).map(|code| match code {
        Code::Board(board) => board,
        _ => panic!("this is a plain board"),
    })
}

fn sample() -> Position {
    let grid = Grid::from_rows(["1 2 . 1", "999 # 2 999"]).unwrap();
    Position::new(grid, Rule::turns(3).unwrap(), Gravity::MeetUpDown)
}

#[test]
fn the_sample_of_version_1_opens_whole() {
    assert_eq!(read(SAMPLE).unwrap().position(), &sample());
    assert_eq!(write(&sample()), SAMPLE.trim());
}

#[test]
fn any_board_comes_back_from_its_code() {
    let mut rng = Seed(1).rng();
    for most in [2, 5, 30, 100].into_iter().cycle().take(200) {
        let size = Size::new(rng.random_range(1..=most), rng.random_range(2..=most)).unwrap();
        let (mut grid, cells) = (Grid::filled(size, Space::Empty), Vec::from_iter(size.cells()));
        let last_kind = *[1, 2, 6, 7, 48, 999].choose(&mut rng).unwrap();
        for (index, pair) in cells.chunks_exact(2).enumerate() {
            let tile = Space::Tile(Kind::new(rng.random_range(1..=last_kind)).unwrap());
            let space = if index == 0 {
                tile
            } else {
                *[tile, tile, Space::Stone, Space::Empty].choose(&mut rng).unwrap()
            };
            pair.iter().for_each(|&cell| grid.set(cell, space));
        }
        let rule = Rule::turns(rng.random_range(0..=10)).unwrap_or(Rule::FREE);
        let position = Position::new(grid, rule, *Gravity::ALL.choose(&mut rng).unwrap());
        assert_eq!(read(&write(&position)).unwrap().position(), &position);
    }
}

#[test]
fn case_spaces_line_breaks_and_look_alikes_do_not_matter() {
    let spaced =
        |gap: &str| SAMPLE.chars().map(|letter| format!("{letter}{gap}")).collect::<String>();
    let wide = SAMPLE
        .trim()
        .chars()
        .map(|letter| char::from_u32(letter as u32 + 0xfee0).unwrap())
        .collect();
    let typed = [
        SAMPLE.to_lowercase(),
        spaced(" "),
        spaced("\r\n> "),
        spaced("\u{3000}\u{200b}-"),
        format!("“{SAMPLE}”"),
        SAMPLE.replace('0', "o").replace('1', "l"),
        wide,
        format!("Beat my 0:05! {}", SAMPLE.trim()),
        format!("Y'all know LLK? {} and good luck, 加油", SAMPLE.trim()),
    ];
    for code in typed {
        assert_eq!(read(&code), read(SAMPLE), "{code}");
    }
}

#[test]
fn a_damaged_code_is_named_as_damaged_and_never_misread() {
    let dealer = Dealer::new(Shape::rectangle(Size::of::<8, 12>()).unwrap(), Rule::CLASSIC);
    let position = dealer.deal(Seed(1)).unwrap().position().clone();
    let (code, mut rng, mut refused) = (write(&position), Seed(2).rng(), 0);
    assert_eq!(code.len(), 113);
    let cut = (0..code.len()).map(|end| code.as_bytes()[..end].to_vec());
    for bytes in cut.chain((0..5000).map(|_| mangled(code.as_bytes(), &mut rng))) {
        match read(&String::from_utf8_lossy(&bytes)) {
            Ok(opened) => assert_eq!(opened.position(), &position),
            Err(error) => {
                assert!(error.to_string().contains("damaged"), "{error}");
                refused += 1;
            }
        }
    }
    assert!(refused > 4500, "{refused}");
    assert_eq!(read("llk-12 *4"), Err(CodeError::Character { place: 8, found: '*' }));
}

#[test]
fn a_sound_code_that_cannot_be_played_says_why() {
    let code = |rows: &str| {
        write(&Position::new(Grid::from_rows([rows]).unwrap(), Rule::FREE, Gravity::Off))
    };
    assert!(
        read(&code("1 1 2")).unwrap_err().to_string().contains("odd number of tiles of kind 2")
    );
    assert!(read(&code(". #")).unwrap_err().to_string().contains("no tiles"));
    assert_eq!(read(&code::wrap(vec![8 << 4])), Err(CodeError::Newer));
}

#[test]
fn a_runs_code_holds_its_seed() {
    let sample = include_str!("../../../tests/samples/database-3/code.txt").trim();
    assert_eq!(code::of_game(&crate::modes::tests::rush(7), None).as_deref(), Ok(sample));
    assert_eq!(code::read(sample), Ok(code::Code::Run(crate::deal::Seed(7))));
}
