//! The column beside the board: each rival's board in miniature, with their progress and place.

use std::cmp::Ordering;

use bevy::prelude::*;

use super::{Area, Hud};
use crate::{
    game::{
        art::{Faces, Hue, Portrait},
        hud::while_running,
        input::Solid,
        network::Network,
        play::{Board, Margins, Rivals},
        shell::{Screen, visible_if},
        ui::{
            self, Ground, Layer, NodeLayout, Rebuilt, Type, Words, column, drawing, listed, row,
            text, words,
        },
        view::{KeptPieces, Still, View},
    },
    language::{Phrase, say},
    modes::{Mood, Occupant},
    protocol::is_large,
    round::{Round, SeatId},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            build.in_set(Hud::Build),
            (show_boards, show_standings, show_finish, show_moods).in_set(Hud::Follow),
        ),
    );
}

/// Returns the column's width in a window of this width, both before the interface is scaled.
pub(in crate::game::hud) fn width(window: f32) -> f32 {
    (window / 5.0).clamp(168.0, 320.0).round()
}

#[derive(Component, PartialEq)]
struct Column {
    cards: Vec<Card>,
    room: Area,
    /// The board's height divided by its width.
    shape: f32,
}

#[derive(PartialEq)]
struct Card {
    rival: Rival,
    name: Phrase,
    portrait: Option<Portrait>,
}

#[derive(Clone, Copy, PartialEq)]
enum Rival {
    Seat(SeatId),
    Ghost,
}

#[derive(Component)]
struct Miniature(Rival);

#[derive(Component)]
struct Progress(Rival);

/// Shows a rival's place, or the player's lead over the ghost.
#[derive(Component)]
struct Standing(Rival);

/// Stands in place of the board of a ghost that has finished, or of a rival who is not there.
#[derive(Component)]
struct Finish(Rival);

/// The place for a rival's words, and the mood that they were built for.
#[derive(Component)]
struct Says(Rival, Option<Mood>);

impl Rival {
    fn absence(self, board: &Board, network: &Network) -> Option<Phrase> {
        let Self::Seat(seat) = self else { return None };
        words::absence(network.presence(board.run(), seat))
    }

    fn round(self, board: &Board) -> Option<&Round> {
        match self {
            Self::Seat(seat) => Some(board.run().round_of(seat)),
            Self::Ghost => Some(board.session().rivals()?.ghost()?.run().round()),
        }
    }
}

fn build(
    mut shown: Rebuilt<Column>,
    (board, margins, screen): (Res<Board>, Res<Margins>, Res<State<Screen>>),
) {
    let (run, size) = (board.run(), board.round().grid().size());
    let racers = run.rules().boards().skip(1).filter(|_| !is_large(run)).map(|seat| Card {
        rival: Rival::Seat(seat),
        name: words::seat_name(run, seat),
        portrait: Portrait::of(run.occupant(seat)),
    });
    let ghost = run.ghost().map(|_| Card {
        rival: Rival::Ghost,
        name: words::ghost_name(run),
        portrait: Some(Portrait::Ghost),
    });
    let cards = Vec::from_iter(racers.chain(ghost));
    let wanted = (!cards.is_empty()).then(|| Column {
        cards,
        room: Area::of(&margins),
        shape: f32::from(size.rows()) / f32::from(size.columns()),
    });
    shown.show(wanted, |Column { cards, room, shape }| {
        let node = room.beside_the_board(4);
        // A tile is higher than it is wide.
        let height = (room.width_beside() - 32.0) * (1.15 * shape).clamp(0.3, 1.0);
        let cards = listed(node, cards.iter().map(|it| card(it, height)));
        let layer = GlobalZIndex::from(Layer::Screen);
        (Name::new("Rivals"), cards, Solid, layer, while_running(*screen.get()))
    });
}

