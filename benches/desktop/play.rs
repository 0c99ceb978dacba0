//! How soon a click shows, and what a frame costs while links are drawn.

use std::{
    process::Command,
    thread,
    time::{Duration, Instant},
};

use crate::{
    millis,
    program::{Frame, Program, numbers},
    quantile,
    screen::{GAME, Screen, Which},
};

const CLICKS: usize = 30;
const LINKS: usize = 24;
const UNTIL_THE_POP_ENDS: Duration = Duration::from_millis(700);

pub const FRAME_TABLE: &str = "| Board | Frames | `Update` | All systems | Rendering | Resident |\n|---|---:|---:|---:|---:|---:|";

pub fn measure_clicks() {
    println!("| Program | Median | Slowest | Shown by the next frame |\n|---|---:|---:|---:|");
    let screen = Screen::new();
    // A clock would change the picture too. KShisen's lies between the rows that are watched.
    screen.write("still.ron", "(show_clock: false)");
    let board = "--config still.ron --rows 8 --columns 18";
    let programs = [
        (Which::Lianliankan, board),
        (Which::Baseline, board),
        (Which::EmptyWindow, ""),
        (Which::KShisen, ""),
    ];
    for (which, flags) in programs.into_iter().filter(|(which, _)| which.exists()) {
        let mut program = screen.open(which, flags);
        screen.xdotool("mousemove 610 380 sleep 1");
        let (mut delays, mut at_once) = (Vec::new(), 0);
        for _ in 0..CLICKS {
            let (_, before, clicked) = (program.take_frames(), screen.picture(), Instant::now());
            let mut click = screen.send("mousedown 1");
            let shown =
                screen.changes_from(&before, Duration::from_secs(5)).expect("the click shows");
            click.wait().unwrap();
            screen.xdotool("mouseup 1 sleep 0.63");
            // The frame that begins as the picture changes cannot be the one that changed it.
            let before_it = clicked..shown - Duration::from_millis(3);
            let frames = program.take_frames();
            at_once +=
                usize::from(frames.iter().filter(|it| before_it.contains(&it.began)).count() == 1);
            delays.push(millis(shown - clicked));
        }
        let [median, slowest] = [0.5, 1.0].map(|share| quantile(delays.clone(), share));
        let at_once =
            if which.logs_frames() { format!("{at_once} of {CLICKS}") } else { String::new() };
        println!("| {which:?} | {median:.1} ms | {slowest:.0} ms | {at_once} |");
    }
}

pub fn measure_links() {
    println!("{FRAME_TABLE}");
    let programs =
        Vec::from_iter([Which::Lianliankan, Which::Baseline].into_iter().filter(|it| it.exists()));
    let screens = Vec::from_iter(programs.iter().map(|_| Screen::new()));
    for (rows, columns, gravity) in
        [(8, 18, "off"), (8, 18, "down"), (100, 100, "off"), (100, 100, "down")]
    {
        let puzzle = solved_puzzle(rows, columns, gravity);
        let mut games = Vec::from_iter(
            programs
                .iter()
                .zip(&screens)
                .map(|(&which, screen)| open_puzzle(screen, which, &puzzle, "")),
        );

        // In turns, so that a slow minute of the machine is shared.
        for link in first_links(&puzzle) {
            for ((game, layout), screen) in games.iter_mut().zip(&screens) {
                make_link(screen, game, link, *layout);
            }
        }
        for ((game, _), which) in games.iter_mut().zip(&programs) {
            println!(
                "| {rows}×{columns}, gravity {gravity}, {which:?} | {} |",
                frame_figures(game)
            );
        }
    }
}

/// The race runs on while it is left alone, so the two games are played one after the other.
pub fn measure_race() {
    println!("{FRAME_TABLE}");
    let puzzle = solved_puzzle(8, 18, "off");
    let five = " --rival 1 --rival 2 --rival 3 --rival 4 --rival 5";
    for (name, flags) in [("alone", ""), ("five rivals", five)] {
        let screen = Screen::new();
        let (mut game, layout) = open_puzzle(&screen, Which::Lianliankan, &puzzle, flags);
        first_links(&puzzle).for_each(|link| make_link(&screen, &mut game, link, layout));
        println!("| 8×18, {name} | {} |", frame_figures(&mut game));
    }
}

fn solved_puzzle(rows: u8, columns: u8, gravity: &str) -> String {
    let deal = format!(
        "deal --rows {rows} --columns {columns} --gravity {gravity} --rule classic --seed 1 --with-solution"
    );
    String::from_utf8(Command::new(GAME).args(deal.split(' ')).output().unwrap().stdout).unwrap()
}

fn first_links(puzzle: &str) -> impl Iterator<Item = &str> {
    let (_, solution) = puzzle.split_once("solution:").unwrap();
    solution.split('"').skip(1).step_by(2).take(LINKS)
}

/// Returns the game with its layout.
fn open_puzzle(screen: &Screen, which: Which, puzzle: &str, flags: &str) -> (Program, [f64; 4]) {
    screen.write("puzzle.ron", puzzle);
    let mut game = screen.open(which, &format!("--puzzle puzzle.ron{flags}"));
    let layout = numbers(&game.expect("layout "));
    game.take_frames();
    (game, layout)
}

fn make_link(screen: &Screen, game: &mut Program, link: &str, layout: [f64; 4]) {
    screen.xdotool(&clicks_on(link, layout));
    game.expect("link=");
    game.expect("settled");
    thread::sleep(UNTIL_THE_POP_ENDS);
}

/// Returns the cells of a row of the table.
pub fn frame_figures(game: &mut Program) -> String {
    let mut frames = game.take_frames();
    frames.retain(|frame| frame.is_drawn);
    let figures: [fn(&Frame) -> f64; 3] = [|it| it.update, |it| it.systems, |it| it.render];
    let [update, systems, render] = figures.map(|figure| {
        let [median, most] = [0.5, 0.99].map(|share| quantile(frames.iter().map(figure), share));
        format!("{median:.2}, {most:.2}")
    });
    let resident = game.resident_megabytes();
    format!("{} | {update} | {systems} | {render} | {resident:.0} MB", frames.len())
}

/// On the first and the last of a route's points.
pub fn clicks_on(route: &str, [x, y, dx, dy]: [f64; 4]) -> String {
    let ends = [route.split(' ').next(), route.split(' ').next_back()];
    let clicks = ends.map(|cell| {
        let (row, column) = cell.unwrap().split_once(',').unwrap();
        let [row, column] = [row, column].map(|number| number.parse::<f64>().unwrap() - 1.0);
        format!("mousemove {:.0} {:.0} click --delay 0 1", x + column * dx, y + row * dy)
    });
    clicks.join(" ")
}
