//! Records in and out: file dialogs, dropped files and the clipboard.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy_egui::EguiClipboard;

use super::{
    job::Job,
    play::{MoveHistory, StartGame},
    screens::{Dialog, Picker},
    shell::{Screen, Shell},
    store::DataFolder,
    study::{Study, StudyRecord},
    words,
};
use crate::{
    engine::Player,
    records::{self, Format, Library, Record},
    storage::{self, OpenError, Opened, write_atomically},
    text::{Text, tr},
};

/// What a path is wanted for.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Errand {
    /// With the players, if any, who take over each colour.
    Open {
        seating: [Option<Player>; 2],
    },
    SaveAs,
    Diagram,
    Guest,
}

impl Errand {
    pub const OPEN: Self = Self::Open { seating: [None; 2] };

    pub fn title(self, text: &Text) -> String {
        match self {
            Self::Open { .. } => tr!(text, "errand-open"),
            Self::SaveAs => tr!(text, "errand-save"),
            Self::Diagram => tr!(text, "errand-diagram"),
            Self::Guest => tr!(text, "errand-guest"),
        }
    }

    /// The name that will be written: with the usual extension if it has none that fits.
    pub fn complete(self, path: &Path) -> PathBuf {
        match self {
            Self::SaveAs if Format::of(path).is_none() => path.with_added_extension("sgf"),
            Self::Diagram if !path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png")) => {
                path.with_added_extension("png")
            }
            _ => path.to_owned(),
        }
    }
}

/// Asks for a path with the system's dialog.
#[derive(Event)]
pub(super) struct Browse(pub Errand);

#[derive(Event)]
pub(super) struct UsePath(pub Errand, pub PathBuf);

#[derive(Event)]
pub(super) enum Clip {
    Copy,
    Paste,
}

#[derive(Event)]
pub(super) struct OpenKeptGames;

struct Reading {
    result: Result<Opened, OpenError>,
    path: Option<PathBuf>,
    seating: [Option<Player>; 2],
    is_shelf: bool,
}

#[derive(Resource, Default)]
struct Errands {
    asking: Option<Job<(Errand, Option<PathBuf>)>>,
    /// The window has lost the focus since it asked, so a dialog did open.
    was_left: bool,
    reading: Option<Job<Reading>>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Errands>().add_systems(Update, (take_drops, take_path, take_reading));
    app.add_observer(browse).add_observer(use_path).add_observer(clip).add_observer(open_kept_games);
}

fn browse(event: On<Browse>, mut errands: ResMut<Errands>, mut shell: Shell) {
    let (errand, text) = (event.0, shell.text());
    if errands.asking.is_some() {
        return shell.notify(tr!(text, "dialog-is-open"));
    }
    let mut dialog = rfd::FileDialog::new().set_title(errand.title(text));
    if let Some(folder) = shell.settings.recent.first().and_then(|path| path.parent()).filter(|folder| folder.is_dir())
    {
        dialog = dialog.set_directory(folder);
    }
    let (records, any) = (tr!(text, "filter-records"), tr!(text, "filter-any"));
    errands.was_left = false;
    errands.asking = Some(Job::on_own_thread(move |_| {
        let path = match errand {
            Errand::Open { .. } => dialog
                .add_filter(records, &["sgf", "psq", "lib", "rec", "txt", "ron"])
                .add_filter(any, &["*"])
                .pick_file(),
            Errand::SaveAs => dialog.add_filter(records, &["sgf", "psq", "txt"]).set_file_name("game.sgf").save_file(),
            Errand::Diagram => dialog.add_filter("PNG", &["png"]).set_file_name("diagram.png").save_file(),
            Errand::Guest => dialog.pick_file(),
        };
        (errand, path)
    }));
}

fn take_path(mut errands: ResMut<Errands>, window: Single<&Window>, mut shell: Shell) {
    errands.was_left |= !window.focused;
    match shell.finish(&mut errands.asking) {
        // The system's dialog asked about the name that was typed, not about that name with an extension.
        Some(Ok((errand, Some(path)))) if errand.complete(&path) != path && errand.complete(&path).exists() => {
            shell.open(Dialog::replace_file(errand, &path));
        }
        Some(Ok((errand, Some(path)))) => shell.send(UsePath(errand, path)),
        // rfd does not tell a missing dialog service from a refusal.
        Some(Ok((errand, None))) if !errands.was_left => shell.open(Dialog::TypePath(errand, String::new())),
        _ => {}
    }
}

fn take_drops(mut drops: MessageReader<FileDragAndDrop>, mut shell: Shell) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            shell.send(UsePath(Errand::OPEN, path_buf.clone()));
        }
    }
}

#[derive(bevy::ecs::system::SystemParam)]
struct OnScreen<'w> {
    screen: Res<'w, State<Screen>>,
    history: Res<'w, MoveHistory>,
    study: Option<ResMut<'w, Study>>,
}

impl OnScreen<'_> {
    fn study(&mut self) -> Option<&mut Study> {
        self.study.as_deref_mut().filter(|_| *self.screen.get() == Screen::Study)
    }

    fn record(&mut self, text: &Text) -> Record {
        self.study().map(|study| study.annotated(text)).unwrap_or_else(|| words::record_of(text, &self.history))
    }
}

