//! Reads files and folders into the library.

use std::{
    ops::ControlFlow,
    path::PathBuf,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::{Duration, Instant},
};

use super::{
    catch_crash, files_under, full_path,
    opening::{Parsed, dated_record, parse_with},
};
use crate::{
    app::{Cause, ImportProgress, ImportReport},
    library::{Added, BookFile, Database, FileImport, Import, LibraryError, Origin},
    records::{self, NodeId, ReadError, Record, Warning, YixinDb, is_yixin_db},
};

/// What has been added is made safe this often, between two files.
const COMMIT_PACE: Duration = Duration::from_secs(3);
/// In the window, each report of progress costs a frame.
const PROGRESS_PACE: Duration = Duration::from_millis(250);

/// A file that is to be read.
struct Task {
    path: PathBuf,
    /// The file or the folder that the player named.
    chosen: PathBuf,
    length: u64,
}

/// A bad file is skipped, and the library's own failure ends the import.
enum Failure {
    File(Cause),
    Library(LibraryError),
}

impl From<LibraryError> for Failure {
    fn from(error: LibraryError) -> Self {
        Self::Library(error)
    }
}

impl From<ReadError> for Failure {
    fn from(error: ReadError) -> Self {
        Self::File(error.into())
    }
}

/// Adds each file whole or not at all. It waits for any other import to end. A failure is the library's own.
pub(crate) fn import(
    database: &mut Database,
    paths: &[PathBuf],
    stop: &AtomicBool,
    progress: &mut dyn FnMut(ImportProgress),
) -> Result<ImportReport, Cause> {
    let mut report = ImportReport::default();
    let tasks = tasks_of(paths, stop, &mut report);
    let mut meter = Meter::new(&tasks, progress);
    let mut rest = tasks.iter().peekable();
    while rest.peek().is_some() && !stop.load(Relaxed) {
        let mut import = match database.import(stop) {
            Err(LibraryError::Busy) => continue,
            import => import?,
        };
        let started = Instant::now();
        while !import.is_full() && started.elapsed() < COMMIT_PACE && !stop.load(Relaxed) {
            let Some(task) = rest.next() else { break };
            add_file(&mut import, task, &mut meter, &mut report)?;
        }
        import.commit()?;
    }
    report.is_cancelled |= rest.peek().is_some();
    Ok(report)
}

fn tasks_of(paths: &[PathBuf], stop: &AtomicBool, report: &mut ImportReport) -> Vec<Task> {
    let mut tasks = Vec::new();
    for chosen in paths {
        let chosen = full_path(chosen);
        for file in files_under(&chosen) {
            if stop.load(Relaxed) {
                report.is_cancelled = true;
                return tasks;
            }
            match file.map(|path| (path.metadata(), path)) {
                Ok((Ok(metadata), path)) if metadata.is_file() => {
                    tasks.push(Task { path, chosen: chosen.clone(), length: metadata.len() });
                }
                Ok((Ok(_), path)) => report.skipped.push(Cause::NotAFile.at(path)),
                Ok((Err(error), path)) => report.skipped.push(Cause::from(error).at(path)),
                Err(error) => report.skipped.push(error),
            }
        }
    }
    tasks
}

fn add_file(
    import: &mut Import,
    task: &Task,
    meter: &mut Meter,
    report: &mut ImportReport,
) -> Result<(), LibraryError> {
    let mut warning = None;
    meter.tell(task, 0.0);
    let added = import.add_file(Origin::Chosen { path: &task.path, collection: &task.chosen }, |file| {
        let read = catch_crash(|| FileReader { task, file, meter }.read());
        warning = read.map_err(Failure::File)??;
        Ok(())
    });
    meter.bytes_done += task.length;
    match added {
        Ok(added) => {
            count(added, report);
            report.irregular.extend(warning.map(|warning| (task.path.clone(), warning)));
        }
        Err(Failure::File(cause)) => report.skipped.push(cause.at(&task.path)),
        Err(Failure::Library(LibraryError::Cancelled)) => report.is_cancelled = true,
        Err(Failure::Library(error)) => return Err(error),
    }
    Ok(())
}

