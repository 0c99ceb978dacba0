use std::time::Duration;

use rand::{RngExt, seq::IndexedRandom};

use crate::{
    board::{Cell, Gravity, Grid, Kind, Rule, Size},
    deal::{Difficulty, Seed},
    formats::{round_trip::parse_puzzle, *},
    language::Language,
};

const CONFIG: &str = include_str!("../../../tests/samples/config.ron");
const PUZZLE: &str = include_str!("../../../tests/samples/puzzle.ron");
const SHAPE: &str = include_str!("../../../tests/samples/shape.ron");

fn config_fault(text: &str) -> String {
    Config::parse(text.as_bytes()).unwrap_err().to_string()
}

fn puzzle_fault(text: &str) -> String {
    parse_puzzle(text.as_bytes()).unwrap_err().to_string()
}

/// Returns the same file as other editors save it and other people type it.
fn as_people_save(clean: &str) -> Vec<Vec<u8>> {
    let crlf = clean.replace('\n', "\r\n");
    let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(unit).collect::<Vec<_>>()
    };
    let full_width =
        clean.replace(',', "，").replace(':', "：").replace('(', "（").replace(')', "）");
    let texts = [
        format!("\u{feff}{crlf}"),
        clean.replace('\n', "\r"),
        clean.to_uppercase(),
        clean.to_lowercase(),
        clean.replacen('(', "My设置 (", 1),
        clean.replacen('(', "#![enable(implicit_some)]\nSettings(", 1),
        format!("/* a \"note /* within */ */\n{clean}// 完 \" and no line end"),
        clean.replace('\n', " // it's \"so\n"),
        clean.replace(' ', "\u{3000}"),
        clean.replace(' ', "\u{a0}"),
        clean.replace(' ', "\t"),
        clean
            .replace(" \"", " “")
            .replace('"', "”")
            .replace('[', "【")
            .replace(']', "】")
            .replace('?', "？"),
        format!("{clean}\u{1a}"),
        full_width,
    ];
    let encodings = [
        utf16(&format!("\u{feff}{crlf}"), u16::to_le_bytes),
        utf16(&format!("\u{feff}{crlf}"), u16::to_be_bytes),
        // This comment is in GBK, which Notepad calls ANSI on a Chinese Windows.
        [b"// \xc1\xac\xc1\xac\xbf\xb4\n", clean.as_bytes()].concat(),
    ];
    texts.into_iter().map(String::into_bytes).chain(encodings).collect()
}

#[test]
fn the_sample_config_reads_whole_however_it_is_saved() {
    let expected = Config {
        size: Size::of::<6, 10>(),
        kinds: Kind::new(12),
        rule: Rule::turns(3).unwrap(),
        gravity: Gravity::SplitLeftRight,
        difficulty: Difficulty::Hard,
        line_seconds: LineTime(Duration::from_millis(400)),
        dead_ends: DeadEnds::AtOnce,
        show_clock: OnOff(false),
        show_open_links: OnOff(false),
        show_search: OnOff(true),
        tiles: TileStyle::Mahjong,
        use_pictures: OnOff(false),
        theme: ThemeChoice::Always(Theme::HighContrast),
        language: LanguageChoice::Always(Language::Chinese),
        volume: Volume(35),
        mute: OnOff(true),
        reduce_motion: OnOff(true),
        ..Config::default()
    };
    let full = include_str!("../../../tests/samples/v2/config.ron");
    let patch = Patch::parse(full.as_bytes()).unwrap();
    let twists = "    sliding: false,\n    marks: [],\n";
    assert_eq!(patch.to_string().replace(twists, "").replace("    music: 40,\n", ""), full);
    assert_eq!(
        patch.config(),
        Config { corner_indices: OnOff(true), picture_fit: PictureFit::Whole, ..expected }
    );
    for bytes in as_people_save(CONFIG) {
        assert_eq!(Config::parse(&bytes), Ok(expected), "{}", String::from_utf8_lossy(&bytes));
    }
}

#[test]
fn the_sample_puzzles_read_whole_however_they_are_saved() {
    let puzzle = parse_puzzle(PUZZLE.as_bytes()).unwrap();
    assert_eq!(puzzle.variant.rule, Rule::CLASSIC);
    assert_eq!(puzzle.start, Start::Dealt(Grid::from_rows(["1 12 . 1", "3 # 12 3"]).unwrap()));
    assert_eq!(puzzle.solution[0], [Cell::new(1, 1), Cell::new(1, 4)]);
    assert!(matches!(parse_puzzle(SHAPE.as_bytes()).unwrap().start, Start::Undealt(_)));
    for clean in [PUZZLE, SHAPE] {
        for bytes in as_people_save(clean) {
            let read = parse_puzzle(&bytes).map(|puzzle| puzzle.to_string());
            assert_eq!(read.as_deref(), Ok(clean), "{}", String::from_utf8_lossy(&bytes));
        }
    }
}

