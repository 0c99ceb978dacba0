//! What a web page is told to draw, in a game and in a replay. `assets/web/messages.d.ts` has the
//! page's side of these types.

use axum::extract::ws::Utf8Bytes;
use serde::Serialize;

use crate::{
    board::{Cell, Gravity, Mark, MarkNumber, Space, WhyNot, written},
    language::{Language, Phrase, say},
    modes::{Entrant, Pictures, Run},
    protocol::{RequestId, RoomCode},
    round::{Act, Attempt, Change, Item, Played, SeatId, Tile, TileId},
};

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(super) enum PageMessage<'a> {
    /// The pictures of the room's words come ahead of the race, so that no countdown goes on them.
    Pictures { pictures: &'a Pictures },
    /// The guest's board as it is now.
    View { room: RoomCode, clock: i32, about: String, board: DrawnBoard<'a>, state: SeatState },
    /// Something has happened on the guest's board.
    Drawn {
        #[serde(flatten)]
        frame: Frame<'a>,
        note: Option<String>,
        state: SeatState,
    },
}

impl PageMessage<'_> {
    pub(super) fn to_text(&self) -> Utf8Bytes {
        serde_json::to_string(self).expect("JSON can write these types").into()
    }
}

/// A row and a column.
type Point = [u8; 2];

fn point(cell: Cell) -> Point {
    [cell.row(), cell.column()]
}

fn points<'a>(cells: impl IntoIterator<Item = &'a Cell>) -> Vec<Point> {
    cells.into_iter().copied().map(point).collect()
}

#[derive(Serialize)]
pub(super) struct DrawnBoard<'a> {
    size: Point,
    #[serde(with = "written::text")]
    gravity: Gravity,
    stones: Vec<Point>,
    tiles: Vec<DrawnTile<'a>>,
}

#[derive(Serialize)]
struct DrawnTile<'a> {
    id: TileId,
    cell: Point,
    #[serde(flatten)]
    face: DrawnFace<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mark: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    number: Option<MarkNumber>,
    #[serde(rename = "held", skip_serializing_if = "std::ops::Not::not")]
    is_held: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    item: Option<String>,
}

/// A word comes without its kind, which would give its partner away.
#[derive(Serialize)]
#[serde(untagged)]
enum DrawnFace<'a> {
    Picture { picture: u16 },
    Word { word: &'a str, side: usize },
}

#[derive(Default, Serialize)]
pub(super) struct Frame<'a> {
    /// The ends and the corners of a line.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    route: Vec<Point>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    removed: Vec<TileId>,
    /// The tiles that are new or different.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    tiles: Vec<DrawnTile<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    lit: Vec<TileId>,
    /// The tiles of a pick that is refused.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    refused: Vec<TileId>,
    /// The empty cells that each of two tiles can reach.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    reach: Vec<Vec<Point>>,
}

/// The times are milliseconds on the game's clock.
#[derive(Serialize)]
pub(super) struct SeatState {
    answered: RequestId,
    selected: Option<TileId>,
    left: usize,
    items: Vec<String>,
    frozen: u128,
    fogged: u128,
    shielded: u128,
    /// When a stuck board is shuffled.
    shuffle: Option<u128>,
    /// Names the attack that is on its way.
    warning: Option<String>,
}

/// One seat's board in a game.
#[derive(Clone, Copy)]
pub(super) struct Painter<'a> {
    pub(super) run: &'a Run,
    pub(super) seat: SeatId,
}

