//! The card that asks one of Rush's questions.

use bevy::prelude::*;

use crate::{
    board::{Gravity, MarkFamily},
    game::{
        art::{Drawing, Emblem, Hue, Icon},
        input::{Action, MainButton},
        ui::{self, AccessibleName, NodeLayout, Type, charms, column, paragraph, row, text, words},
        view::{demo, gravity_example},
    },
    language::{Phrase, say},
    modes::{Offer, Question, Run, Stage},
    round::{Choice, StageTwist, Token},
};

/// `top` is the room that the bars take.
pub(super) fn fill(screen: &mut ChildSpawnerCommands, offer: &Offer, run: &Run, top: f32) {
    // With only a greatest width, the height would be that of the words on longer lines.
    let node = column(8).centred().wide(698).padded(16, 8).with_margin(UiRect::top(px(top)));
    screen.spawn(ui::panel(node)).with_children(|card| {
        let (heading, remark) = head(offer.question, run);
        card.spawn(text(heading, Type::Heading));
        card.spawn(paragraph(remark, Type::Caption, Justify::Center));
        card.spawn(row(8).full_width()).with_children(|options| {
            for (place, &choice) in offer.choices.iter().enumerate() {
                let mut option = options.spawn(ui::tight_option(Action::Choose(choice), false));
                option.insert_if(MainButton, || place == 0);
                let face = Node { row_gap: px(2), ..column(0).full_width().growing().centred() };
                option.with_children(|option| {
                    let number = Node { top: px(4), left: px(8), ..row(0).floating() };
                    option.spawn((text(Phrase::Number(place + 1), Type::Caption), number));
                    option
                        .spawn(face.padded(8, 8))
                        .with_children(|face| describe(face, choice, run));
                });
                if let Choice::Take(token) = choice {
                    option.insert(AccessibleName(Phrase::list([
                        charms::name(token),
                        charms::line(token),
                    ])));
                }
            }
        });
        card.spawn(row(8).full_width().centred()).with_children(|line| foot(line, offer, run));
    });
}

fn head(question: Question, run: &Run) -> (Phrase, Phrase) {
    let (tally, cleared) = (run.rules().tally().unwrap_or_default(), run.stages_cleared());
    let (links, time) = (words::gain(tally.link_points), words::gain(tally.time_bonus));
    let tally = say!("tally", links = links, time = time);
    match question {
        Question::GoOn if cleared == Stage::TO_WIN => (say!("run-won"), tally),
        Question::GoOn | Question::Charm => (say!("stage-cleared", stage = cleared), tally),
        Question::Discard(_) => (say!("discard-one"), say!("hand-is-full")),
        Question::Way => (say!("stage", stage = cleared + 1), say!("choose-a-way")),
    }
}

fn describe(face: &mut ChildSpawnerCommands, choice: Choice, run: &Run) {
    let centred = |words, style| paragraph(words, style, Justify::Center);
    let emblem = |emblem| ui::drawing(Drawing::Emblem(emblem), row(0).wide(80).high(80));
    let (name, line) = match choice {
        Choice::Take(token) => {
            face.spawn(charms::picture(token, 72));
            face.spawn(centred(charms::name(token), Type::Strong));
            let gift = charms::gain(token.charm.gift(token.is_golden));
            face.spawn(ui::inked_text(gift, Type::Strong, Hue::Accent));
            face.spawn(centred(charms::asks(token.charm), Type::Small));
            return;
        }
        Choice::Discard(charm) => {
            let mut held = run.rules().hand().held().iter().map(|held| held.token);
            let token = held.find(|token| token.charm == charm);
            let token = token.unwrap_or(Token { charm, is_golden: false });
            face.spawn(charms::picture(token, 56));
            let gift = charms::gain(charm.gift(token.is_golden));
            (charms::cue(charm), gift)
        }
        Choice::Enter(terms) => {
            let gravity = Stage { index: run.stage() + 1, terms }.variant().gravity;
            face.spawn(row(16).fully_centred().high(104)).with_children(|pictures| {
                pictures.spawn(demo(&gravity_example(gravity), 20.0));
                if let Some(twist) = terms.twist {
                    pictures.spawn(ui::tinted_icon(icon_of(twist), 48, Hue::Accent));
                }
            });
            match terms.twist {
                None => (say!("plain-way"), words::gravity_or_none(gravity)),
                Some(twist) => (Phrase::of_family("harder", twist), say!("earns-golden")),
            }
        }
        Choice::GoOn => {
            face.spawn(emblem(Emblem::Hourglass));
            (say!("go-on"), say!("go-on-about"))
        }
        Choice::Finish | Choice::Pass => {
            face.spawn(emblem(Emblem::Cup));
            (say!("finish"), say!("finish-about"))
        }
    };
    face.spawn(centred(name, Type::Strong));
    face.spawn(centred(line, Type::Small));
}

fn icon_of(twist: StageTwist) -> Icon {
    match twist {
        StageTwist::Ice => Icon::Marks(MarkFamily::Ice),
        StageTwist::Locks => Icon::Marks(MarkFamily::Locks),
        StageTwist::Whirl => Icon::Gravity(Gravity::Outward),
        StageTwist::Shape => Icon::Puzzle,
        StageTwist::OneTurn => Icon::Undo,
    }
}

/// A boss is announced from the end of the stage that is two before its own.
fn foot(line: &mut ChildSpawnerCommands, offer: &Offer, run: &Run) {
    let ahead = |stage| run.rules().boss_of(stage).map(|boss| (stage, boss));
    let remark = match (ahead(run.stage() + 1).or(ahead(run.stage() + 2)), offer.question) {
        (_, Question::GoOn) => Phrase::NOTHING,
        (_, Question::Discard(token)) => {
            line.spawn(charms::picture(token, 40));
            Phrase::series([charms::name(token), charms::line(token)])
        }
        // The first offer teaches how charms grow.
        (_, Question::Charm) if run.stage() == 0 => say!("charms-grow"),
        (Some((stage, boss)), _) => {
            line.spawn(charms::boss_picture(boss, 40));
            say!("boss-ahead", stage = stage + 1, boss = charms::boss_line(boss))
        }
        (None, _) => say!("charms-grow"),
    };
    line.spawn(ui::wrapped_text(remark, Type::Small));
    if offer.can_be_passed() {
        let label =
            if offer.question == Question::Charm { say!("take-none") } else { say!("keep-all") };
        let label = Phrase::series([Phrase::Number(offer.choices.len() + 1), label]);
        line.spawn(ui::slim_button(label, Action::Choose(Choice::Pass)));
    }
}
