//! The commands, through the real executable.

use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
    process::{Command, Output, Stdio},
    sync::{Mutex, PoisonError},
};

use tempfile::TempDir;

/// A process started while an executable is being copied inherits the open file, and Linux then
/// refuses to run the copy. So copying and starting take turns.
static COPY_OR_START: Mutex<()> = Mutex::new(());

/// An installation of its own, with no config anywhere that the executable looks.
struct Sandbox {
    root: TempDir,
}

impl Sandbox {
    const EXECUTABLE: &str = "project/target/release/lianliankan.exe";

    fn new() -> Self {
        let sandbox = Self { root: TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap() };
        sandbox.write("work/.keep", "");
        let executable = sandbox.write(Self::EXECUTABLE, "");
        fs::remove_file(&executable).unwrap();
        let _turn = COPY_OR_START.lock().unwrap_or_else(PoisonError::into_inner);
        let built = env!("CARGO_BIN_EXE_lianliankan");
        fs::hard_link(built, &executable)
            .or_else(|_| fs::copy(built, &executable).map(drop))
            .unwrap();
        sandbox
    }

    fn path(&self, name: &str) -> PathBuf {
        self.root.path().join(name)
    }

    fn write(&self, name: &str, text: &str) -> PathBuf {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, text).unwrap();
        path
    }

    fn start(&self, arguments: &str, stdin: &str) -> std::process::Child {
        let turn = COPY_OR_START.lock().unwrap_or_else(PoisonError::into_inner);
        let mut child = Command::new(self.path(Self::EXECUTABLE))
            .args(arguments.split_whitespace())
            .current_dir(self.path("work"))
            .env("HOME", self.path("home"))
            .env("XDG_CONFIG_HOME", self.path("home/.config"))
            .env("XDG_DATA_HOME", self.path("home/.local/share"))
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        drop(turn);
        // A refusal may come before all of the input is read.
        let _ = child.stdin.take().unwrap().write_all(stdin.as_bytes());
        child
    }

    fn run(&self, arguments: &str, stdin: &str) -> Output {
        self.start(arguments, stdin).wait_with_output().unwrap()
    }

    fn prints(&self, arguments: &str, stdin: &str) -> String {
        let output = self.run(arguments, stdin);
        assert_eq!(
            (output.status.code(), text(&output.stderr)),
            (Some(0), String::new()),
            "{arguments}"
        );
        text(&output.stdout)
    }

    fn refuses(&self, arguments: &str, stdin: &str, because: &str) {
        let output = self.run(arguments, stdin);
        assert_eq!(
            (output.status.code(), text(&output.stdout)),
            (Some(2), String::new()),
            "{arguments}"
        );
        assert!(text(&output.stderr).contains(because), "{arguments}: {}", text(&output.stderr));
    }
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8(bytes.to_vec()).unwrap()
}

fn grid_of(puzzle: &str) -> Vec<Vec<&str>> {
    puzzle.split('"').skip(1).step_by(2).map(|row| row.split_whitespace().collect()).collect()
}

const PUZZLE: &str = include_str!("samples/puzzle.ron");
const SHAPE: &str = include_str!("samples/shape.ron");

