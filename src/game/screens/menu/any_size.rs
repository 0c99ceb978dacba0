//! The figures of a board of any size, which take the place of the shapes among a board's options.

use bevy::prelude::*;

use super::relaxed;
use crate::{
    board::{Kind, Size},
    deal::{Dealer, even_neighbours},
    game::{
        art::Shapes,
        input::{Action, Actions, Figure, MenuAction},
        screens::figures,
        shell::{Launch, Screen, Settings, Step, is_loaded},
        ui::{self, Chosen, NodeLayout, Type, ValueOf, Words, column, row, text, words},
    },
    language::{Phrase, say},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<AnySize>();
    app.add_systems(Update, choose.in_set(Step::Intent).before(relaxed::choose));
    app.add_systems(
        Update,
        (fill, show).chain().after(Step::Fit).before(Step::Show).run_if(is_loaded),
    );
}

#[derive(Resource, Default, PartialEq)]
struct AnySize {
    is_open: bool,
    /// The player has counted to this size, which cannot be dealt.
    odd: Option<Size>,
}

/// The node that holds either the shapes or the figures.
#[derive(Component)]
pub(super) struct ShapesOrFigures;

fn choose(
    mut actions: Actions,
    (screen, launch): (Res<State<Screen>>, Res<Launch>),
    (mut state, mut settings): (ResMut<AnySize>, ResMut<Settings>),
) {
    for &action in actions.read().filter(|_| *screen.get() != Screen::Editor) {
        let (config, size) = (settings.config, state.odd.unwrap_or(settings.config.size));
        match action {
            Action::Menu(MenuAction::ToggleAnySize) => {
                *state = AnySize { is_open: !state.is_open, odd: None };
                settings.shape = None;
            }
            // A standard board comes with its usual number of pictures.
            Action::Menu(MenuAction::ChooseSize(_) | MenuAction::ChooseShape(_))
                if state.odd.is_none() =>
            {
                state.set_if_neq(default());
                settings.config.kinds = launch.config.kinds;
            }
            Action::Menu(MenuAction::ChooseSize(_)) => state.odd = None,
            Action::Step(figure @ (Figure::Rows | Figure::Columns), by) => {
                let size =
                    figures::size(size, if figure == Figure::Rows { [by, 0] } else { [0, by] });
                let odd = (size.area() % 2 == 1).then_some(size);
                state.set_if_neq(AnySize { is_open: true, odd });
                settings.config.size = if odd.is_some() { config.size } else { size };
            }
            Action::Step(Figure::Pictures, by) => {
                settings.config.kinds =
                    Some(figures::kind(pictures(&settings), by, config.size.area() / 2));
            }
            Action::Step(Figure::Turns, by) => {
                settings.config.rule = figures::rule(config.rule, by)
            }
            _ => {}
        }
    }
}

/// Returns how many are dealt, which is never more than there are pairs.
fn pictures(Settings { config, .. }: &Settings) -> Kind {
    let wanted = config.kinds.unwrap_or_else(|| Dealer::default_kinds(config.size.area()));
    figures::kind(wanted, 0, config.size.area() / 2)
}

fn fill(
    mut commands: Commands,
    holder: Single<(Entity, Ref<ShapesOrFigures>)>,
    (state, shapes): (Res<AnySize>, Res<Shapes>),
) {
    if !state.is_changed() && !holder.1.is_added() {
        return;
    }
    let mut holder = commands.entity(holder.0);
    holder.despawn_children();
    if !state.is_open {
        holder.with_child(relaxed::outlines(&shapes));
        return;
    }
    holder.with_children(|holder| {
        // The offer goes above the figures, so that their buttons stay where they are.
        let mut offer = holder.spawn(row(4).centred().high(32));
        if let Some(odd) = state.odd {
            let neighbour =
                |size| ui::tight_tab(Phrase::verbatim(size), MenuAction::ChooseSize(size));
            offer.with_child(text(say!("odd-try"), Type::Caption));
            let line = Node { height: percent(100), ..row(2).equal_share() };
            offer.with_child(ui::listed(line, even_neighbours(odd).map(neighbour)));
        }
        for figure in [Figure::Rows, Figure::Columns, Figure::Pictures] {
            holder.spawn(ui::stepper(figure, &[1, 10]));
        }
        holder.spawn(ui::stepper(Figure::Turns, &[1]));
    });
}

fn show(
    (state, settings): (Res<AnySize>, Res<Settings>),
    _page: Single<(), With<ShapesOrFigures>>,
    mut values: Query<(&ValueOf, &mut Words)>,
    mut buttons: Query<(&Action, &mut Chosen)>,
) {
    let size = state.odd.unwrap_or(settings.config.size);
    for (ValueOf(figure), mut shown) in &mut values {
        shown.set_if_neq(Words(match figure {
            Figure::Rows => say!("rows", count = usize::from(size.rows())),
            Figure::Columns => say!("columns", count = usize::from(size.columns())),
            Figure::Pictures => say!("pictures", count = usize::from(pictures(&settings).number())),
            Figure::Turns => words::rule_name(settings.config.rule),
            Figure::Gravity | Figure::MarkNumber | Figure::Music => continue,
        }));
    }
    for (_, mut chosen) in
        buttons.iter_mut().filter(|(action, _)| **action == Action::Menu(MenuAction::ToggleAnySize))
    {
        chosen.set_if_neq(Chosen(state.is_open));
    }
}

pub(super) fn holder() -> impl Bundle {
    (ShapesOrFigures, column(2).rigid())
}
