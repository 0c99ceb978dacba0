//! Starting the game. Bad flags, puzzles and codes are refused here, before a window opens.

use std::{
    fmt::Display,
    io::{self, IsTerminal},
    process::{self, Stdio},
};

use super::{
    Failure, REFUSED,
    args::{Arguments, BoardFlags},
    crash, report,
};
use crate::{
    board::Position,
    formats::{
        Config, Patch, Preferences, Puzzle, Start,
        code::{self, Code, CodeStart},
        pairs::Choices,
    },
    game::{self, Launch, OpenedList, Restart, Settings, ToOpen},
    language::Language,
    modes::{Bot, Lineup, Mode, Opening, PairList, Run, RunSeed, Stage},
    round::{Round, Standing},
    solver::Budget,
    store::{
        ConfigSource, Input, InstalledSet, ListFile, ReadError,
        data::{DataDir, ListEdit, ListQuery, Loaded, Request, Store},
    },
};

pub(super) fn run(arguments: Arguments) -> Result<(), Failure> {
    game::pass_over_dead_wayland();
    let can_be_read_again = |input: &Input| matches!(input, Input::File(path) if path.is_file());
    let mut inputs = arguments.config.iter().chain(&arguments.board.puzzle).chain(&arguments.pairs);
    let restart =
        if inputs.all(can_be_read_again) { Restart::Possible } else { Restart::Impossible };
    let folder = DataDir::find(arguments.data_dir.clone());
    #[cfg(windows)]
    super::windows::start_a_watcher(arguments.data_dir.as_deref());
    let play = || {
        let (launch, loaded) = prepare(arguments)?;
        game::run(launch, loaded, restart, |failure| {
            report(&failure);
            alert(&failure);
            process::exit(REFUSED.into())
        });
        Ok(())
    };
    crash::catch(play).unwrap_or_else(|cause| {
        crash::tell_of(&cause, folder.as_ref());
        process::exit(crash::STATUS)
    })
}

/// Does all that the executable does with this command line before it opens the window.
#[cfg(test)]
pub(crate) fn prepare_from(line: Vec<std::ffi::OsString>) -> (Launch, Loaded) {
    prepare(clap::Parser::try_parse_from(line).unwrap()).unwrap()
}

fn prepare(
    Arguments {
        board: flags,
        code,
        pairs,
        rush,
        rival,
        config,
        data_dir,
        lang,
        server,
        listen,
        file: to_open,
        ..
    }: Arguments,
) -> Result<(Launch, Loaded), Failure> {
    let invitation = server.map(|typed| typed.parse()).transpose();
    let invitation =
        invitation.map_err(|expected| Failure::Request(format!("--server: {expected}")))?;
    let folder = DataDir::find(data_dir);
    let is_named = config.is_some();
    let source = ConfigSource::find(config);
    let file = match source.read() {
        Err(error @ ReadError::Unreadable(..)) if is_named => return Err(error.into()),
        read => read.inspect_err(report),
    };
    let mut loaded = Loaded::open(folder.clone(), file.as_ref().ok().map(|file| (&source, file)));
    loaded.notices.iter().for_each(report);
    let config = file.as_ref().map_or_else(|_| Config::default(), Patch::config);
    let mut remembered = remembered(&flags, &loaded.preferences, config);
    let named_folder = file.as_ref().ok().and_then(|file| file.pictures.as_ref());
    remembered.pictures =
        remembered.pictures.or(named_folder.map(|written| source.folder(written)));
    remembered.config.language = lang.unwrap_or(remembered.config.language);
    let mut list = pairs.map(|input| open_list(&input, &rival)).transpose()?;
    let preview = list.take_if(|list| list.reading.calls_for_a_preview());
    let (chosen, store) = (flags.over(remembered.config), &mut loaded.store);
    let opening = match (code, list) {
        (Some(words), _) => {
            Some(opening_of_code(&words.join(" "), &flags, remembered.config, store)?)
        }
        (_, Some(list)) => Some(opening_of_list(list, &flags, chosen, store)?),
        _ if preview.is_some() => None,
        _ if rush => Some(opening_of_run(flags.seed().into())?),
        _ if flags == BoardFlags::default() && rival.is_empty() => None,
        _ => Some(opening(&flags, remembered.config)?),
    };
    let opening = match opening {
        Some(game) if !rival.is_empty() => Some(race_on(game, rival, &flags)?),
        alone => alone,
    };
    let launch = Launch {
        config: flags.over(config),
        settings: Settings { config: chosen, ..remembered },
        source,
        config_fault: file.err().map(|error| error.phrase()),
        opening,
        preview,
        to_open: ToOpen::of(to_open),
        seed: flags.seed(),
        system_language: Language::of_the_system(),
        window: loaded.preferences.window.clone(),
        invitation,
        listen,
        data_dir: folder,
        installed_sets: InstalledSet::all(),
        calendar: || jiff::Zoned::now().datetime(),
    };
    Ok((launch, loaded))
}