fn use_path(event: On<UsePath>, mut errands: ResMut<Errands>, mut shown: OnScreen, mut shell: Shell) {
    let (path, text) = (event.0.complete(&event.1), shell.text());
    let (bytes, losses) = match event.0 {
        Errand::Open { seating } => {
            let read =
                move |_: &_| Reading { result: storage::open(&path), path: Some(path), seating, is_shelf: false };
            return errands.reading = Some(Job::on_own_thread(read));
        }
        Errand::Guest => {
            return shell.set(move |settings| {
                settings.guest = std::path::absolute(&path).ok().filter(|path| path.to_str().is_some())
            });
        }
        Errand::SaveAs => {
            let record = shown.record(text);
            let Some(games) = with_its_shelf(record, &path, shown.study()) else {
                return shell.alert(tr!(text, "would-lose-games", file = words::file_name(&path)));
            };
            let (contents, losses) = records::write(&games, Format::of(&path).unwrap_or(Format::Sgf));
            (contents.into_bytes(), losses)
        }
        Errand::Diagram => {
            let view = shown.study().map(|study| study.view().clone()).unwrap_or_else(|| {
                let record = shown.record(text);
                record.view(record.end())
            });
            (records::draw_diagram(&view).unwrap_or_default(), Vec::new())
        }
    };
    if let Err(error) = write_atomically(&path, &bytes) {
        return shell.alert(words::write_failure(text, &path, &error));
    }
    let file = words::file_name(&path);
    if losses.is_empty() {
        shell.notify(tr!(text, "file-saved", file));
    } else {
        let lost: Vec<String> =
            losses.iter().map(|loss| format!("•  {}", tr!(text, &format!("loss-{loss:?}").to_lowercase()))).collect();
        shell.alert(tr!(text, "file-saved-with-losses", file, lost = lost.join("\n")));
    }
    if event.0 == Errand::SaveAs {
        shown.study().into_iter().for_each(|study| study.is_edited &= !losses.is_empty());
        shell.set(move |settings| settings.remember(&path));
    }
}

/// The games to write. One that goes back to the file of many that it came from takes its place among the others, and
/// there are none if that would harm them.
fn with_its_shelf(record: Record, path: &Path, study: Option<&mut Study>) -> Option<Vec<Record>> {
    let Some((shelf, index)) = study.and_then(|study| study.shelf.as_mut()).filter(|(shelf, _)| shelf.is_from(path))
    else {
        return Some(vec![record]);
    };
    let mut library = storage::open(path).ok()?.into_library();
    (library.warnings.is_empty() && Format::of(path) == Some(Format::Sgf)).then_some(())?;
    *library.games.get_mut(*index)? = record.clone();
    shelf.replace(*index, record);
    Some(library.games)
}

fn clip(
    event: On<Clip>,
    mut clipboard: ResMut<EguiClipboard>,
    mut errands: ResMut<Errands>,
    mut shown: OnScreen,
    mut shell: Shell,
) {
    match *event {
        Clip::Copy => {
            clipboard.set_text(&records::write(&[shown.record(shell.text())], Format::Sgf).0);
            shell.notify(tr!(shell.text(), "copied"));
        }
        Clip::Paste => {
            let pasted = clipboard.get_text().unwrap_or_default();
            errands.reading = Some(Job::on_own_thread(move |_| {
                let result = records::read(pasted.as_bytes(), None).map(Opened::Records).map_err(Into::into);
                Reading { result, path: None, seating: [None; 2], is_shelf: false }
            }));
        }
    }
}

fn open_kept_games(_: On<OpenKeptGames>, mut errands: ResMut<Errands>, home: Res<DataFolder>) {
    let home = home.0.clone();
    errands.reading = Some(Job::on_own_thread(move |_| {
        let libraries = home.kept_games().into_iter().filter_map(|path| storage::open(&path).ok());
        let games = libraries.flat_map(|opened| opened.into_library().games).collect();
        Reading {
            result: Ok(Opened::Records(Library { games, ..Default::default() })),
            path: None,
            seating: [None; 2],
            is_shelf: true,
        }
    }));
}

fn take_reading(mut errands: ResMut<Errands>, mut shell: Shell) {
    let (Some(Ok(Reading { result, path, seating, is_shelf })), text) =
        (shell.finish(&mut errands.reading), shell.text())
    else {
        return;
    };
    let mut library = match result {
        Ok(Opened::Save(save)) => return shell.send(StartGame(save.seated(seating))),
        Ok(Opened::Records(library)) => library,
        Err(error) => {
            let cause = words::open_error(text, &error);
            return shell.alert(path.map_or_else(
                || tr!(text, "paste-failed", cause),
                |path| tr!(text, "open-failed", file = words::file(&path), cause),
            ));
        }
    };
    let warnings: Vec<String> = library.warnings.iter().map(|warning| words::warning(text, warning)).collect();
    let title = if is_shelf {
        tr!(text, "my-games")
    } else {
        path.as_deref().map_or_else(|| tr!(text, "pasted"), words::file_name)
    };
    if is_shelf || library.games.len() > 1 {
        shell.open(Dialog::Picker(Picker::new(title, library.games, path.clone())));
    } else if seating != [None; 2] {
        let (record, players) = (&library.games[0], seating.map(|player| player.unwrap_or(Player::Human)));
        let save = storage::Save::new(record.game_at(record.end()), &storage::GameChoices::default());
        shell.send(StartGame(save.seated(players.map(Some))));
    } else {
        shell.send(StudyRecord::at_end(library.games.remove(0)).named(title));
    }
    if !warnings.is_empty() {
        shell.alert(tr!(text, "opened-with-warnings", warnings = warnings.join("\n")));
    }
    if let Some(path) = path {
        shell.set(move |settings| settings.remember(&path));
    }
}
