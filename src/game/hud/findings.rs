//! A review's findings, one card each. Pressing a card goes to its position.

use bevy::prelude::*;

use super::upper_strip;
use crate::{
    game::{
        art::Hue,
        input::{ReviewAction, Strip},
        play::Board,
        shell::{Screen, Step},
        ui::{self, Chosen, Ground, NodeLayout, Type, column, paragraph, row, text, theme, words},
    },
    language::{Phrase, say},
    review::{Finding, Remark, Remedy, StepIndex},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Review), |mut commands: Commands| {
        let bottom = theme::BAR_HEIGHT + theme::TIMELINE_HEIGHT;
        let node = Node { padding: UiRect::px(8.0, 8.0, 8.0, 0.0), ..row(8) };
        let strip = upper_strip("Findings", bottom, theme::FINDINGS_HEIGHT, node);
        commands.spawn((strip, Strip, Cards(None), DespawnOnExit(Screen::Review)));
    });
    app.add_systems(
        Update,
        (fill, follow).chain().in_set(Step::Show).run_if(in_state(Screen::Review)),
    );
}

/// What the cards were last built for.
#[derive(Component, PartialEq)]
struct Cards(Option<Built>);

#[derive(PartialEq)]
struct Built {
    has_review: bool,
    shows_answer: bool,
}

#[derive(Component)]
struct About(StepIndex);

/// The colour of a finding's card, and of its bar on the timeline.
pub(super) fn hue_of(remark: &Remark) -> Hue {
    match remark {
        Remark::LosingLink(_) => Hue::Danger,
        Remark::Stall { .. } => Hue::Accent,
        Remark::Weakness(_) => Hue::Unproved,
        Remark::OnlySafe { .. } => Hue::Safe,
    }
}

fn fill(mut commands: Commands, mut cards: Single<(Entity, &mut Cards)>, board: Res<Board>) {
    let Some(reviewing) = board.session().reviewing() else { return };
    let built =
        Built { has_review: reviewing.review().is_some(), shows_answer: reviewing.shows_answer };
    if !cards.1.set_if_neq(Cards(Some(built))) {
        return;
    }
    commands.entity(cards.0).despawn_children().with_children(|cards| {
        match reviewing.review().map(|review| review.findings()) {
            None => _ = cards.spawn(ui::blank(say!("review-working"))),
            Some([]) => _ = cards.spawn(ui::blank(say!("review-nothing"))),
            Some(findings) => {
                for (place, finding) in findings.iter().enumerate() {
                    cards.spawn(card(place, finding, reviewing.shows_answer));
                }
            }
        }
    });
}

fn card(
    place: usize,
    Finding { step, remark, .. }: &Finding,
    shows_answer: bool,
) -> impl Bundle + use<> {
    let number = step.0 + 1;
    let (title, detail) = match remark {
        Remark::LosingLink(remedy) => (
            say!("finding-lost", number = number),
            match remedy {
                _ if !shows_answer => say!("finding-lost-try"),
                Remedy::Link(_) => say!("finding-lost-link"),
                Remedy::Partners(_) => say!("finding-lost-partners"),
            },
        ),
        &Remark::Stall { time, open_links } => (
            say!("finding-stall", seconds = words::tenths(time)),
            say!("finding-stall-open", number = number, count = open_links),
        ),
        Remark::Weakness(weakness) => (
            Phrase::of_family("weakness", weakness.of),
            say!(
                "finding-weakness",
                times = Phrase::Verbatim(format!("{:.1}", weakness.slowness)),
                games = weakness.games
            ),
        ),
        &Remark::OnlySafe { open_links } => {
            (say!("finding-safe"), say!("finding-safe-among", number = number, count = open_links))
        }
    };
    let stripe = row(0).rounded(2).wide(4).rigid().with_margin(UiRect::vertical(px(4)));
    let words =
        children![text(title, Type::Strong), paragraph(detail, Type::Caption, Justify::Left)];
    let room =
        Node { justify_content: JustifyContent::Center, ..column(0).equal_share().padded(4, 0) };
    let parts = children![(stripe, Ground(hue_of(remark))), (room, words)];
    let face = (row(2).full_width().elastic().padded(4, 0), parts);
    (ui::tight_option(ReviewAction::ShowFinding(place), false), About(*step), children![face])
}

fn follow(board: Res<Board>, mut cards: Query<(&About, &mut Chosen)>) {
    for (&About(step), mut chosen) in &mut cards {
        chosen.set_if_neq(Chosen(board.timeline().is_some_and(|(_, shown)| shown == step)));
    }
}
