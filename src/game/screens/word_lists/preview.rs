//! The preview of a list's file: its first rows as tiles, what was assumed, and the ways to change that.

use bevy::prelude::*;

use super::questions::{ENCODINGS, SEPARATORS};
use crate::{
    board::Kind,
    formats::pairs::{Choices, Problem, Reading, Remedy},
    game::{
        art::{SetsWords, WantedWords},
        input::{Action, Actions, ListQuestion, MainButton, PreviewAction},
        play::{BackStack, ListDeal, Start},
        shell::{Job, Jobs, Launch, OpenedList, Saver, Screen, Settings, Step, Toast},
        ui::{self, NodeLayout, Type, column, row, text, words},
    },
    language::{Phrase, say},
    modes::{Lineup, Matchup, PairList},
    store::data::{ListEdit, Request},
};

pub(super) fn plugin(app: &mut App) {
    let opened = app.world().resource::<Launch>().preview.clone();
    app.insert_resource(Preview { opened, ..default() });
    app.add_systems(OnEnter(Screen::Preview), spawn);
    app.add_systems(OnExit(Screen::Preview), |mut preview: ResMut<Preview>| *preview = default());
    app.add_systems(Update, open.in_set(Step::Intent));
    let systems = (act.in_set(Step::Intent).before(open), fill.in_set(Step::Fit).before(SetsWords));
    app.add_systems(Update, systems.run_if(in_state(Screen::Preview)));
}

#[derive(Resource, Default)]
pub(in crate::game::screens) struct Preview {
    opened: Option<OpenedList>,
    choices: Choices,
    /// Reads the file with the latest choices.
    job: Option<Job<Reading>>,
}

#[derive(Component)]
struct Card;

fn start(list: &PairList, rivals: Option<Lineup>, settings: &Settings) -> Start {
    let matchup = rivals.map(|rivals| Matchup::Race { rivals, has_items: false });
    let (words, variant) = (list.set(&[0], None), settings.config.variant());
    Start::FromList(ListDeal { words, part: None, matchup, variant }.into())
}

/// Plays a list that was read without doubt, and shows any other first.
pub(in crate::game::screens) fn open(
    mut lists: MessageReader<OpenedList>,
    (mut preview, mut stack): (ResMut<Preview>, ResMut<BackStack>),
    (saver, launch, settings): (Res<Saver>, Res<Launch>, Res<Settings>),
    (mut starts, mut toasts): (MessageWriter<Start>, MessageWriter<Toast>),
) {
    let Some(opened) = lists.read().last() else { return };
    match &opened.reading.list {
        _ if opened.reading.calls_for_a_preview() => {
            *preview = Preview { opened: Some(opened.clone()), ..default() };
            stack.open(Screen::Preview);
        }
        Ok(list) => {
            saver.send(Request::EditList(ListEdit::Keep(list.clone(), (launch.calendar)())));
            starts.write(start(list, opened.rivals.clone(), &settings));
        }
        Err(problem) => _ = toasts.write(Toast::Refusal(opened.file.about(problem.words.clone()))),
    }
}

fn spawn(mut commands: Commands) {
    commands.spawn((
        ui::screen("Preview", ui::Layer::Screen),
        DespawnOnExit(Screen::Preview),
        children![(Card, ui::page_panel(848, 576))],
    ));
}

fn act(
    mut actions: Actions,
    (mut preview, mut stack, jobs): (ResMut<Preview>, ResMut<BackStack>, Res<Jobs>),
    (saver, launch, settings): (Res<Saver>, Res<Launch>, Res<Settings>),
    mut starts: MessageWriter<Start>,
) {
    if let Some(reading) = Job::take_finished(&mut preview.bypass_change_detection().job) {
        preview.opened.iter_mut().for_each(|opened| opened.reading = reading.clone());
    }
    for &action in actions.read() {
        let Action::Preview(action) = action else { continue };
        let Preview { opened: Some(opened), choices, job } = preview.bypass_change_detection()
        else {
            return;
        };
        let reading = &opened.reading;
        match (action, &reading.list) {
            (PreviewAction::Answer(question, answer), _) => question.take(answer, choices, reading),
            (PreviewAction::Turn(question, by), _) => {
                let (count, now) = (
                    question.count(reading),
                    question.answer_in(choices).or(question.answer_in(&reading.taken)),
                );
                let next = now.map_or(0, |now| {
                    (now as isize + isize::from(by)).rem_euclid(count.max(1) as isize)
                });
                question.take(next as usize, choices, reading);
            }
            (PreviewAction::ToggleHeadings, _) => {
                choices.has_headings =
                    choices.has_headings.or(reading.taken.has_headings).map(|it| !it)
            }
            // What is played must be what is shown.
            (PreviewAction::Play | PreviewAction::Keep, Ok(list)) if job.is_none() => {
                saver.send(Request::EditList(ListEdit::Keep(list.clone(), (launch.calendar)())));
                match action {
                    PreviewAction::Play => {
                        _ = starts.write(start(list, opened.rivals.clone(), &settings))
                    }
                    _ => stack.open(Screen::Words),
                }
                continue;
            }
            (PreviewAction::Play | PreviewAction::Keep, _) => continue,
        }
        let (file, choices) = (opened.file.clone(), choices.clone());
        *job = Some(jobs.load(move || file.read(&choices)));
    }
}

