//! A race's shuffles, which are searched for while the race goes on.

use std::time::Duration;

use crate::{
    board::{Rule, Size},
    deal::{Dealer, Seed, Shape},
    modes::{Entrant, Online, RaceField},
    protocol::Reason,
    round::{Item, Move, SeatId},
    server::game::{self, ServerGame},
    solver::Budget,
};

fn dealer() -> Dealer {
    Dealer::new(Shape::rectangle(Size::of::<20, 20>()).unwrap(), Rule::CLASSIC)
}

#[tokio::test(start_paused = true)]
async fn two_presses_spend_one_item_and_the_race_goes_on_meanwhile() {
    let entrants = vec![Entrant { name: Default::default(), bot: None, wins: 0 }; 2];
    let (field, deal) = (
        RaceField { entrants, own: SeatId::FIRST, has_items: true, words: None },
        dealer().deal(Seed(1)).unwrap(),
    );
    let (mut game, seat) = (ServerGame::begin(Online::Race(field), deal.clone()), SeatId::FIRST);
    tokio::time::sleep(Duration::from_secs(3)).await;
    let held = |game: &ServerGame| game.run().rules().racer(seat).count(Item::Shuffle);
    let mut links = deal.order().iter().copied().map(Move::Link);
    while held(&game) < 2 {
        game.play(seat, links.next().unwrap()).unwrap();
    }
    assert_eq!(
        [(); 2].map(|()| game.use_shuffle(seat, Some(0), None)),
        [Ok(()), Err(Reason::Illegal)]
    );
    game.play(SeatId::SECOND, Move::Link(deal.order()[0])).unwrap();
    // The first search is of no use after this link, so there is a second.
    game.play(seat, links.next().unwrap()).unwrap();
    let before = held(&game);
    for is_played in [false, true] {
        let shuffled = game.next_shuffled().await.unwrap();
        assert_eq!(
            game.finish_shuffle(shuffled).is_some_and(|(_, moved)| moved.is_ok()),
            is_played
        );
    }
    assert_eq!(
        (game.use_shuffle(seat, Some(0), None), held(&game)),
        (Err(Reason::Illegal), before - 1)
    );
    assert_eq!(game.use_shuffle(seat, Some(1), None), Ok(()));
}

#[tokio::test(start_paused = true)]
async fn a_search_whose_time_is_up_is_stopped_and_gives_the_best_so_far() {
    let best = dealer().deal(Seed(1)).unwrap();
    let found = best.clone();
    let searching = tokio::spawn(game::search(move |_, stop| {
        let mut budget = Budget::nodes(u64::MAX >> 16).until(stop);
        while budget.spend_node().is_ok() {}
        found
    }));
    tokio::task::yield_now().await;
    tokio::time::advance(Duration::from_secs(4)).await;
    assert_eq!(searching.await.unwrap(), Some(best));
}
