//! Share: a picture of a result, and a message with which a friend can take it on.

mod message;

use std::{error::Error, fs, path::Path};

use atomic_write_file::AtomicWriteFile;
use bevy::{prelude::*, text::EditableText};
use image::{ColorType, ImageEncoder, codecs::png::PngEncoder};
use resvg::tiny_skia::Pixmap;

use super::name;
use crate::{
    game::{
        art::{Levels, Poster, PosterPainter, paint},
        input::{Action, Actions},
        play::Board,
        shell::{
            Clip, Launch, Locale, OpenOutside, Overlay, OwnProgress, Saver, Screen, Settings, Step,
            StoreNews, Toast,
        },
        ui::{self, AccessibleName, ModeRow, NodeLayout, Type, row, text, words},
    },
    language::{Phrase, say},
    modes::{Family, Run, Scene, Score},
    records::Record,
    store::data::{News, Purpose, Request},
};
use message::Message;

pub(super) fn plugin(app: &mut App) {
    let is_shared = resource_exists::<Shared>;
    app.add_systems(Update, (open, (copy, save).run_if(is_shared)).in_set(Step::Intent));
    app.add_systems(Update, paint_poster.in_set(Step::Show).run_if(is_shared));
    app.add_systems(OnEnter(Overlay::Share), spawn);
    app.add_systems(OnExit(Overlay::Share), |mut commands: Commands| {
        commands.remove_resource::<Shared>()
    });
}

/// A duel's result is two players', and a loss or a demonstration is nothing to take on.
pub(super) fn is_worth_it(run: &Run, record: &Record) -> bool {
    (record.is_won || matches!(record.score, Score::Points(1..)))
        && !record.is_demonstration()
        && run.rules().sharing().is_none()
}

#[derive(Resource)]
struct Shared {
    run: Run,
    record: Record,
}

/// Holds the picture once it is painted.
#[derive(Component)]
struct Picture(Option<Pixmap>);

fn open(
    mut commands: Commands,
    (mut actions, mut news): (Actions, MessageReader<StoreNews>),
    (board, screen): (Option<Res<Board>>, Res<State<Screen>>),
    (saver, launch): (Res<Saver>, Res<Launch>),
    mut overlay: ResMut<NextState<Overlay>>,
) {
    let stored = news.read().filter_map(|StoreNews(news)| match news {
        News::Game(_, Purpose::Share, run) => Some(&**run),
        _ => None,
    });
    // The player may have moved on while the store was reading.
    let mut run = stored.last().filter(|_| matches!(screen.get(), Screen::Menu | Screen::Records));
    for action in actions.read() {
        match *action {
            Action::Share(Some(game)) => saver.send(Request::ReadGame(game, Purpose::Share)),
            Action::Share(None) => run = board.as_deref().map(Board::run),
            _ => {}
        }
    }
    if let Some((run, record)) =
        run.and_then(|run| Some((run, Record::of(run, (launch.calendar)())?)))
    {
        commands.insert_resource(Shared { run: run.clone(), record });
        NextState::set_if_neq(&mut overlay, Overlay::Share);
    }
}

fn spawn(mut commands: Commands, progress: Res<OwnProgress>) {
    let picture = Node { align_self: AlignSelf::Center, ..row(0).wide(600).high(315).rounded(12) };
    let image = ImageNode::default().with_mode(NodeImageMode::Stretch);
    let head = children![text(say!("share"), Type::Heading), name::editor(&progress.player)];
    let buttons = children![
        ui::main_button(say!("copy-message"), Action::CopyShared),
        ui::button(say!("save-picture"), Action::SavePicture),
        ui::button(say!("close"), Action::CloseShare),
    ];
    let content = children![
        (row(8).centred().spread(), head),
        (Picture(None), picture, image, AccessibleName(say!("result-picture"))),
        (row(8), buttons),
    ];
    commands.spawn((ui::overlay("Share", content), DespawnOnExit(Overlay::Share)));
}

