//! A library in a temporary data folder.

use std::{fs, path::PathBuf, sync::atomic::AtomicBool};

use tempfile::TempDir;

use crate::{
    app::ImportReport,
    library::{Database, Exploration, Lookup, Position, Search},
    rules::{Point, Rule},
    storage::{self, Home},
    testing::points,
};

pub struct Shelf {
    pub database: Database,
    pub home: Home,
    /// It is dropped last, since Windows does not remove a database that is open.
    pub folder: TempDir,
}

impl Shelf {
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let home = Home::at(folder.path().join("home"));
        let database = storage::open_database(&home).unwrap();
        Self { database, home, folder }
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, contents).unwrap();
        path
    }

    pub fn import(&mut self, name: &str) -> ImportReport {
        let paths = [self.folder.path().join(name)];
        storage::import(&mut self.database, &paths, &AtomicBool::new(false), &mut |_| {}).unwrap()
    }

    pub fn add(&mut self, name: &str, contents: impl AsRef<[u8]>) -> ImportReport {
        self.write(name, contents);
        self.import(name)
    }

    pub fn explore(&self, rule: Rule, moves: &str) -> Exploration {
        self.database.explore(&Lookup { position: after(moves), rule, with_other_rules: false, among: None }).unwrap()
    }

    pub fn count(&self) -> usize {
        self.database.find(&Search::default(), 0..0).unwrap().count
    }

    pub fn rows(&self, table: &str) -> u32 {
        self.database.connection.query_row(&format!("SELECT count(*) FROM {table}"), [], |row| row.get(0)).unwrap()
    }
}

pub fn after(moves: &str) -> Position {
    position_of(&points(moves), 15)
}

pub fn position_of(moves: &[Point], size: u8) -> Position {
    Position::after(moves, size).unwrap()
}

/// One game, with these properties in its root.
pub fn sgf(root: &str, moves: &str) -> String {
    sgf_of(root, &points(moves), 15)
}

pub fn sgf_of(root: &str, moves: &[Point], size: u8) -> String {
    let node = |(index, point): (usize, &Point)| {
        let (x, y) = point.to_top(size);
        format!(";{}[{}{}]", ["B", "W"][index % 2], char::from(b'a' + x as u8), char::from(b'a' + y as u8))
    };
    format!("(;SZ[{size}]{root}{})", moves.iter().enumerate().map(node).collect::<String>())
}