fn fill(
    mut commands: Commands,
    card: Single<(Entity, Ref<Card>)>,
    (preview, mut wanted): (Res<Preview>, ResMut<WantedWords>),
) {
    const SAMPLE_ROWS: usize = 4;
    let is_outdated = preview.is_changed() || card.1.is_added();
    let Some(OpenedList { reading, .. }) = preview.opened.as_ref().filter(|_| is_outdated) else {
        return;
    };
    let list = reading.list.as_ref().ok();
    let sample = list.map(|it| it.set(&Vec::from_iter(0..it.rows().len().min(SAMPLE_ROWS)), None));
    commands.entity(card.0).despawn_children().with_children(|card| {
        card.spawn(row(16).centred().rigid()).with_children(|head| {
            head.spawn(text(say!("preview"), Type::Heading));
            let name = list.map_or(Phrase::NOTHING, |list| words::short(&list.name(), 40));
            head.spawn(ui::clipped_text(name, Type::Strong));
        });
        card.spawn(row(20).elastic()).with_children(|halves| {
            halves
                .spawn(column(2).wide(248).rigid())
                .with_children(|half| questions(half, reading));
            halves.spawn(column(4).equal_share()).with_children(|half| {
                match (&reading.list, &sample) {
                    (Err(problem), _) => explain(half, problem, reading),
                    (_, sample) => {
                        let kinds = Vec::from_iter(
                            Kind::new(SAMPLE_ROWS as u16).into_iter().flat_map(Kind::and_below),
                        );
                        sample.iter().for_each(|it| _ = half.spawn(ui::word_tiles(it, &kinds, 1)));
                        notes(half, reading);
                    }
                }
            });
        });
        card.spawn(foot_line(reading)).with_children(|foot| {
            foot.spawn(row(8).wide(if list.is_some() { 384 } else { 120 }).rigid()).with_children(
                |buttons| {
                    let has_answers = matches!(
                        &reading.list,
                        Err(Problem { remedy: Some(Remedy::Encoding | Remedy::Separator(_)), .. })
                    );
                    buttons
                        .spawn(ui::button(say!("cancel"), Action::Leave))
                        .insert_if(MainButton, || list.is_none() && !has_answers);
                    if list.is_some() {
                        buttons.spawn(ui::button(say!("keep-for-later"), PreviewAction::Keep));
                        buttons.spawn(ui::main_button(say!("play"), PreviewAction::Play));
                    }
                },
            );
        });
    });
    wanted.on_a_page = sample;
}

fn foot_line(reading: &Reading) -> impl Bundle + use<> {
    let pairs = reading.list.iter().map(|list| say!("pairs", count = list.rows().len()));
    let left_out = reading.notes.iter().filter(|note| note.is_about_a_row()).count();
    let left_out = (left_out > 0).then(|| say!("rows-left-out", count = left_out));
    let counts = ui::wrapped_text(Phrase::series(pairs.chain(left_out)), Type::Strong);
    (row(16).centred().rigid(), children![counts])
}

fn questions(half: &mut ChildSpawnerCommands, reading: &Reading) {
    for question in ListQuestion::ALL.into_iter().filter(|it| it.count(reading) > 1) {
        let what = Phrase::of_family("list-question", question);
        let answer = question.answer_in(&reading.taken).map(|it| question.name_of(it, reading));
        let names = [what.clone(), answer.unwrap_or(Phrase::verbatim("—"))];
        half.spawn((text(what, Type::Caption), row(0).with_margin(UiRect::top(px(6)))));
        half.spawn(ui::chooser(names, &[1], |by| PreviewAction::Turn(question, by).into()));
    }
    if let Some(has_headings) = reading.taken.has_headings {
        half.spawn(row(0).high(4));
        half.spawn(ui::switch_button(say!("first-row-is-headings"), PreviewAction::ToggleHeadings))
            .insert(ui::Chosen(has_headings));
    }
}

fn notes(half: &mut ChildSpawnerCommands, reading: &Reading) {
    const SHOWN: usize = 3;
    let (shown, rest) = reading.notes.split_at(reading.notes.len().min(SHOWN));
    let more = (!rest.is_empty()).then(|| say!("and-more", count = rest.len()));
    for words in shown.iter().map(|note| note.phrase()).chain(more) {
        half.spawn((
            row(0).rigid(),
            children![ui::wrapped_text(words.capitalised(), Type::Caption)],
        ));
    }
}

/// Says what is wrong, and offers the answers that may mend it.
fn explain(half: &mut ChildSpawnerCommands, problem: &Problem, reading: &Reading) {
    half.spawn(ui::blank(problem.words.clone().capitalised()));
    let (question, answers) = match problem.remedy {
        Some(Remedy::Encoding) => (ListQuestion::Encoding, Vec::from_iter(1..ENCODINGS.len())),
        Some(Remedy::Separator(both)) => {
            let tied = (0..SEPARATORS.len()).filter(|&index| both.contains(&SEPARATORS[index]));
            (ListQuestion::Separator, tied.collect())
        }
        Some(Remedy::Sides) | None => return,
    };
    half.spawn(ui::equal_columns(2, 4).rigid()).with_children(|grid| {
        for &answer in &answers {
            let name = question.name_of(answer, reading);
            grid.spawn(ui::slim_button(name, PreviewAction::Answer(question, answer)))
                .insert_if(MainButton, || answer == answers[0]);
        }
    });
}