fn paint_poster(
    (shared, progress, levels): (Res<Shared>, Res<OwnProgress>, Res<Levels>),
    (settings, locale): (Res<Settings>, Res<Locale>),
    picture: Single<(&mut Picture, &mut ImageNode)>,
    (mut painter, mut images): (PosterPainter, ResMut<Assets<Image>>),
) {
    let ((mut picture, mut shown), Shared { run, record }) = (picture.into_inner(), &*shared);
    if picture.0.is_some() && !progress.is_changed() {
        return;
    }
    let mode = ModeRow::of_game(run, &levels);
    let size = (run.mode().family() != Family::Rush).then(|| run.round().grid().size());
    let remarks = [
        progress.player.name.as_ref().filter(|name| !name.is_empty()).map(Phrase::verbatim),
        Some(say!("pairs", count = record.pairs)),
        record.is_helped().then(|| say!("with-help")),
        record.past.is_retry.then(|| say!("second-try")),
    ];
    let say = |words| locale.language.say(&words);
    let poster = painter.paint(&Poster {
        scene: mode
            .scene
            .or(progress.usable(settings.scene, &levels).scene())
            .unwrap_or(Scene::HOME),
        kinds: super::pictures::keepsakes(run.round()),
        title: say(Phrase::series(
            [say!("game-title"), mode.name].into_iter().chain(size.map(Phrase::verbatim)),
        )),
        figure: say(words::score(record.score)),
        remark: say(Phrase::series(remarks.into_iter().flatten())),
    });
    shown.image = images.add(paint::image_from_canvas(poster.clone()));
    picture.0 = Some(poster);
}

fn copy(
    mut actions: MessageReader<Action>,
    (shared, progress): (Res<Shared>, Res<OwnProgress>),
    (locale, launch): (Res<Locale>, Res<Launch>),
    name_field: Single<&EditableText>,
    (mut clips, mut toasts): (MessageWriter<Clip>, MessageWriter<Toast>),
) {
    for _ in actions.read().filter(|&&action| action == Action::CopyShared) {
        let (Shared { run, record }, today) = (&*shared, launch.today());
        let is_todays = record.mode.day().is_some_and(|(day, _)| day == today);
        let streak = if is_todays { progress.days.streak(today) } else { 0 };
        // The store has not heard yet of a name that has just been typed.
        match Message::of(run, record, name_field.value().to_string().into(), streak) {
            Ok(Message { text, confirmation }) => {
                clips.write(Clip::Copy { text: locale.language.say(&text), confirmation });
            }
            Err(error) => _ = toasts.write(Toast::Refusal(error.phrase().capitalised())),
        }
    }
}

fn save(
    mut actions: MessageReader<Action>,
    (picture, shared, launch): (Single<&Picture>, Res<Shared>, Res<Launch>),
    (mut files, mut toasts): (MessageWriter<OpenOutside>, MessageWriter<Toast>),
) {
    for _ in actions.read().filter(|&&action| action == Action::SavePicture) {
        let (Some(picture), Some(data)) = (&picture.0, &launch.data_dir) else {
            toasts.write(Toast::Refusal(say!("nowhere-to-save")));
            continue;
        };
        let name = shared.record.when.strftime("lianliankan-%Y%m%d-%H%M%S.png").to_string();
        let file = data.shared_pictures().join(name);
        toasts.write(match write_png(picture, &file) {
            Ok(()) => {
                files.write(OpenOutside(file.clone()));
                Toast::Done(say!("picture-saved", file = file.as_path()))
            }
            Err(error) => {
                let cause = Phrase::verbatim(error);
                Toast::Refusal(say!("picture-not-saved", file = file.as_path(), cause = cause))
            }
        });
    }
}

/// The picture is opaque, so its pixels need no dividing by their alpha.
fn write_png(picture: &Pixmap, file: &Path) -> Result<(), Box<dyn Error>> {
    file.parent().map(fs::create_dir_all).transpose()?;
    let (width, height) = (picture.width(), picture.height());
    let mut file = AtomicWriteFile::open(file)?;
    PngEncoder::new(&mut file).write_image(
        picture.data(),
        width,
        height,
        ColorType::Rgba8.into(),
    )?;
    Ok(file.commit()?)
}
