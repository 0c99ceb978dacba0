use rand::seq::IteratorRandom;

use super::dealer;
use crate::{
    board::{Gravity, Grid, Kind, Position, Rule},
    deal::{Dealer, Difficulty, Seed, careless},
    solver::Budget,
};

/// The positions of careless games on a few deals, played without the dealer's own player.
fn games(dealer: &Dealer, difficulty: Difficulty) -> Vec<Vec<Position>> {
    let mut rng = Seed(99).rng();
    let mut play = |start: &Position| {
        let next = |position: &Position| {
            let mut next = position.clone();
            next.remove(position.grid().links(position.rule()).choose(&mut rng)?, |_| {});
            Some(next)
        };
        std::iter::successors(Some(start.clone()), next).collect()
    };
    let dealer = dealer.clone().with_difficulty(difficulty);
    let deals: Vec<_> = (0..4).map(|seed| dealer.deal(Seed(seed)).unwrap()).collect();
    deals.iter().cycle().take(100).map(|deal| play(deal.position())).collect()
}

#[test]
#[ignore = "slow"]
fn slow_careless_play_mostly_wins_easy_classic_deals_and_loses_hard_ones() {
    let dealer = dealer(8, 18, "classic").with_kinds(Kind::new(36));
    let wins = |level| games(&dealer, level).iter().filter(|game| game.len() == 73).count();
    let (easy, hard) = (wins(Difficulty::Easy), wins(Difficulty::Hard));
    assert!(easy >= 80 && hard <= 10, "{easy} and {hard} of 100");
}

#[test]
#[ignore = "slow"]
fn slow_easy_free_deals_have_more_links_that_are_easy_to_see() {
    let open_links = |level| {
        let games = games(&dealer(8, 12, "free"), level);
        let first_halves = games.iter().flat_map(|game| game.iter().take(24));
        first_halves.map(|position| position.grid().count_links(Rule::CLASSIC)).sum::<usize>()
    };
    let (easy, hard) = (open_links(Difficulty::Easy), open_links(Difficulty::Hard));
    assert!(10 * easy >= 17 * hard, "{easy} against {hard}");
}

#[test]
fn the_dealers_careless_player_takes_each_link_as_often_as_the_next() {
    // Only the middle 1s lose. They are one of three links of their kind and one of four in all;
    // after the 2s they are one of three.
    let grid = Grid::from_rows(["1 1 . .", ". 1 1 #", "# # # #", "2 2 # #"]).unwrap();
    let position = Position::new(grid, Rule::turns(0).unwrap(), Gravity::Off);
    let mut rng = Seed(1).rng();
    let mut play = || careless::play(&position, &mut rng, &mut Budget::default()).unwrap();
    let losses = (0..3000).filter(|_| !play().is_won).count();
    assert!((900..1100).contains(&losses), "{losses}");
}

#[test]
fn difficulties_read_in_any_letter_case() {
    for &difficulty in Difficulty::ALL {
        assert_eq!(difficulty.to_string().to_lowercase().parse(), Ok(difficulty));
    }
    assert!("brutal".parse::<Difficulty>().is_err());
}
