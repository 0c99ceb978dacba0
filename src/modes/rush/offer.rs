//! The questions between two stages, and what their answers do.

use super::{Hand, Rush, Stage};
use crate::round::{Choice, Terms, Token};

/// Where a run stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Turn {
    Playing,
    Asking(Question),
    /// This stage's board is awaited.
    Entering(Stage),
    Over,
}

/// The questions come in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Question {
    /// Asked after each boss once the run is won.
    GoOn,
    Charm,
    /// The hand is full, and this charm has been taken.
    Discard(Token),
    Way,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Offer {
    pub(crate) question: Question,
    /// [`Choice::Pass`] is not listed.
    pub(crate) choices: Vec<Choice>,
}

impl Offer {
    pub(crate) fn can_be_passed(&self) -> bool {
        matches!(self.question, Question::Charm | Question::Discard(_))
    }

    pub(crate) fn with_the_pass(&self) -> impl Iterator<Item = Choice> {
        self.choices.iter().copied().chain(self.can_be_passed().then_some(Choice::Pass))
    }
}

impl Rush {
    pub(super) fn turn_after_a_stage(&self) -> Turn {
        let cleared = self.stage.index + 1;
        match self.seed {
            None if cleared < Stage::TO_WIN => Turn::Entering(Stage::plain(cleared)),
            Some(_) if (Stage::TO_WIN..Stage::MAX_COUNT).contains(&cleared) => {
                Turn::Asking(self.stage.terms.boss.map_or(Question::Charm, |_| Question::GoOn))
            }
            Some(_) if cleared < Stage::TO_WIN => Turn::Asking(Question::Charm),
            _ => Turn::Over,
        }
    }

    pub(super) fn current_offer(&self) -> Option<Offer> {
        let (Turn::Asking(question), Some(seed)) = (self.turn, self.seed) else { return None };
        let Stage { index, terms } = self.stage;
        let choices = match question {
            Question::GoOn => vec![Choice::GoOn, Choice::Finish],
            Question::Charm => {
                let take = |charm| Choice::Take(Token { charm, is_golden: terms.twist.is_some() });
                seed.charms_after(index, &self.hand).map(take).collect()
            }
            Question::Discard(_) => {
                self.hand.held().iter().map(|held| Choice::Discard(held.token.charm)).collect()
            }
            Question::Way => {
                let way = |twist| Choice::Enter(Terms { twist, boss: seed.boss_of(index + 1) });
                vec![way(None), way(Some(seed.twist_of(index + 1)))]
            }
        };
        Some(Offer { question, choices })
    }

    /// Returns `None`, and changes nothing, unless the choice is on offer.
    pub(super) fn choose(&mut self, choice: Choice) -> Option<()> {
        let Offer { question, .. } =
            self.current_offer().filter(|offer| offer.with_the_pass().any(|it| it == choice))?;
        self.turn = match (choice, question) {
            (Choice::Finish, _) => Turn::Over,
            (Choice::GoOn, _) => Turn::Asking(Question::Charm),
            (Choice::Enter(terms), _) => {
                Turn::Entering(Stage { index: self.stage.index + 1, terms })
            }
            (Choice::Take(token), _) if self.hand.held().len() == Hand::SIZE => {
                Turn::Asking(Question::Discard(token))
            }
            (Choice::Take(token), _) | (Choice::Discard(_), Question::Discard(token)) => {
                if let Choice::Discard(old) = choice {
                    self.hand.discard(old);
                }
                self.hand.add(token);
                Turn::Asking(Question::Way)
            }
            (Choice::Pass | Choice::Discard(_), _) => Turn::Asking(Question::Way),
        };
        Some(())
    }
}
