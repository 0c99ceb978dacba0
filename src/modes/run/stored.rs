//! From a game to what is stored of it, and back through the rules.

use std::time::Duration;

use jiff::civil::{Date, DateTime};

use super::{Ending, Run};
use crate::{
    modes::{
        Broken, Name, Opening, Record, STAGES, Saved, Tape,
        tape::{Rival, Timed},
    },
    round::{Moment, Move, Round},
};

impl Run {
    /// At the start of a tape's game.
    pub(in crate::modes) fn before(tape: &Tape) -> Self {
        Self::new(tape.mode.clone(), Round::new(tape.start.0.clone()))
    }

    /// At the end of a tape's game, with the clock stopped.
    pub(in crate::modes) fn after(tape: &Tape) -> Result<Self, Broken> {
        let (mut run, start) = (Self::before(tape), tape.start.position());
        if run.rush.is_some() && STAGES[0].position(start.grid()).as_ref() != Some(start) {
            return Err(Broken::Board);
        }
        for (number, timed) in (1..).zip(&tape.moves) {
            run.retrace(timed).ok_or(Broken::Move(number))?;
        }
        let last_move = run.time_of_last_move();
        let latest = match &run.rush {
            _ if run.round.is_won() => last_move,
            Some(rush) => rush.runs_out_at,
            None => Duration::MAX,
        };
        (last_move..=latest).contains(&tape.time).then_some(()).ok_or(Broken::Clock)?;
        run.catch_up(tape.time);
        Ok(run)
    }

    pub(crate) fn resumed(saved: &Saved) -> Result<Self, Broken> {
        let mut run = Self { rival: saved.rival.clone(), ..Self::after(&saved.tape)? };
        let stages = run.rival.iter().flat_map(|rival| &rival.stages).zip(&STAGES[1..]);
        for (Opening(board), stage) in stages {
            stage.position(board.grid()).filter(|fitting| fitting == board).ok_or(Broken::Board)?;
        }
        run.round.recall_order(&saved.order);
        Ok(run)
    }

    /// A record's boards again, with its score to beat.
    pub(crate) fn against(record: &Record, today: Date) -> Self {
        let tape = &record.tape;
        let grids = tape.moves.iter().filter_map(|Timed(_, made)| match made {
            Move::Stage(grid) => Some(grid),
            _ => None,
        });
        let stages = grids.zip(&STAGES[1..]).filter_map(|(grid, stage)| stage.position(grid));
        let rival = Rival { score: record.score, stages: stages.map(Opening).collect() };
        let played = Self::after(tape).unwrap_or_else(|_| Self::before(tape));
        Self { rival: Some(rival), ..played }.restarted(today)
    }

    pub(crate) fn saved(&self, now: Moment, when: DateTime) -> Saved {
        let tape = Tape { time: self.time(now), ..self.tape.clone() };
        Saved { when, tape, order: self.round.known_order().to_vec(), rival: self.rival.clone() }
    }

    /// `None` until the game has ended.
    pub(crate) fn record(&self, name: Name, when: DateTime) -> Option<Record> {
        let (is_won, time) = (self.ending()? == Ending::Won, self.time(Moment::ZERO));
        // In Rush the helps are part of the game.
        let helps = if self.rush.is_some() { Default::default() } else { self.round.helps() };
        let tape = Tape { time, ..self.tape.clone() };
        Some(Record { name, when, score: self.score(Moment::ZERO), is_won, helps, tape })
    }

    /// `None` if the mode or the rules forbid the move. [`Run::catch_up`] must follow the last.
    pub(in crate::modes) fn retrace(&mut self, timed: &Timed) -> Option<()> {
        let Timed(time, made) = timed;
        let is_stuck = matches!(made, Move::Shuffle(_))
            && self.round.grid().links(self.round.rule()).next().is_none();
        let is_allowed = self.rush.as_ref().is_none_or(|rush| match made {
            _ if *time >= rush.runs_out_at => false,
            Move::Link(_) | Move::Stage(_) => true,
            Move::Hint => rush.hints > 0,
            Move::Shuffle(_) => rush.shuffles > 0 || is_stuck,
            Move::Shown(_) | Move::Undo(_) | Move::Redo => false,
        });
        (is_allowed && *time >= self.time_of_last_move()).then_some(())?;
        if let Move::Stage(grid) = made {
            let position = self.rush.as_ref()?.next_stage()?.position(grid)?;
            return self.enter_stage(Round::new(Opening::new(position).ok()?.0));
        }
        self.round.retrace(made)?;
        self.note(timed.clone(), is_stuck);
        Some(())
    }

    pub(in crate::modes) fn catch_up(&mut self, time: Duration) {
        self.round.catch_up(time);
    }
}