#[test]
fn what_is_left_out_has_its_default() {
    let default = Config::default();
    for text in [
        "",
        " \n",
        "\u{feff}",
        "// nothing yet",
        "()",
        "Config()",
        "(kinds: None)",
        &Patch::default().to_string(),
    ] {
        assert_eq!(Config::parse(text.as_bytes()), Ok(default), "{text}");
    }
    assert_eq!(Config::parse(b"(rows: 3)").unwrap().size, Size::of::<3, 12>());
    assert_eq!(parse_puzzle(b"(grid: [\"1 1\"])").unwrap().variant.rule, Rule::FREE);
}

#[test]
fn values_may_be_written_in_more_than_one_way() {
    let config = Config::parse(b"(kinds: Some(7), rule: \"Classic\", line_seconds: 1)").unwrap();
    assert_eq!((config.kinds, config.rule), (Kind::new(7), Rule::CLASSIC));
    assert_eq!(config.line_seconds, LineTime(Duration::from_secs(1)));
    assert_eq!(
        Config::parse(b"(language: zh-CN, theme: high-contrast, line-seconds: 5e-1)").unwrap(),
        Config::parse(b"(language: Chinese, theme: HighContrast, line_seconds: 0.5)").unwrap()
    );
}

#[test]
fn a_path_is_taken_as_it_is_typed_or_pasted() {
    for (typed, read) in [
        (r#""My Cats，2""#, Some("My Cats，2")),
        (r#"“C:\Users\new\猫\”"#, Some("C:/Users/new/猫/")),
        (r#"Some("\\server\a")"#, Some("//server/a")),
        (r#"r"C:\tiles""#, Some("C:/tiles")),
        (r#""""#, None),
        ("None", None),
    ] {
        let file = Patch::parse(format!("(pictures: {typed})").as_bytes()).unwrap();
        assert_eq!(file.pictures.as_deref(), read);
    }
}

#[test]
fn a_fault_can_be_told_in_chinese() {
    let fault = Config::parse(b"(\n volume: 101)").unwrap_err();
    assert_eq!(
        Language::Chinese.say(&fault.phrase()),
        "第 2 行第 10 列：`volume` 不能是 `101`；应为：0 到 100 的整数"
    );
}

#[test]
fn a_config_fault_has_its_line_column_and_cause() {
    for (text, fault) in [
        (
            "(\n  rows: 8,\n  colums: 9,\n)",
            "line 3, column 3: there is no field `colums`; did you mean `columns`?",
        ),
        ("(cols: 9)", "line 1, column 2: there is no field `cols`; did you mean `columns`?"),
        ("(rows: 2, rows: 4)", "line 1, column 11: `rows` is given twice; keep one"),
        (
            "(\r\n/*行*/ rows：101)",
            "line 2, column 12: `rows` cannot be `101`; expected a whole number from 1 to 100",
        ),
        (
            "(columns: 0)",
            "line 1, column 11: `columns` cannot be `0`; expected a whole number from 1 to 100",
        ),
        (
            "(kinds: 1000)",
            "line 1, column 9: `kinds` cannot be `1000`; expected a whole number from 1 to 999",
        ),
        (
            "(line_seconds: -1)",
            "line 1, column 16: `line_seconds` cannot be `-1`; expected a number from 0 to 10",
        ),
        (
            "(line_seconds: NaN)",
            "line 1, column 16: `line_seconds` cannot be `nan`; expected a number from 0 to 10",
        ),
        (
            "(rule: Turns(10))",
            "line 1, column 8: `rule` cannot be `turns(10)`; expected Free, Classic or Turns(n)",
        ),
        ("(gravity: Sideways)", "line 1, column 11: `gravity` cannot be `sideways`; expected Off"),
        ("(difficulty: 3)", "line 1, column 14: `difficulty` cannot be `3`; expected Easy, Normal"),
        ("(\n rows: 7, columns: 9)", "line 2, column 8: a 7×9 board has 63 cells"),
        ("(\n  rows: 8\n  columns: 9\n)", "line 3, column 3: expected `,` or `)` before this"),
        ("(rows = 8)", "line 1, column 7: expected `:` after the field's name"),
        ("(rows: , columns: 2)", "line 1, column 8: expected a value, not `,`"),
        ("(rows: 8,", "line 1, column 10: the file ends too early"),
        ("\nrows: 8", "line 2, column 1: expected `(`"),
        ("(rows: 8) 12", "line 1, column 11: nothing may follow the closing bracket"),
        ("(rows: 8 /* so)", "line 1, column 10: this comment is never closed"),
    ] {
        assert!(config_fault(text).starts_with(fault), "{text}\ngave {}", config_fault(text));
    }
    let gbk_comma = Config::parse(b"(rows: 8\xa3\xac)").unwrap_err().to_string();
    for unit in [u16::to_le_bytes, u16::to_be_bytes] {
        let unmarked = Vec::from_iter(CONFIG.encode_utf16().flat_map(unit));
        let error = Config::parse(&unmarked).unwrap_err().to_string();
        assert!(error.starts_with("line 1, ") && error.contains("UTF-16 with no byte order mark"));
    }
    assert_eq!(gbk_comma, "line 1, column 9: this is not UTF-8 text; save the file as UTF-8");
}

#[test]
fn a_puzzle_fault_has_its_line_column_and_cause() {
    let wide = format!("(grid: [\"{}\"])", "1 ".repeat(101));
    for (text, fault) in [
        (
            "(grid: [\n \"1 1\",\n \"2 2 2\"])",
            "line 3, column 2: row 2 has 3 cells, but row 1 has 2",
        ),
        (
            "(grid: [\n \"1 1\",\n \"2 x\"])",
            "line 3, column 2: cell 2,2 is `x`; expected `.`, `#`, `?` or a kind",
        ),
        (
            "(grid: [\"1 ?\"])",
            "line 1, column 9: cell 1,2 is `?`; expected `?` or numbers in one grid, not both",
        ),
        ("(grid: [\"? ? ?\"])", "line 1, column 8: there are 3 cells to deal on"),
        ("(grid: [])", "line 1, column 8: a board has 1 to 100 rows"),
        (&wide, "line 1, column 8: a board has 1 to 100 rows and 1 to 100 columns, not 1×101"),
        ("(grid: [1])", "line 1, column 9: `grid` cannot be `1`; expected a list of strings"),
        ("(grid: [\"1 1,\n \"2 2\"])", "line 1, column 9: this string does not end on its line"),
        ("(grid: [\"1 1\"], solution: [\"1,1\"])", "line 1, column 28: `1,1` is no link"),
        (
            "(grid: [\n\"1 1\"\n\"2 2\"\n])",
            "line 3, column 1: a `,` is missing between this string",
        ),
        ("(grid: [\"1 1\";\"2 2\"])", "line 1, column 14: fields and rows are separated by `,`"),
        ("(grid: ['1 2 2 1'])", "line 1, column 9: a string stands between double quotes"),
        ("(grid: [‘1 # 1’])", "line 1, column 9: a string stands between double quotes"),
        ("# my level\n(grid: [\"1 1\"])", "line 1, column 1: a comment begins with `//`"),
        ("(grid: [\"1 1\"], # 2\" wide\n)", "line 1, column 17: a comment begins with `//`"),
        ("(grid: [\"1221\", \"3.#3\"])", "line 1, column 9: the cells of a row need spaces"),
        ("(grid: [\"1,12\", \"12,,1\"])", "line 1, column 9: the cells of a row need spaces"),
        (
            "(grid: [\"1\t2\t1\", \"2\t\t\"])",
            "line 1, column 18: a blank between tabs is not a cell",
        ),
        ("(rule: Free)", "line 1, column 12: the field `grid` is missing"),
    ] {
        assert!(puzzle_fault(text).starts_with(fault), "{text}\ngave {}", puzzle_fault(text));
    }
}

#[test]
fn a_valid_grid_that_is_likely_a_mistake_is_read_as_it_stands_with_a_warning() {
    let read = |rows: &str| {
        let file = PuzzleFile::parse(format!("(grid: [{rows}])").as_bytes()).unwrap();
        let Start::Dealt(grid) = file.puzzle.start else { panic!("it has no `?`") };
        (grid.size().columns(), file.warning.map(|warning| warning.to_string()).unwrap_or_default())
    };
    assert!(matches!(read(r#""112", "332""#), (1, warning) if warning.contains("need spaces")));
    let blanks = read("\"1\t\t2\t1\", \"3\t2\t\t3\"");
    assert!(matches!(blanks, (3, warning) if warning.contains("an empty cell is written `.`")));
    for sound in [r#""1", "1""#, r#""12", "3", "12", "3""#, "\"1\t.\t1\"", r#""12  1 1 12""#] {
        assert_eq!(read(sound).1, "", "{sound}");
    }
}

#[test]
fn a_damaged_file_is_refused_with_a_place_or_read_as_a_valid_one() {
    let mut rng = Seed(1).rng();
    let scraps = [
        "(", ")", "[", "]", "\"", "\\", "/*", "//", ",", ":", "连", "\0", "r#", "'", "-", "9999",
        "\n", "#!",
    ];
    for _ in 0..5000 {
        let mut bytes = [CONFIG, PUZZLE, SHAPE].choose(&mut rng).unwrap().as_bytes().to_vec();
        for _ in 0..rng.random_range(1..4) {
            let from = rng.random_range(0..=bytes.len());
            let to = bytes.len().min(from + rng.random_range(0..4));
            bytes.splice(from..to, scraps.choose(&mut rng).unwrap().bytes());
        }
        let lines = bytes.split(|&byte| byte == b'\n').count();
        match Patch::parse(&bytes) {
            Ok(file) => assert_eq!(
                Patch::parse(file.to_string().as_bytes()).unwrap().to_string(),
                file.to_string()
            ),
            Err(fault) => assert!((1..=lines).contains(&fault.line), "{fault}"),
        }
        match parse_puzzle(&bytes) {
            Ok(puzzle) => assert_eq!(parse_puzzle(puzzle.to_string().as_bytes()), Ok(puzzle)),
            Err(fault) => assert!((1..=lines).contains(&fault.line), "{fault}"),
        }
    }
}
