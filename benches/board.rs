//! Times one route, all the links of a position, and a deal.

#![allow(missing_docs, reason = "criterion's macros make public functions")]

use std::hint::black_box;

use criterion::{Criterion, criterion_group, criterion_main};
use lianliankan::{
    board::{Cell, Grid, Kind, Rule, Size, Space},
    deal::{Dealer, Seed, Shape},
};
use rand::{SeedableRng, seq::IteratorRandom};
use rand_chacha::ChaCha8Rng;

const SIZES: [(usize, usize); 3] = [(8, 18), (30, 48), (100, 100)];

struct Case {
    name: String,
    rule: Rule,
    dealer: Dealer,
}

fn cases() -> impl Iterator<Item = Case> {
    SIZES.into_iter().flat_map(|(rows, columns)| {
        [Rule::FREE, Rule::CLASSIC].map(|rule| {
            let shape = Shape::rectangle(Size::new(rows, columns).unwrap()).unwrap();
            let dealer = Dealer::new(shape, rule).with_kinds(Kind::new(36));
            Case { name: format!("{rule} {rows}x{columns}"), rule, dealer }
        })
    })
}

/// The first deal that random legal play takes halfway with a link still open.
fn half_cleared(case: &Case) -> Grid {
    let play = |seed| {
        let (mut grid, mut rng) =
            (case.dealer.deal(Seed(seed)).unwrap(), ChaCha8Rng::seed_from_u64(seed));
        for _ in 0..grid.tiles().count() / 4 {
            let link = grid.links(case.rule).choose(&mut rng)?;
            link.into_iter().for_each(|cell| grid.set(cell, Space::Empty));
        }
        (grid.count_links(case.rule) > 0).then_some(grid)
    };
    (0..).find_map(play).unwrap()
}

fn board(criterion: &mut Criterion) {
    for case in cases() {
        let (grid, rule) = (half_cleared(&case), case.rule);
        let links: Vec<[Cell; 2]> = grid.links(rule).collect();

        let sample = links.iter().sample(&mut ChaCha8Rng::seed_from_u64(0), 64);
        let mut pairs = sample.iter().cycle();
        criterion.bench_function(&format!("route/{}", case.name), |bencher| {
            bencher.iter(|| {
                let &&[from, to] = pairs.next().unwrap();
                assert_eq!(black_box(&grid).route(from, to, rule).unwrap().ends(), [from, to]);
            });
        });

        criterion.bench_function(&format!("links/{}", case.name), |bencher| {
            bencher.iter(|| {
                assert_eq!(black_box(&grid).links(rule).map(black_box).count(), links.len())
            });
        });

        let mut seeds = (0..).map(Seed);
        criterion.bench_function(&format!("deal/{}", case.name), |bencher| {
            bencher.iter(|| {
                assert_eq!(case.dealer.deal(seeds.next().unwrap()).unwrap().size(), grid.size())
            });
        });
    }
}

criterion_group!(benches, board);
criterion_main!(benches);
