//! The screen on which a list is named, and its rows are typed, found and corrected.

use bevy::{
    ecs::system::SystemParam,
    input_focus::{FocusCause, InputFocus},
    prelude::*,
    text::EditableText,
};

use super::editing::EditedList;
use crate::{
    formats::pairs::tidy,
    game::{
        art::Icon,
        input::{Action, Actions, ListField, OnBack, RowsAction, Turn},
        play::BackStack,
        shell::{LastChanges, Launch, Pace, Saver, Screen, Step, Toast},
        ui::{self, NodeLayout, TakesFocus, Type, cell, column, row, text, words},
    },
    language::{Phrase, say},
    modes::{PairList, Row},
    store::data::{ListEdit, Request},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<EditedList>().add_systems(OnEnter(Screen::ListEditor), spawn);
    app.add_systems(OnExit(Screen::ListEditor), |mut edited: ResMut<EditedList>| {
        *edited = default()
    });
    let systems = (act.in_set(Step::Intent), fill.in_set(Step::Fit));
    app.add_systems(Update, systems.run_if(in_state(Screen::ListEditor)));
    app.add_systems(Last, follow_fields.in_set(LastChanges).run_if(in_state(Screen::ListEditor)));
}

const LINES: usize = 7;

/// The parts that are built again after an edit. The fields stay, with what is typed in them.
#[derive(Component, Clone, Copy)]
enum Holder {
    Pager,
    Rows,
    Buttons,
}

fn spawn(mut commands: Commands, edited: Res<EditedList>) {
    let one_side = |typed: &str| {
        typed.replace(char::is_control, " ").chars().take(PairList::MAX_SIDE_CHARS).collect()
    };
    let field = |which, name, content: &str| {
        ui::field(Action::EditList(which), name, content, one_side, percent(100))
    };
    let title = edited.list.as_ref().and_then(PairList::title).unwrap_or_default();
    let screen = (ui::screen("List editor", ui::Layer::Screen), DespawnOnExit(Screen::ListEditor));
    let screen = commands.spawn(screen).id();
    commands.spawn((ui::page_panel(848, 576), ChildOf(screen))).with_children(|card| {
        card.spawn(row(12).centred().rigid()).with_children(|head| {
            head.spawn(text(say!("list-title"), Type::Strong));
            head.spawn(field(ListField::Title, say!("list-title"), title))
                .insert_if(TakesFocus, || edited.list.is_none());
            head.spawn((
                row(0).rigid(),
                children![ui::wide_main_button(120, say!("done"), RowsAction::Done.into())],
            ));
        });
        card.spawn(row(8).centred().rigid()).with_children(|line| {
            line.spawn(field(ListField::Left, say!("left-side"), ""));
            line.spawn(text(Phrase::verbatim("="), Type::Strong));
            line.spawn(field(ListField::Right, say!("right-side"), ""));
            line.spawn((Holder::Buttons, Node { min_width: px(120), ..row(4).rigid() }));
        });
        card.spawn((Holder::Rows, column(2).elastic()));
        card.spawn(row(12).centred().rigid()).with_children(|foot| {
            foot.spawn(text(say!("find"), Type::Small));
            foot.spawn(field(ListField::Find, say!("find"), ""));
            foot.spawn((Holder::Pager, column(0).wide(240).rigid()));
        });
    });
}

#[derive(SystemParam)]
struct Form<'w, 's> {
    edited: ResMut<'w, EditedList>,
    fields: Query<'w, 's, (Entity, &'static Action, &'static mut EditableText)>,
    focus: ResMut<'w, InputFocus>,
    saver: Res<'w, Saver>,
    launch: Res<'w, Launch>,
}

impl Form<'_, '_> {
    fn entity(&self, which: ListField) -> Option<Entity> {
        self.fields.iter().find(|(_, it, _)| **it == Action::EditList(which)).map(|it| it.0)
    }

    fn text(&self, which: ListField) -> String {
        let field = self.entity(which).and_then(|entity| self.fields.get(entity).ok());
        field.map(|(.., text)| tidy(&text.value().to_string())).unwrap_or_default()
    }

    fn store(&self, edit: ListEdit) {
        self.saver.send(Request::EditList(edit));
    }

    /// Puts a row in the fields, or empties them.
    fn choose(&mut self, index: Option<usize>) {
        self.edited.chosen = index.filter(|&index| index < self.edited.rows().len());
        let row = self.edited.chosen_row().cloned().unwrap_or_default();
        for (which, side) in [ListField::Right, ListField::Left].into_iter().zip(row.iter().rev()) {
            if let Some((entity, _, mut text)) =
                self.entity(which).and_then(|it| self.fields.get_mut(it).ok())
            {
                ui::replace_text(&mut text, side);
                self.focus.set(entity, FocusCause::Navigated);
            }
        }
    }

    /// Stores what is in the fields, unless that is nothing new.
    fn save(&mut self) -> Result<(), Phrase> {
        let row: Row = [ListField::Left, ListField::Right].map(|which| self.text(which));
        if row == self.edited.chosen_row().cloned().unwrap_or_default() {
            return Ok(());
        }
        let edit = self.edited.save(row, (self.launch.calendar)())?;
        self.store(edit);
        if self.edited.chosen.is_none() {
            self.edited.page = self.edited.found().len().saturating_sub(1) / LINES;
        }
        Ok(())
    }