/// A game that is started from the desktop has no terminal to say why it has stopped.
pub(super) fn alert(problem: &impl Display) {
    #[cfg(windows)]
    super::windows::show_without_a_console(problem);
    // The game's own event loop has ended or is stuck, so another program shows the message.
    if cfg!(unix) && !io::stderr().is_terminal() {
        const SCRIPT: &str =
            "on run argv\ndisplay alert \"Lianliankan\" message item 1 of argv\nend run";
        let (program, flags): (_, &[&str]) = match cfg!(target_os = "macos") {
            true => ("osascript", &["-e", SCRIPT, "--"]),
            false => ("zenity", &["--error", "--no-markup", "--title=Lianliankan", "--text"]),
        };
        let mut command = process::Command::new(program);
        command.args(flags).arg(problem.to_string());
        _ = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn();
    }
}

/// With `--rows` or `--columns`, neither the remembered size nor the remembered shape is used.
fn remembered(flags: &BoardFlags, preferences: &Preferences, config: Config) -> Settings {
    let (chosen, pictures) =
        (preferences.over(config), preferences.pictures.clone().map(Into::into));
    let scene = preferences.scene.unwrap_or_default();
    let (config, shape) = match flags.rows.or(flags.columns) {
        Some(_) => (Config { size: config.size, ..chosen }, None),
        None => (chosen, preferences.shape.clone()),
    };
    Settings {
        config,
        shape,
        scene,
        look: preferences.look.unwrap_or_default(),
        pictures,
        tile_set: preferences.tile_set.clone(),
        versus: preferences.versus.clone().unwrap_or_default(),
    }
}

fn open_list(input: &Input, bots: &[Bot]) -> Result<OpenedList, Failure> {
    let rivals = (!bots.is_empty()).then(|| lineup(bots.to_vec())).transpose()?;
    let file = ListFile::open(input)?;
    Ok(OpenedList { reading: file.read(&Choices::default()), file, rivals })
}

fn keep(list: PairList, store: &mut Store) {
    store.handle(Request::EditList(ListEdit::Keep(list, jiff::Zoned::now().datetime())));
}

fn opening_of_list(
    OpenedList { file, reading, .. }: OpenedList,
    flags: &BoardFlags,
    config: Config,
    store: &mut Store,
) -> Result<Run, Failure> {
    let list = reading.list.map_err(|problem| super::pairs::failure(&file, problem))?;
    keep(list.clone(), store);
    let stored = store.read_lists(&ListQuery::ToDeal(list.id(), list.name()));
    let words =
        stored.cards.due_set(stored.lists.first().unwrap_or(&list), jiff::Zoned::now().date());
    let deal = flags.deal(&words.dealer(config.variant()))?;
    Ok(Run::new(Mode::Words(words), Round::dealt(deal)))
}

fn opening_of_run(seed: RunSeed) -> Result<Run, Failure> {
    let deal = Stage::default().dealer().deal(seed.of_board(0, 0))?;
    Ok(Run::new(Mode::Rush(seed), Round::dealt(deal)))
}

fn opening_of_code(
    typed: &str,
    flags: &BoardFlags,
    config: Config,
    store: &mut Store,
) -> Result<Run, Failure> {
    let start = code::read(typed).and_then(Code::into_start);
    match start.map_err(|error| Failure::Request(format!("--code: {error}")))? {
        CodeStart::Game(game, list) => {
            list.into_iter().for_each(|list| keep(list, store));
            Ok(*game)
        }
        CodeStart::Run(seed) => opening_of_run(seed),
        CodeStart::Deal(shape, variant) => {
            let deal = flags.deal(&config.dealer(shape, variant).with_kinds(None))?;
            Ok(Run::new(Mode::Relaxed(config.difficulty), Round::dealt(deal)))
        }
    }
}

fn lineup(bots: Vec<Bot>) -> Result<Lineup, Failure> {
    Lineup::try_from(bots).map_err(|error| Failure::Request(format!("--rival: {error}")))
}

/// A race on a board that no shuffle can save would never end, so the board must be clearable.
fn race_on(mut game: Run, bots: Vec<Bot>, flags: &BoardFlags) -> Result<Run, Failure> {
    let rivals = lineup(bots)?;
    if game.rules().stage().is_some() {
        return Err(Failure::Request("--rival: a run of Rush cannot be raced".to_owned()));
    }
    if game.round().position().is_rescue() {
        return Err(
            flags.about_puzzle("a race is run until the board is clear, so it cannot be a rescue")
        );
    }
    if let Some(question) = game.round().question() {
        game.learn(question.answer(&mut Budget::default()));
    }
    if game.round().standing() != Standing::Clearable {
        return Err(flags.about_puzzle("a race needs a board that is proved clearable"));
    }
    Ok(game.into_race(rivals))
}

fn opening(flags: &BoardFlags, config: Config) -> Result<Run, Failure> {
    let (Puzzle { variant, start, solution }, config) = (flags.puzzle(config)?, flags.over(config));
    match start {
        Start::Undealt(shape) => {
            let deal = flags.deal(&config.dealer(shape, variant))?;
            Ok(Run::new(Mode::Relaxed(config.difficulty), Round::dealt(deal)))
        }
        Start::Dealt(grid) => match Opening::new(Position::of(grid, variant)) {
            Ok(board) => Ok(Run::given(board).with_order(solution)),
            Err(error) => Err(flags.about_puzzle(error)),
        },
    }
}