/// The miniature is `height` high, or as high as the other cards allow.
fn card(Card { rival, name, portrait }: &Card, height: f32) -> impl Bundle + use<> {
    let standing = || (Standing(*rival), text(Phrase::NOTHING, Type::Strong));
    let is_ghost = *rival == Rival::Ghost;
    let head = Children::spawn((
        Spawn(ui::portrait(*portrait, 20)),
        Spawn(ui::person(name.clone(), Type::Small)),
        SpawnIter((!is_ghost).then(standing).into_iter()),
    ));
    let fill = (Progress(*rival), row(0).rounded(2), Ground(Hue::Accent));
    let track = row(0).rounded(2).high(4).rigid();
    let still = Still { faces: Faces::Chosen, line: None };
    let miniature = drawing(
        (Miniature(*rival), still, KeptPieces::default()),
        Node { height: px(height), min_height: px(0), ..row(0) },
    );
    (
        Node { min_height: px(0), ..column(2).padded(8, 4).rounded(10) },
        (Ground(Hue::Bar), ui::outline(1, Hue::Rim)),
        Children::spawn((
            Spawn((row(4).centred().rigid(), head)),
            Spawn(miniature),
            SpawnIter(
                (!matches!(portrait, Some(Portrait::Bot(_)))).then(|| finish(*rival)).into_iter(),
            ),
            Spawn((track, Ground(Hue::Idle), children![fill])),
            SpawnIter(is_ghost.then(standing).into_iter()),
            Spawn((Says(*rival, None), Node { bottom: px(10), left: px(4), ..row(0).floating() })),
        )),
    )
}

fn finish(rival: Rival) -> impl Bundle {
    let middle = Node { left: px(0), height: percent(100), ..row(0).floating().full_width() };
    (middle.fully_centred(), children![(Finish(rival), text(Phrase::NOTHING, Type::Strong))])
}

fn show_finish(board: Res<Board>, network: Res<Network>, mut all: Query<(&Finish, &mut Words)>) {
    for (&Finish(rival), mut shown) in &mut all {
        let has_finished = rival == Rival::Ghost && rival.round(&board).is_some_and(Round::is_won);
        let score = board.run().to_beat().filter(|_| has_finished);
        let finish = score.map(|score| say!("ghost-finished", score = words::score(score)));
        shown.set_if_neq(Words(
            finish.or(rival.absence(&board, &network)).unwrap_or(Phrase::NOTHING),
        ));
    }
}

fn show_boards(
    mut commands: Commands,
    (board, time, network): (Res<Board>, Res<Time<Real>>, Res<Network>),
    mut miniatures: Query<(Entity, &Miniature, Option<&View>, &mut Visibility)>,
    mut bars: Query<(&Progress, &mut Node)>,
) {
    for (entity, &Miniature(rival), view, mut visibility) in &mut miniatures {
        let has_begun = board.run().starts_in(time.elapsed()).is_none();
        visibility.set_if_neq(visible_if(has_begun && rival.absence(&board, &network).is_none()));
        if let Some(round) =
            rival.round(&board).filter(|round| view.map(View::tiles) != Some(round.tiles()))
        {
            commands.entity(entity).insert(View::of(round));
        }
    }
    for (&Progress(rival), node) in &mut bars {
        let Some(round) = rival.round(&board) else { continue };
        let share =
            round.pairs_taken() as f32 / (round.pairs_taken() + round.tiles_left() / 2) as f32;
        node.map_unchanged(|node| &mut node.width).set_if_neq(percent(100.0 * share));
    }
}

fn show_standings(board: Res<Board>, mut standings: Query<(&Standing, &mut Words)>) {
    let (run, ghost) = (board.run(), board.session().rivals().and_then(Rivals::ghost));
    for (&Standing(rival), mut shown) in &mut standings {
        let words = match rival {
            Rival::Seat(seat) => {
                run.rules().placing(seat).map(|placing| words::place(placing.place))
            }
            Rival::Ghost => {
                ghost.map(|ghost| lead(ghost.lead_of(run), run.rules().stage().is_some()))
            }
        };
        shown.set_if_neq(Words(words.unwrap_or(Phrase::NOTHING)));
    }
}

fn show_moods(mut commands: Commands, board: Res<Board>, mut places: Query<(Entity, &mut Says)>) {
    for (place, mut says) in &mut places {
        let Rival::Seat(seat) = says.0 else { continue };
        let mood = Mood::of(board.run(), seat);
        if says.1 != mood {
            says.1 = mood;
            let mut place = commands.entity(place);
            place.despawn_children();
            if let (Occupant::Bot(bot), Some(mood)) = (board.run().occupant(seat), mood) {
                place.with_child(ui::speech(bot, mood, 18));
            }
        }
    }
}

fn lead(lead: i64, is_in_points: bool) -> Phrase {
    let count = Phrase::verbatim(lead.unsigned_abs());
    match lead.cmp(&0) {
        Ordering::Greater if is_in_points => say!("points-ahead", count = count),
        Ordering::Less if is_in_points => say!("points-behind", count = count),
        Ordering::Greater => say!("lead-ahead", count = count),
        Ordering::Less => say!("lead-behind", count = count),
        Ordering::Equal => say!("lead-level"),
    }
}
