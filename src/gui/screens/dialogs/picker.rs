//! Choosing one of many games, with search.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy_egui::egui::{Key, RichText, Ui};

use crate::{
    gui::{
        shell::Shell,
        study::StudyRecord,
        widgets::{self, Focus, note},
        words,
    },
    records::Record,
    text::{Text, tr},
};

#[derive(Clone)]
pub(in crate::gui) struct Picker {
    pub(super) title: String,
    path: Option<PathBuf>,
    games: Arc<[Record]>,
    query: String,
    /// The games that the query finds.
    found: Vec<usize>,
}

impl Picker {
    pub fn new(title: String, games: Vec<Record>, path: Option<PathBuf>) -> Self {
        Self { title, path, found: (0..games.len()).collect(), games: games.into(), query: String::new() }
    }

    pub fn is_from(&self, path: &Path) -> bool {
        self.path.as_deref().is_some_and(|own| own.canonicalize().ok() == path.canonicalize().ok())
    }

    pub fn replace(&mut self, index: usize, record: Record) {
        Arc::make_mut(&mut self.games)[index] = record;
    }

    pub(super) fn show(&mut self, ui: &mut Ui, height: f32, shell: &mut Shell) {
        let text = shell.text();
        if self.games.is_empty() {
            ui.label(tr!(text, "no-games"));
            return;
        }
        let search = widgets::text_field(ui, &mut self.query, tr!(text, "search-hint"));
        let mut chosen = self
            .found
            .first()
            .copied()
            .filter(|_| search.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)));
        if search.by_default().changed() {
            self.search();
        }
        note(ui, tr!(text, "games-found", found = self.found.len(), all = self.games.len()));
        widgets::list(ui, (height - 76.0).min(12.0 * widgets::ROW), self.found.len(), None, |ui, place| {
            let (index, record) = (self.found[place], &self.games[self.found[place]]);
            let label = format!("{}    {}", index + 1, words::versus(text, record, ""));
            chosen = chosen.or(widgets::row(ui, false, label, RichText::new(summary(record, text)).weak())
                .clicked()
                .then_some(index));
        });
        if let Some(index) = chosen {
            shell.send(StudyRecord::at_end(self.games[index].clone()).picked_from(self.clone(), index));
        }
    }

    /// Every word must be in the names, the event or the date, or be the game's number.
    fn search(&mut self) {
        let query = self.query.to_lowercase();
        let matches = |index: &usize| {
            let details = &self.games[*index].details;
            let all = format!("{} {} {} {} #{}", details.black, details.white, details.event, details.date, index + 1)
                .to_lowercase();
            query.split_whitespace().all(|word| all.contains(word))
        };
        self.found = (0..self.games.len()).filter(matches).collect();
    }
}

fn summary(record: &Record, text: &Text) -> String {
    let result = words::record_result(text, record);
    let date = Some(record.details.date.chars().filter(|c| !c.is_control()).take(12).collect::<String>())
        .filter(|date| !date.is_empty());
    let length = tr!(text, "move-count", count = record.moves().len());
    result.into_iter().chain([length]).chain(date).collect::<Vec<_>>().join("  ·  ")
}
