use rand::{RngExt, seq::IteratorRandom};

use crate::{
    board::{Gravity, Grid, Mark, MarkFamilies, MarkFamily, Position, Rule, Size, tests::random},
    deal::*,
    round::{Move, Round},
    solver::Stop,
};

fn all_marks() -> MarkFamilies {
    MarkFamily::ALL.iter().copied().collect()
}

/// Returns each position along the deal's order, with the link that is made in it.
fn along(deal: &Deal) -> impl Iterator<Item = (Position, Link)> {
    deal.order().iter().scan(deal.position().clone(), |position, &link| {
        let before = position.clone();
        position.link(link).unwrap();
        Some((before, link))
    })
}

#[test]
fn each_mark_is_on_four_tiles_and_holds_one_that_would_link_and_sliding_needs_a_push() {
    let shape = Shape::rectangle(Size::of::<8, 12>()).unwrap();
    for (seed, variant) in (0..).zip(random::every_variant()) {
        let family = MarkFamily::ALL[seed as usize / 2 % MarkFamily::ALL.len()];
        let dealer = Dealer::of(shape.clone(), variant).with_marks([family].into_iter().collect());
        let deal = dealer.deal(Seed(seed)).unwrap();
        assert!(deal.position().is_cleared_by(deal.order()));
        let marks = Vec::from_iter(deal.position().grid().marked().map(|(_, mark)| mark));
        assert!(marks.iter().all(|mark| mark.family() == Some(family)));
        assert!(marks.iter().filter(|mark| !matches!(mark, Mark::Key(_))).count() >= 4);
        let holds = |(it, _): (Position, _)| it.paths().count() < it.grid().count_links(it.rule());
        assert_eq!(along(&deal).any(holds), family != MarkFamily::Hidden, "{deal:#?}");
        let pushes = along(&deal).any(|(position, link)| position.push(link).is_some());
        assert!(pushes == variant.has_sliding || variant.rule == Rule::FREE, "{deal:#?}");
    }
}

#[test]
fn a_shuffle_of_any_twisted_game_is_legal_and_can_be_cleared() {
    let (mut rng, mut kept, mut laid_afresh) = (Seed(1).rng(), 0, 0);
    for variant in random::every_variant() {
        let size = Size::new(2 * rng.random_range(1..=3), rng.random_range(1..=7)).unwrap();
        let dealer = Dealer::of(Shape::rectangle(size).unwrap(), variant).with_marks(all_marks());
        let mut round = Round::dealt(dealer.deal(Seed(rng.random())).unwrap());
        while !round.is_won() {
            if let Some(link) =
                round.position().links().choose(&mut rng).filter(|_| rng.random_bool(0.8))
            {
                round.apply(&Move::Link(link)).unwrap();
                continue;
            }
            let (before, earlier) = (round.position().clone(), round.latest_deal());
            let deal =
                shuffle(&before, earlier.as_ref(), Seed(rng.random()), &Stop::default()).unwrap();
            assert!(deal.position().is_cleared_by(deal.order()), "{deal:#?}");
            round.apply(&Move::Shuffle(deal.position().grid().clone().into())).unwrap();
            round.learn_order(&deal);
            let pieces = |grid: &Grid| {
                let mut all =
                    Vec::from_iter(grid.tiles().map(|(cell, kind)| (kind, grid.mark(cell))));
                all.sort_unstable();
                all
            };
            *(if pieces(before.grid()) == pieces(round.grid()) {
                &mut kept
            } else {
                &mut laid_afresh
            }) += 1;
        }
    }
    assert!(kept > laid_afresh && laid_afresh > 10, "{kept} {laid_afresh}");
}

#[test]
fn a_shuffle_keeps_every_tile_to_rescue_and_can_add_no_mark() {
    let start = |rows| Position::new(Grid::from_rows([rows]).unwrap(), Rule::CLASSIC, Gravity::Off);
    let position = start("1:rescue 1:ice");
    let deal = shuffle(&position, None, Seed(1), &Stop::default()).unwrap();
    assert!(deal.position().is_rescue() && deal.position().is_cleared_by(deal.order()));
    for forged in ["1 1:ice", "1:rescue 1:hidden"] {
        let made = Move::Shuffle(start(forged).grid().clone().into());
        assert_eq!(Round::new(position.clone()).apply(&made), None);
    }
}
