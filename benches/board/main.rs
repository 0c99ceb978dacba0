//! Times one route, and all the links of a position, against the textbook method.

#![allow(missing_docs, reason = "criterion's macros make public functions")]

mod baseline;

use std::hint::black_box;

use baseline::Textbook;
use criterion::{Criterion, criterion_group, criterion_main};
use lianliankan::{
    board::{Cell, Grid, Kind, Link, Rule, Size, Space},
    deal::{Dealer, Seed, Shape},
};
use rand::{
    SeedableRng,
    seq::{IndexedRandom, IteratorRandom},
};
use rand_chacha::ChaCha8Rng;

const BOARDS: usize = 64;
const ROUTES_PER_BOARD: usize = 16;

struct Board {
    grid: Grid,
    textbook: Textbook,
    links: Vec<Link>,
}

/// The first deals that random legal play takes halfway with a link still open.
fn half_cleared(size: Size, rule: Rule) -> Vec<Board> {
    let dealer = Dealer::new(Shape::rectangle(size).unwrap(), rule).with_kinds(Kind::new(36));
    let play = |seed| {
        let mut grid = dealer.deal(Seed(seed)).unwrap().position().grid().clone();
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        for _ in 0..grid.tiles().count() / 4 {
            let link = *grid.links(rule).collect::<Vec<_>>().choose(&mut rng)?;
            link.into_iter().for_each(|cell| grid.set(cell, Space::Empty));
        }
        let (textbook, mut links) = (Textbook::of(&grid), grid.links(rule).collect::<Vec<_>>());
        let mut expected = textbook.links(rule);
        links.sort_unstable();
        expected.sort_unstable();
        assert_eq!(links, expected);
        (!links.is_empty()).then_some(Board { grid, textbook, links })
    };
    (0..).filter_map(play).take(BOARDS).collect()
}

fn length(points: &[Cell]) -> usize {
    let apart = |a: Cell, b: Cell| a.row().abs_diff(b.row()) + a.column().abs_diff(b.column());
    points.windows(2).map(|ends| usize::from(apart(ends[0], ends[1]))).sum()
}

/// Times the cases in turn, so that the result is their mean and no branch is learnt by heart.
fn time<Case>(criterion: &mut Criterion, name: &str, cases: &[Case], work: impl Fn(&Case)) {
    let mut cases = cases.iter().cycle();
    criterion
        .bench_function(name, |bencher| bencher.iter(|| work(black_box(cases.next().unwrap()))));
}

fn routes(criterion: &mut Criterion, name: &str, boards: &[Board], rule: Rule) {
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    let mut cases = Vec::new();
    for board in boards {
        for &link in board.links.iter().sample(&mut rng, ROUTES_PER_BOARD) {
            let steps = length(board.grid.route(link[0], link[1], rule).unwrap().points());
            cases.push((board, link, steps));
        }
    }
    time(criterion, &format!("route/{name}/ours"), &cases, |&(board, [from, to], steps)| {
        assert_eq!(length(board.grid.route(from, to, rule).unwrap().points()), steps);
    });
    if rule == Rule::FREE {
        time(criterion, &format!("route/{name}/baseline"), &cases, |&(board, link, steps)| {
            assert_eq!(length(&board.textbook.route(link).unwrap()), steps);
        });
    }
}

fn links(criterion: &mut Criterion, name: &str, boards: &[Board], rule: Rule) {
    time(criterion, &format!("links/{name}/ours"), boards, |board| {
        assert_eq!(black_box(board.grid.links(rule).collect::<Vec<_>>()).len(), board.links.len());
    });
    time(criterion, &format!("links/{name}/baseline"), boards, |board| {
        assert_eq!(black_box(board.textbook.links(rule)).len(), board.links.len());
    });
}

fn board(criterion: &mut Criterion) {
    for (rows, columns) in [(8, 18), (30, 48)] {
        for rule in [Rule::FREE, Rule::CLASSIC] {
            let name = format!("{rule} {rows}x{columns}");
            let boards = half_cleared(Size::new(rows, columns).unwrap(), rule);
            routes(criterion, &name, &boards, rule);
            links(criterion, &name, &boards, rule);
        }
    }
}

criterion_group!(benches, board);
criterion_main!(benches);