    fn delete(&mut self) -> Result<(), Phrase> {
        self.edited.delete_chosen((self.launch.calendar)()).map(|edit| self.store(edit))
    }
}

fn act(
    (mut actions, mut pace): (Actions, Pace),
    (mut form, mut stack): (Form, ResMut<BackStack>),
    mut toasts: MessageWriter<Toast>,
) {
    for &action in actions.read() {
        let action = match action {
            Action::Rows(action) => action,
            Action::Turn(turn) => {
                let last = form.edited.found().len().saturating_sub(1) / LINES;
                let by = if turn == Turn::On { 1 } else { -1 };
                form.edited.page = form.edited.page.min(last).saturating_add_signed(by).min(last);
                continue;
            }
            _ => continue,
        };
        let was_asked = std::mem::take(&mut form.edited.is_pending_delete);
        let result = match action {
            RowsAction::Choose(index) => form.save().map(|()| form.choose(Some(index))),
            RowsAction::Cancel => {
                form.choose(None);
                Ok(())
            }
            RowsAction::Save => form.save().map(|()| form.choose(None)),
            RowsAction::Delete if was_asked => form.delete().map(|()| form.choose(None)),
            RowsAction::Delete => {
                form.edited.is_pending_delete = form.edited.chosen.is_some();
                Ok(())
            }
            RowsAction::Done => form.save().map(|()| stack.open(Screen::Words)),
        };
        toasts.write_batch(result.err().map(Toast::Refusal));
        pace.stay_awake();
    }
}

/// Runs in the last schedule, since the frame's typing has been applied by then. The title is
/// stored when its field is left.
fn follow_fields(
    (mut form, mut pace): (Form, Pace),
    (next_screen, exits): (Res<NextState<Screen>>, MessageReader<AppExit>),
) {
    let sought = form.text(ListField::Find).to_lowercase();
    if sought != form.edited.sought {
        (form.edited.sought, form.edited.page) = (sought, 0);
        pace.stay_awake();
    }
    let is_leaving = !matches!(*next_screen, NextState::Unchanged) || !exits.is_empty();
    let title = form.text(ListField::Title);
    let is_new =
        form.edited.list.as_ref().is_some_and(|it| it.title().unwrap_or_default() != title);
    if is_new && (is_leaving || form.focus.get() != form.entity(ListField::Title)) {
        let when = (form.launch.calendar)();
        if let Some(edit) = form.edited.bypass_change_detection().rename(&title, when) {
            form.store(edit);
        }
    }
}

fn fill(mut commands: Commands, holders: Query<(Entity, Ref<Holder>)>, edited: Res<EditedList>) {
    if !edited.is_changed() && !holders.iter().any(|(_, holder)| holder.is_added()) {
        return;
    }
    let found = edited.found();
    let pages = found.len().div_ceil(LINES).max(1);
    let page = edited.page.min(pages - 1);
    for (entity, holder) in &holders {
        commands.entity(entity).despawn_children().with_children(|parent| match *holder {
            Holder::Pager => _ = parent.spawn(ui::numbered_pager(page, pages)),
            Holder::Rows if edited.rows().is_empty() => {
                _ = parent.spawn(ui::blank(say!("how-to-type-a-list")))
            }
            Holder::Rows if found.is_empty() => _ = parent.spawn(ui::blank(say!("nothing-found"))),
            Holder::Rows => found
                .iter()
                .skip(page * LINES)
                .take(LINES)
                .for_each(|&it| _ = parent.spawn(line(it, &edited))),
            Holder::Buttons => buttons(parent, &edited),
        });
    }
}

fn line(index: usize, edited: &EditedList) -> impl Bundle + use<> {
    let sides = &edited.rows()[index];
    let [left, right] =
        sides.each_ref().map(|side| ui::clipped_text(words::short(side, 26), Type::Small));
    let tally = edited.cards.0.get(sides).map_or(Phrase::NOTHING, |card| {
        say!("rights-and-wrongs", rights = card.rights as usize, wrongs = card.wrongs as usize)
    });
    let number = cell(40, Phrase::Number(index + 1), Type::Caption);
    let cells = children![number, left, right, cell(136, tally, Type::Caption)];
    let button =
        ui::list_option(RowsAction::Choose(index).into(), edited.chosen == Some(index), cells);
    (Node { min_height: px(0), ..row(0).high(48) }, children![button])
}

fn buttons(parent: &mut ChildSpawnerCommands, edited: &EditedList) {
    let wide = |label, action| (column(0).growing(), children![ui::slim_button(label, action)]);
    if edited.chosen.is_none() {
        parent.spawn(wide(say!("add-row"), RowsAction::Save));
    } else if edited.is_pending_delete {
        parent.spawn((
            wide(say!("delete-for-good"), RowsAction::Delete),
            OnBack(RowsAction::Cancel.into()),
        ));
    } else {
        parent.spawn((wide(say!("save-row"), RowsAction::Save), OnBack(RowsAction::Cancel.into())));
        parent.spawn(ui::square_button(Icon::Delete, say!("delete"), RowsAction::Delete));
    }
}
