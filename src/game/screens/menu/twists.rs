//! The twists among a board's options: one row, which opens a panel over the others.

use bevy::prelude::*;

use super::relaxed;
use crate::{
    board::{Gravity, MarkFamily},
    formats::{Config, OnOff},
    game::{
        art::{Hue, Icon},
        input::{Action, Actions, FocusScope, MenuAction, OnBack, Solid},
        shell::{Settings, Step, is_loaded, visible_if},
        ui::{
            self, Chosen, Ground, Layer, NodeLayout, Type, Words, column, listed, paragraph, row,
            text, words,
        },
    },
    language::{Phrase, say},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, choose.in_set(Step::Intent).before(relaxed::choose));
    app.add_systems(Update, show.after(Step::Fit).before(Step::Show).run_if(is_loaded));
}

/// The column of options that the panel covers.
#[derive(Component)]
pub(super) struct Covered;

#[derive(Component)]
struct Panel;

/// Says in words which twists are chosen.
#[derive(Component)]
enum Summary {
    All,
    Gravity,
}

pub(super) fn button() -> impl Bundle {
    let summary = (Summary::All, text(Phrase::NOTHING, Type::Caption));
    let line = children![
        text(say!("twists"), Type::Strong),
        (Node { overflow: Overflow::clip(), ..row(0).equal_share() }, children![summary]),
        ui::tinted_icon(Icon::Later, 20, Hue::Text),
    ];
    let line = (row(12).full_width().centred().padded(8, 0), line);
    (
        row(0).high(36).rigid(),
        children![(ui::row_button(MenuAction::ToggleTwists), children![line])],
    )
}

fn panel() -> impl Bundle {
    let option = |icon, name, about, action| {
        let words =
            children![text(name, Type::Strong), paragraph(about, Type::Caption, Justify::Left)];
        let cells = children![ui::icon(icon, ()), (column(0).equal_share(), words)];
        (
            row(0).equal_share().elastic(),
            children![ui::list_option(Action::Menu(action), false, cells)],
        )
    };
    let marks = MarkFamily::ALL.iter().map(|&family| {
        let [name, about] = ["twist", "about"].map(|key| Phrase::of_family(key, family));
        option(Icon::Marks(family), name, about, MenuAction::ToggleMarks(family))
    });
    let sliding = option(
        Icon::Sliding,
        say!("twist-sliding"),
        say!("about-sliding"),
        MenuAction::ToggleSliding,
    );
    let gravities = Gravity::ALL.iter().copied().filter(|&it| it == Gravity::Off || it.is_twist());
    let done = Action::Menu(MenuAction::ToggleTwists);
    let foot = children![
        listed(row(2).equal_share(), gravities.map(relaxed::gravity_option)),
        ui::wide_main_button(96, say!("twists-done"), done)
    ];
    let content = children![
        listed(column(4).elastic(), marks.chain([sliding])),
        (Summary::Gravity, text(Phrase::NOTHING, Type::Caption)),
        (row(8).rigid(), foot),
    ];
    let place = Node { top: px(0), bottom: px(0), ..column(4).floating().full_width() };
    let layer = (Solid, FocusScope, Ground(Hue::Panel), GlobalZIndex::from(Layer::Note));
    (Name::new("Twists"), Panel, OnBack(done), place, layer, content)
}

fn choose(
    mut commands: Commands,
    mut actions: Actions,
    mut settings: ResMut<Settings>,
    (covered, open): (Option<Single<Entity, With<Covered>>>, Option<Single<Entity, With<Panel>>>),
) {
    let mut toggles = 0;
    for &action in actions.read() {
        let Config { marks, sliding, .. } = settings.config;
        match action {
            Action::Menu(MenuAction::ToggleTwists) => toggles += 1,
            Action::Menu(MenuAction::ToggleSliding) => settings.config.sliding = OnOff(!sliding.0),
            Action::Menu(MenuAction::ToggleMarks(family)) => {
                let all = MarkFamily::ALL.iter().copied();
                settings.config.marks = all.filter(|&it| marks.has(it) != (it == family)).collect();
            }
            _ => {}
        }
    }
    match (toggles % 2, covered, open) {
        (1, _, Some(open)) => commands.entity(*open).despawn(),
        (1, Some(covered), None) => _ = commands.entity(*covered).with_child(panel()),
        _ => {}
    }
}

fn show(
    settings: Res<Settings>,
    mut summaries: Populated<(&Summary, &mut Words)>,
    mut options: Query<(&Action, &mut Chosen)>,
    covered: Single<&Children, With<Covered>>,
    mut rows: Query<(&mut Visibility, Has<Panel>)>,
) {
    let is_open = rows.iter_many(*covered).any(|(_, is_panel)| is_panel);
    let mut rows = rows.iter_many_mut(*covered);
    while let Some((mut visibility, is_panel)) = rows.fetch_next() {
        visibility.set_if_neq(visible_if(is_panel || !is_open));
    }
    let Config { marks, sliding, gravity, .. } = settings.config;
    for (&action, mut chosen) in &mut options {
        chosen.set_if_neq(Chosen(match action {
            Action::Menu(MenuAction::ToggleSliding) => sliding.0,
            Action::Menu(MenuAction::ToggleMarks(family)) => marks.has(family),
            _ => continue,
        }));
    }
    let named = if gravity.is_whirl() { say!("twist-whirl") } else { say!("twist-shear") };
    let flow = gravity.is_twist().then_some(named);
    let all = Vec::from_iter(words::twists(settings.config.variant(), marks).chain(flow));
    for (summary, mut shown) in &mut summaries {
        shown.set_if_neq(Words(match summary {
            Summary::All if all.is_empty() => say!("no-twists"),
            Summary::All if all.len() > 3 => say!("so-many-twists", count = all.len()),
            Summary::All => Phrase::series(all.clone()),
            Summary::Gravity => say!("gravity", way = words::gravity_name(gravity)),
        }));
    }
}