fn count(added: Added, report: &mut ImportReport) {
    report.new_games += added.new_games;
    report.known_games += added.known_games;
    report.positions += added.positions;
    report.corrected_games += added.corrected_games;
    if added.replaces_book {
        report.replaced_books += 1;
    }
    if added.is_known_book {
        report.known_books += 1;
    } else if added.positions > 0 {
        report.new_books += 1;
    }
}

struct FileReader<'a, 'file, 'meter> {
    task: &'a Task,
    file: &'a mut FileImport<'file>,
    meter: &'a mut Meter<'meter>,
}

impl FileReader<'_, '_, '_> {
    /// It gives the file's first warning.
    fn read(mut self) -> Result<Option<Warning>, Failure> {
        let bytes = records::read_bytes(&self.task.path)?;
        let source = BookFile { path: &self.task.path, bytes: &bytes };
        if is_yixin_db(source.path) { self.read_yixin_db(source) } else { self.read_records(source) }
    }

    fn read_yixin_db(&mut self, source: BookFile) -> Result<Option<Warning>, Failure> {
        let mut entries = YixinDb::open(source.bytes)?;
        let mut is_empty = true;
        while let Some(entry) = entries.next() {
            is_empty = false;
            if !self.file.add_position(source, entry)? {
                return Ok(None);
            }
            self.meter.tell(self.task, entries.share_read());
        }
        if is_empty { Err(ReadError::Empty.into()) } else { Ok(entries.warning()) }
    }

    fn read_records(&mut self, source: BookFile) -> Result<Option<Warning>, Failure> {
        let mut outcome = Ok(());
        let mut take = |games: Vec<Record>, share: f32| {
            outcome = games.iter().try_for_each(|game| self.add_game(source, game));
            self.meter.tell(self.task, share);
            if outcome.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        let parsed =
            parse_with(source.bytes, source.path, || records::read_in_passing(source.bytes, source.path, &mut take));
        outcome?;
        match parsed.map_err(Failure::File)? {
            Parsed::Save(save) => {
                self.add_game(source, &dated_record(&save, &save.plain_names()))?;
                Ok(None)
            }
            Parsed::Games(rest) => {
                for record in &rest.games {
                    if rest.is_book {
                        self.add_tree(source, record)?;
                    } else {
                        self.add_game(source, record)?;
                    }
                }
                Ok(rest.warnings.into_iter().next())
            }
        }
    }

    /// The variations of a record that has no result are somebody's analysis or repertoire, and go into a book too.
    fn add_game(&mut self, source: BookFile, record: &Record) -> Result<(), LibraryError> {
        self.file.add_game(record)?;
        self.meter.games += 1;
        if record.details.result.is_none()
            && record.line_from(NodeId::ROOT).any(|node| record.next_sibling(node).is_some())
        {
            self.file.add_tree(source, record, &mut |_| {})?;
        }
        Ok(())
    }

    fn add_tree(&mut self, source: BookFile, record: &Record) -> Result<(), LibraryError> {
        self.file.add_tree(source, record, &mut |share| self.meter.tell(self.task, share))
    }
}

/// Reports progress by the bytes that are read, and not too often.
struct Meter<'a> {
    report: &'a mut dyn FnMut(ImportProgress),
    all_bytes: u64,
    bytes_done: u64,
    games: usize,
    last_told: Option<Instant>,
}

impl<'a> Meter<'a> {
    fn new(tasks: &[Task], report: &'a mut dyn FnMut(ImportProgress)) -> Self {
        let all_bytes = tasks.iter().map(|task| task.length).sum();
        Self { report, all_bytes, bytes_done: 0, games: 0, last_told: None }
    }

    fn tell(&mut self, task: &Task, share_of_file: f32) {
        if self.last_told.is_some_and(|last| last.elapsed() < PROGRESS_PACE) {
            return;
        }
        self.last_told = Some(Instant::now());
        let done = self.bytes_done as f32 + task.length as f32 * share_of_file;
        (self.report)(ImportProgress {
            file: task.path.clone(),
            share: done / self.all_bytes.max(1) as f32,
            games: self.games,
        });
    }
}