#[test]
fn links_prints_one_route_a_line() {
    let sandbox = Sandbox::new();
    sandbox.write("work/puzzle.ron", PUZZLE);
    let routes = "1,1 0,1 0,4 1,4\n2,1 3,1 3,4 2,4\n1,2 1,3 2,3\n";
    assert_eq!(sandbox.prints("links puzzle.ron", ""), routes);
    assert_eq!(sandbox.prints("links -", PUZZLE), routes);
    assert_eq!(sandbox.prints("links -", r#"(rule: Classic, grid: ["1 2", "2 1"])"#), "");
    assert_eq!(sandbox.prints("links -", r#"(grid: [". # 7"])"#), "");
}

#[test]
fn a_file_is_settled_as_it_is_read() {
    let puzzle = r#"(gravity: Down, grid: ["1 .", ". .", ". 1"])"#;
    assert_eq!(Sandbox::new().prints("links -", puzzle), "3,1 3,2\n");
}

#[test]
fn solve_prints_its_verdict_and_then_the_routes_in_playing_order() {
    let sandbox = Sandbox::new();
    let solve = |puzzle: &str| sandbox.prints("solve -", puzzle);
    assert_eq!(
        solve(r#"(rule: Turns(0), gravity: Down, grid: ["1 . .", "2 2 1"])"#),
        "clearable\n2,1 2,2\n2,1 2,3\n"
    );
    assert_eq!(solve(r#"(grid: [". #"])"#), "clearable\n");
    assert_eq!(solve(r#"(grid: ["1 1 1"])"#), "dead\n");
    // A solution in the file is checked, never believed.
    let crossed = r#"(rule: Classic, grid: ["1 2", "2 1"], solution: ["1,1 2,2", "1,2 2,1"])"#;
    assert_eq!(solve(crossed), "dead\n");
    assert_eq!(solve(r#"(grid: ["1 1"], solution: ["0,0 200,200"])"#), "clearable\n1,1 1,2\n");
}

#[test]
fn a_deal_comes_with_its_solution_on_request() {
    let sandbox = Sandbox::new();
    let flags =
        "deal --rows 4 --columns 6 --rule 1 --gravity meet-up-down --difficulty hard --seed 2";
    let (plain, solved) =
        (sandbox.prints(flags, ""), sandbox.prints(&format!("{flags} --with-solution"), ""));
    let (board, solution) = solved.split_once("    solution:").unwrap();
    assert_eq!(plain, format!("{board})\n"));
    assert!(plain.contains("gravity: MeetUpDown,"));
    assert!(sandbox.prints("solve -", &plain).starts_with("clearable\n"));

    let routes = sandbox.prints("solve -", &solved);
    let points = routes.lines().skip(1).map(|route| route.split(' ').collect::<Vec<_>>());
    let ends: Vec<_> = points.map(|points| vec![points[0], points[points.len() - 1]]).collect();
    assert_eq!((ends.len(), ends), (12, grid_of(solution)));
}

#[test]
fn deal_takes_from_the_config_what_no_flag_gives() {
    let sandbox = Sandbox::new();
    sandbox.write("work/my.ron", "(rows: 2, columns: 3, kinds: 1, rule: Classic)");
    let puzzle = sandbox.prints("deal --config my.ron --columns 5", "");
    assert_eq!(grid_of(&puzzle), [["1"; 5]; 2]);
    assert!(puzzle.contains("rule: Classic,"));
    let flags =
        "--config my.ron deal --rule 4 --kinds 3 --gravity off --difficulty normal --seed 9";
    assert!(sandbox.prints(flags, "").contains("rule: Turns(4),"));
}

#[test]
fn a_deal_repeats_by_its_seed_and_has_a_link() {
    let sandbox = Sandbox::new();
    let puzzle = sandbox.prints("deal --seed 5", "");
    assert_eq!(grid_of(&puzzle).iter().map(Vec::len).collect::<Vec<_>>(), [12; 8]);
    assert_eq!(puzzle, sandbox.prints("deal --seed 5", ""));
    assert_ne!(sandbox.prints("deal", ""), sandbox.prints("deal", ""));
    assert_ne!(sandbox.prints("links -", &puzzle), "");
}

#[test]
fn a_shape_is_dealt_under_its_own_rule_unless_a_flag_says_otherwise() {
    let sandbox = Sandbox::new();
    let puzzle = sandbox.prints("deal --puzzle - --kinds 1", SHAPE);
    assert_eq!(puzzle, SHAPE.replace('?', "1"));
    assert!(sandbox.prints("deal --puzzle - --rule free", SHAPE).contains("rule: Free,"));
}

#[test]
#[cfg(target_os = "linux")]
fn the_first_config_that_exists_is_read() {
    let sandbox = Sandbox::new();
    let defaults = sandbox.prints("config", "");
    let users = "home/.config/lianliankan/config.ron";
    assert!(defaults.starts_with("// Built-in") && defaults.contains(users), "{defaults}");
    assert!(!sandbox.path(users).exists());

    let later_wins = [
        users,
        "project/assets/config.ron",
        "project/target/release/assets/config.ron",
        "work/assets/config.ron",
    ];
    for (name, rows) in later_wins.into_iter().zip(1..) {
        sandbox.write(name, &format!("(rows: {rows})"));
        let printed = sandbox.prints("config", "");
        assert!(printed.lines().next().unwrap().ends_with(name), "{printed}");
        assert!(printed.contains(&format!("rows: {rows},")), "{printed}");
    }
    assert!(sandbox.prints("config --config -", &defaults).contains("rows: 8,"));
}

#[test]
fn another_projects_config_is_refused_with_a_way_around_it() {
    let sandbox = Sandbox::new();
    sandbox.write("work/assets/config.ron", "(window_title: \"Other\")");
    sandbox.write("work/empty.ron", "");
    sandbox.refuses(
        "deal",
        "",
        "name a config with --config FILE; an empty file gives the defaults",
    );
    assert_eq!(grid_of(&sandbox.prints("deal --config empty.ron", "")).len(), 8);
}

#[test]
fn the_shipped_config_is_sound_and_explains_every_field() {
    let shipped =
        fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/config.ron"))
            .unwrap();
    let printed = Sandbox::new().prints("config --config -", &shipped);
    let lines: Vec<_> = shipped.lines().map(str::trim).collect();
    let fields: Vec<_> = printed
        .lines()
        .skip(1)
        .filter_map(|line| line.split_once(':')?.0.rsplit(' ').next())
        .collect();
    assert_eq!(fields.len(), 24);
    for field in fields {
        let sets_it =
            |line: &&str| line.trim_start_matches("// ").starts_with(&format!("{field}:"));
        let at = lines.iter().position(sets_it).expect(field);
        assert!(lines[at - 1].starts_with("// "), "{field} has no comment");
    }
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let sandbox = Sandbox::new();
    sandbox.write("work/bad.ron", "(\n  row: 8,\n)");
    for command in ["config", "deal", "links -", "solve -"] {
        sandbox.refuses(&format!("{command} --config gone.ron"), PUZZLE, "cannot read gone.ron");
        sandbox.refuses(
            &format!("{command} --config bad.ron"),
            PUZZLE,
            "bad.ron, line 2, column 3: there is no field",
        );
    }
    sandbox.refuses("deal --rows 3 --columns 5", "", "try 3×4, 2×5, 3×6 or 4×5");
    sandbox.refuses("deal --rows 101", "", "from 1 to 100");
    sandbox.refuses("deal --rule 10", "", "from 0 to 9");
    sandbox.refuses("deal --puzzle - --rows 2", SHAPE, "cannot be used with");
    sandbox.refuses("deal --puzzle -", PUZZLE, "standard input: the grid has no `?`");
    sandbox.refuses(
        "deal --puzzle - --rule 0",
        r#"(grid: ["? # ?"])"#,
        "standard input: found no way to deal on this shape that can be cleared",
    );
    sandbox.refuses("--rows 4 deal", "", "goes after `deal`");
    sandbox.refuses("links -", SHAPE, "deal them first");
    sandbox.refuses("solve -", SHAPE, "deal them first");
    sandbox.refuses("deal --gravity sideways", "", "expected Off, Down");
    sandbox.refuses("links .", "", "cannot read .");
    sandbox.refuses("links -", &" ".repeat((1 << 20) + 1), "larger than the limit of 1 MiB");
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    let sandbox = Sandbox::new();
    let many_links = sandbox.prints("deal --rows 100 --columns 100 --kinds 1", "");
    let mut child = sandbox.start("links -", &many_links);
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), text(&output.stderr)), (Some(0), String::new()));
}

#[test]
#[cfg(not(feature = "game"))]
fn without_the_game_no_command_prints_the_usage() {
    assert!(Sandbox::new().prints("", "").contains("Usage: lianliankan"));
}

#[test]
#[cfg(feature = "game")]
fn the_game_refuses_what_it_cannot_play_before_opening_a_window() {
    let sandbox = Sandbox::new();
    sandbox.refuses("--config gone.ron", "", "cannot read gone.ron");
    sandbox.refuses("--rows 3 --columns 3", "", "an odd number");
    sandbox.refuses("--puzzle -", r#"(grid: ["1 1 7 2 2"])"#, "odd number of tiles of kind 7");
    sandbox.refuses("--puzzle -", r#"(grid: [". #"])"#, "no tiles");
    sandbox.refuses("--code LLK-0000 0000", "", "--code: this board code is damaged");
    sandbox.refuses("--code LLK --rows 2", "", "cannot be used with");
    sandbox.refuses("--rival 6", "", "a strength from 1 to 5");
    sandbox.refuses(&["--rival 1"; 6].join(" "), "", "--rival: a race has 1 to 5 rivals, not 6");
    sandbox.refuses("--rival 1 deal", "", "goes with no command");
    sandbox.refuses(
        "--rival 1 --puzzle -",
        r#"(rule: Classic, grid: ["1 2", "2 1"])"#,
        "proved clearable",
    );
    if cfg!(target_os = "linux") {
        sandbox.refuses("", "", "no display");
    }
}

#[test]
fn records_prints_each_ended_game_of_an_older_folder_oldest_first() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.prints("records", ""), "");
    sandbox.write("work/old/settings.ron", include_str!("samples/v1/settings.ron"));
    sandbox.write("work/old/records/daily.ron", include_str!("samples/v1/records/daily.ron"));
    sandbox.write("work/old/records/rush.ron", include_str!("samples/v1/records/rush.ron"));
    let expected = [
        r#"{"player":"小明","player_number":1,"when":"2026-12-25T12:00:05","mode":"daily","category":"daily","won":true,"clean":true,"retry":false,"millis":6000,"day":"2026-12-25"}"#,
        r#"{"player":"小明","player_number":1,"when":"2026-12-25T12:00:06","mode":"rush","category":"rush","won":false,"clean":true,"retry":false,"points":2250}"#,
    ];
    for line in ["records --data-dir old", "--data-dir old records"] {
        assert_eq!(Vec::from_iter(sandbox.prints(line, "").lines()), expected);
    }
}

#[test]
fn pairs_prints_a_list_as_it_was_read_or_names_the_choice_that_it_needs() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.prints("pairs -", "cat; 猫\n\n\"1;2\";x\n"), "cat\t猫\n1;2\tx\n");
    let tied = "a,b;c\nd,e;f";
    sandbox.refuses("pairs -", tied, "--separator ',' or --separator ';'");
    assert_eq!(sandbox.prints("pairs - --separator ; --sides 2,1", tied), "c\ta,b\nf\td,e\n");
    sandbox.refuses("pairs - --encoding klingon", tied, "WHATWG");
    sandbox.refuses("pairs - --sides 2,2", tied, "two different columns");
}