impl<'a> Painter<'a> {
    pub(super) fn board(self) -> DrawnBoard<'a> {
        let round = self.run.round_of(self.seat);
        let (grid, size) = (round.grid(), round.grid().size());
        DrawnBoard {
            size: [size.rows(), size.columns()],
            gravity: round.position().gravity(),
            stones: size.cells().filter(|&it| grid.get(it) == Space::Stone).map(point).collect(),
            tiles: round.tiles().iter().map(|tile| self.tile(tile)).collect(),
        }
    }

    fn tile(self, tile: Tile) -> DrawnTile<'a> {
        let is_held = self.run.round_of(self.seat).position().is_held(tile.cell);
        let side = tile.face.among(2).index();
        let face = match self.run.mode().words().and_then(|words| words.row_of(tile.kind)) {
            Some(row) => DrawnFace::Word { word: &row[side], side },
            None => DrawnFace::Picture { picture: tile.kind.number() },
        };
        // An open lock is no longer shown.
        let mark = tile.mark.filter(|mark| is_held || !matches!(mark, Mark::Lock(_)));
        DrawnTile {
            id: tile.id,
            cell: point(tile.cell),
            face,
            mark: mark.map(Mark::name),
            number: mark.and_then(Mark::number),
            is_held: is_held && mark != Some(Mark::Ice),
            item: self.run.rules().carriers().get(&tile.id).map(Item::to_string),
        }
    }

    /// The move must be the latest on this board.
    pub(super) fn frame(self, played: &Played) -> Frame<'a> {
        let round = self.run.round_of(self.seat);
        let mut frame = Frame::default();
        match &played.act {
            Act::Linked(Attempt { result: Ok(route), .. }) => frame.route = points(route.points()),
            Act::Hinted => {
                frame.lit = self.ids(
                    round.safe_link().or(round.position().links().next()).into_iter().flatten(),
                )
            }
            _ => {}
        }
        if let Some(Change { removed, added, moved, changed }) = &played.change {
            // A key or a step that goes frees tiles without changing them.
            let frees = removed.iter().any(|tile| tile.mark.and_then(Mark::number).is_some());
            let freed = round.tiles().iter().filter(|tile| frees && tile.mark.is_some());
            let different = added.iter().chain(moved).chain(changed).copied().chain(freed);
            frame.tiles = different.map(|tile| self.tile(tile)).collect();
            frame.removed = removed.iter().map(|tile| tile.id).collect();
        }
        frame
    }

    /// Returns the frame that shows why two equal tiles do not link.
    pub(super) fn blocked(self, Attempt { tiles, result, .. }: &Attempt) -> Frame<'a> {
        let frame = Self::refused(tiles);
        match result {
            Err(WhyNot::TooManyTurns { route, .. }) => {
                Frame { route: points(route.points()), ..frame }
            }
            Err(WhyNot::NoPath(reach)) => {
                Frame { reach: reach.iter().map(points).collect(), ..frame }
            }
            Err(WhyNot::OtherWayRound(_)) | Ok(_) => frame,
        }
    }

    pub(super) fn held(self, tile: Tile) -> Frame<'a> {
        let awaited = self.run.round_of(self.seat).position().awaited_by(tile.cell);
        Frame { lit: self.ids(awaited), ..Self::refused(&[tile]) }
    }

    pub(super) fn refused(tiles: &[Tile]) -> Frame<'a> {
        Frame { refused: tiles.iter().map(|tile| tile.id).collect(), ..Frame::default() }
    }

    fn ids(self, cells: impl IntoIterator<Item = Cell>) -> Vec<TileId> {
        let tiles = self.run.round_of(self.seat).tiles();
        cells.into_iter().filter_map(|cell| Some(tiles.on(cell)?.id)).collect()
    }

    pub(super) fn state(
        self,
        answered: RequestId,
        selected: Option<TileId>,
        language: Language,
    ) -> SeatState {
        let racer = self.run.rules().racer(self.seat);
        let warning = racer.incoming.front().map(|next| {
            say!("status-incoming", name = self.name(next.from), item = next.attack.name())
        });
        SeatState {
            answered,
            selected,
            left: self.run.round_of(self.seat).tiles_left() / 2,
            items: racer.items.iter().map(Item::to_string).collect(),
            frozen: racer.frozen_until.as_millis(),
            fogged: racer.fogged_until.as_millis(),
            shielded: racer.shielded_until.as_millis(),
            shuffle: self.run.shuffle_due(self.seat).map(|due| due.as_millis()),
            warning: warning.map(|words| language.say(&words)),
        }
    }

    /// Returns the words for a move on this board, if it needs any.
    pub(super) fn note(self, played: &Played) -> Option<Phrase> {
        Some(match played.act {
            Act::Shuffled => say!("shuffled"),
            Act::Attacked(attack, target) => {
                say!("status-sent", item = attack.name(), name = self.name(target))
            }
            Act::Blocked(attack) => say!("status-blocked", item = attack.name()),
            Act::Hit(attack) => say!("status-hit", item = attack.name()),
            _ => {
                let carriers = self.run.rules().carriers();
                played.removed().iter().find_map(|tile| carriers.get(&tile.id))?.help()
            }
        })
    }

    fn name(self, seat: SeatId) -> Phrase {
        match self.run.mode().field().map(|field| field.entrant(seat)) {
            Some(Entrant { bot: Some(bot), .. }) => bot.name(),
            Some(entrant) => Phrase::verbatim(&entrant.name),
            None => Phrase::NOTHING,
        }
    }
}
