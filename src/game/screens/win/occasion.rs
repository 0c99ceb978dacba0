//! What is special about a game's end, and the picture that shows it.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    game::{
        art::{Drawing, Emblem, Hue, Icon, Palette, Portrait},
        play::LastResult,
        screens::pictures::keepsakes,
        ui::{
            AccessibleName, Border, NodeLayout, PopIn, drawing, portrait, row, speech, tinted_icon,
        },
    },
    language::say,
    modes::{
        Duel, Ending, Journey, Moment, Mood, Occupant, Placing, Run, Scene, Source, Stars, Timing,
    },
    records::Record,
    round::SeatId,
};

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Occasion {
    Win,
    /// The game has beaten an earlier one, and leads its leaderboard.
    BestTime,
    Stars(Stars),
    /// The streak's length in days.
    Streak(usize),
    /// A chapter's last level is cleared, and another chapter follows.
    ChapterEnd {
        chapter: usize,
        next: Scene,
    },
    /// Rush or the journey is cleared to its end.
    Victory,
    /// The winner of a race or a duel, or `None` for a drawn duel.
    Contest(Option<SeatId>),
    RaceLost(SeatId),
    /// The board is cleared, and its ghost was quicker.
    GhostWon,
    /// The player was quicker than the ghost of a challenge.
    GhostBeaten,
    TimeUp,
    Demonstration,
}

impl Occasion {
    pub(super) fn of(
        LastResult { record, entered }: &LastResult,
        run: &Run,
        journey: &Journey,
        streak: usize,
    ) -> Self {
        let is_best = entered.as_ref().is_some_and(|(game, leaderboard)| {
            let ranking = leaderboard.ranking(record.is_helped());
            ranking.best.len() > 1 && ranking.place_of(*game) == Some(0)
        });
        match record.mode.parts().source {
            _ if record.is_demonstration() => Self::Demonstration,
            _ if run.is_contested() => match run.rules().winner() {
                Some(rival) if run.ending() == Some(Ending::Lost) => Self::RaceLost(rival),
                winner => Self::Contest(winner),
            },
            _ if !record.is_won => Self::TimeUp,
            _ if run.ghost().is_some_and(|ghost| ghost.name.is_some())
                && !has_lost_to_a_ghost(run, record) =>
            {
                Self::GhostBeaten
            }
            Source::Stages => Self::Victory,
            Source::Level { id, .. } => {
                let end = journey.index_of(id).map(|index| index + 1);
                match journey.spans().position(|span| Some(span.end) == end) {
                    Some(chapter) if chapter + 1 == journey.chapters().len() => Self::Victory,
                    Some(chapter) => {
                        Self::ChapterEnd { chapter, next: journey.chapters()[chapter + 1].scene }
                    }
                    None => Self::Stars(record.stars().unwrap_or_default()),
                }
            }
            Source::Day { begun: Timing::OnTheDay, .. } => Self::Streak(streak.max(1)),
            _ if has_lost_to_a_ghost(run, record) => Self::GhostWon,
            Source::Dealt(_) | Source::Given if is_best => Self::BestTime,
            _ => Self::Win,
        }
    }

    /// Fills the room over the card's heading.
    pub(super) fn illustrate(
        self,
        room: &mut ChildSpawnerCommands,
        run: &Run,
        palette: Palette,
        since: Moment,
    ) {
        const ONE_BY_ONE: Duration = Duration::from_millis(160);
        const MAX_LANTERNS: usize = 7;
        let sized = |width: u16, height: u16| row(0).wide(width).high(height);
        let emblem = |emblem, node, place: usize| {
            (drawing(Drawing::Emblem(emblem), node), PopIn(since + place as u32 * ONE_BY_ONE))
        };
        match self {
            Self::Win | Self::Demonstration => {
                let node = sized(424, 144).with_margin(UiRect::top(px(16)));
                room.spawn(drawing(Drawing::Fan(keepsakes(run.round())), node));
            }
            Self::Contest(winner) if run.rules().sharing().is_some() => {
                for seat in
                    Duel::SEATS.into_iter().filter(|&seat| winner.is_none_or(|it| it == seat))
                {
                    room.spawn((portrait(Some(Portrait::Duellist(seat)), 112), PopIn(since)));
                }
            }
            Self::RaceLost(rival) => {
                room.spawn((portrait(Portrait::of(run.occupant(rival)), 104), PopIn(since)));
            }
            Self::GhostWon => _ = room.spawn((portrait(Some(Portrait::Ghost), 104), PopIn(since))),
            Self::GhostBeaten => {
                room.spawn(emblem(Emblem::Cup, sized(144, 128), 0));
                let beside = Node { align_self: AlignSelf::End, ..row(0) };
                room.spawn((beside, PopIn(since), children![portrait(Some(Portrait::Ghost), 48)]));
            }
            Self::BestTime => _ = room.spawn(emblem(Emblem::Medal, sized(224, 128), 0)),
            Self::TimeUp => _ = room.spawn(emblem(Emblem::Hourglass, sized(112, 120), 0)),
            Self::ChapterEnd { next, .. } if palette.has_scenes() => {
                let frame = row(0).rounded(16).bordered(4);
                let next = drawing(Drawing::Scene(next), sized(256, 112).rounded(12));
                room.spawn((frame, Border(Hue::Accent), PopIn(since), children![next]));
            }
            Self::Victory | Self::ChapterEnd { .. } | Self::Contest(_) => {
                _ = room.spawn(emblem(Emblem::Cup, sized(144, 128), 0))
            }
            Self::Stars(earned) => {
                let name = AccessibleName(say!("stars-earned", count = earned.count()));
                room.spawn((row(8).centred(), name)).with_children(|line| {
                    for (place, side) in [80_u8, 112, 80].into_iter().enumerate() {
                        let square = row(0).wide(side).high(side);
                        match place < earned.count() {
                            true => line.spawn(emblem(Emblem::GoldStar, square, place)),
                            false => line.spawn(tinted_icon(Icon::Star, side, Hue::Idle)),
                        };
                    }
                });
            }
            Self::Streak(days) => {
                let width = if days <= 4 { 80 } else { 60 };
                for place in 0..days.min(MAX_LANTERNS) {
                    room.spawn(emblem(Emblem::Lantern, sized(width, 120), place));
                }
            }
        }
        // The bot that has come furthest has the last word.
        let speaker = run.rules().standings().into_iter().find_map(|Placing { seat, .. }| {
            let Occupant::Bot(bot) = run.occupant(seat) else { return None };
            Some((bot, Mood::of(run, seat)?))
        });
        if let Some((bot, mood)) = speaker {
            let face = (mood == Mood::Lost).then(|| portrait(Some(Portrait::Bot(bot)), 40));
            let said = Children::spawn((SpawnIter(face.into_iter()), Spawn(speech(bot, mood, 28))));
            let beside = Node { align_self: AlignSelf::End, ..row(4).centred() };
            room.spawn((beside.with_margin(UiRect::left(px(8))), PopIn(since), said));
        }
    }
}

pub(super) fn has_lost_to_a_ghost(run: &Run, record: &Record) -> bool {
    run.ghost().is_some() && run.to_beat().is_some_and(|ghost| !record.score.beats(ghost))
}
