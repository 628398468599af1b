//! The record that is being replayed, edited, analysed or reviewed. It is apart from the game in progress.

mod analysis;
mod review;

use std::time::{Duration, Instant};

pub(super) use analysis::{Analyser, Findings};
use bevy::prelude::*;
pub(super) use review::Review;

use super::{
    Step,
    audio::Effect,
    board::{Explain, PointChosen},
    screens::Picker,
    shell::{Pause, Screen, Shell},
    store::DataFolder,
    words,
};
use crate::{
    coach::annotate,
    engine::Problem,
    records::{self, NodeId, Record, View},
    rules::{Colour, Forbidden, Point, Refusal, Rule},
    storage::Home,
    text::{Text, tr},
};

#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub(super) enum Tab {
    #[default]
    Moves,
    Analysis,
    Review,
}

#[derive(Resource)]
pub(super) struct Study {
    record: Record,
    /// From the root, through the present node, to the end of its variation; with each node's move number.
    line: Vec<(NodeId, usize)>,
    index: usize,
    view: View,
    /// The list of games that it was picked from, and its place there.
    pub shelf: Option<(Picker, usize)>,
    /// What to call it if it names no players.
    pub name: String,
    /// The record and the place as they were before the last deletion, until something else changes.
    undeleted: Option<(Record, NodeId)>,
    /// It has changes that are in no file.
    pub is_edited: bool,
    /// The colour that the player had, where that is known.
    pub own_colour: Option<Colour>,
    pub tab: Tab,
    pub review: Review,
    /// When autoplay last stepped.
    pub autoplay: Option<Instant>,
}

#[derive(Event)]
pub(super) struct StudyRecord {
    /// Taken by the observer, as a library can be too large to copy.
    record: Option<Record>,
    name: String,
    pub tab: Tab,
    pub shelf: Option<(Picker, usize)>,
}

impl StudyRecord {
    pub fn at_end(record: Record) -> Self {
        Self { record: Some(record), name: String::new(), tab: Tab::Moves, shelf: None }
    }

    pub fn named(self, name: String) -> Self {
        Self { name, ..self }
    }

    pub fn in_tab(self, tab: Tab) -> Self {
        Self { tab, ..self }
    }

    pub fn picked_from(self, shelf: Picker, index: usize) -> Self {
        Self { shelf: Some((shelf, index)), ..self }
    }
}

impl Study {
    fn new(record: Record, tab: Tab) -> Self {
        let (view, review) = (record.blank_view(), Review::default());
        let mut study = Self {
            record,
            line: Vec::new(),
            index: 0,
            view,
            shelf: None,
            name: String::new(),
            undeleted: None,
            is_edited: false,
            own_colour: None,
            tab,
            review,
            autoplay: None,
        };
        // A library is entered from its root, and a game where it ended.
        let is_library = study.record.walk().nth(1000).is_some();
        study.go_to(if is_library { NodeId::ROOT } else { study.record.end() });
        study
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn record_mut(&mut self) -> &mut Record {
        (self.is_edited, self.undeleted) = (true, None);
        &mut self.record
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    pub fn problem(&self) -> Problem {
        Problem::at(self.record.rule, &self.view)
    }

    pub fn line(&self) -> &[(NodeId, usize)] {
        &self.line
    }

    pub fn index(&self) -> usize {
        self.index
    }

    pub fn node(&self) -> NodeId {
        self.line[self.index].0
    }

    /// Goes to a place in the present line, or as near as there is.
    pub fn seek(&mut self, index: usize) {
        self.index = index.min(self.line.len() - 1);
        self.view = self.record.view(self.node());
    }

    pub fn go_to(&mut self, node: NodeId) {
        match self.line.iter().position(|&(id, _)| id == node) {
            Some(index) => self.seek(index),
            None => self.follow(node),
        }
    }

    /// Makes the line run through `node` and on by its main continuation.
    fn follow(&mut self, node: NodeId) {
        let (path, mut number) = (self.record.path(node), 0);
        let index = path.len() - 1;
        let numbered = path.into_iter().chain(self.record.line_from(node).skip(1)).map(|id| {
            number = if self.record.notes(id).fills.is_empty() { number } else { 0 }
                + usize::from(self.record.point(id).is_some());
            (id, number)
        });
        self.line = numbered.collect();
        self.seek(index);
    }

    /// Goes to the next or the previous alternative to the present move.
    pub fn switch_variation(&mut self, forwards: bool) {
        let siblings: Vec<NodeId> =
            self.record.parent(self.node()).into_iter().flat_map(|parent| self.record.children(parent)).collect();
        if let Some(place) = siblings.iter().position(|&id| id == self.node()) {
            self.go_to(siblings[(place + if forwards { 1 } else { siblings.len() - 1 }) % siblings.len()]);
        }
    }

    pub fn is_in_variation(&self) -> bool {
        self.line[..=self.index].windows(2).any(|pair| self.record.children(pair[0].0).next() != Some(pair[1].0))
    }

    /// Follows the record's move on `point`, or adds one.
    pub fn play(&mut self, point: Point) -> Result<(), Refusal> {
        let (node, View { board, to_move, five, .. }) = (self.node(), &self.view);
        let known = self.record.children(node).find(|&child| self.record.point(child) == Some(point));
        let forbidden = self.record.rule.restricts(*to_move).then(|| Forbidden::at(board, point)).flatten();
        let next = match (known, forbidden) {
            (Some(child), _) => child,
            _ if !board.is_vacant(point) => return Err(Refusal::Occupied),
            _ if five.is_some() => return Err(Refusal::GameOver),
            (_, Some(reason)) => return Err(Refusal::Forbidden(reason)),
            _ => {
                let step = records::Step::stone(*to_move, point);
                self.record_mut().follow(node, step)
            }
        };
        self.go_to(next);
        Ok(())
    }

    pub fn promote(&mut self) {
        let node = self.node();
        self.record_mut().promote(node);
    }

    /// Deletes the present move and all that follows it.
    pub fn delete(&mut self) {
        let node = self.node();
        if let Some(parent) = self.record.parent(node) {
            let before = self.record.clone();
            self.record_mut().remove(node);
            self.undeleted = Some((before, node));
            self.review.forget_from(&self.record);
            self.follow(parent);
        }
    }

    pub fn can_undelete(&self) -> bool {
        self.undeleted.is_some()
    }

    pub fn undelete(&mut self) {
        if let Some((record, node)) = self.undeleted.take() {
            self.record = record;
            self.follow(node);
        }
    }

    pub fn set_rule(&mut self, rule: Rule) {
        (self.record.rule, self.record.rule_is_assumed, self.review) = (rule, false, Review::default());
        self.seek(self.index);
    }

    /// The record with its review, if it has one, as comments and variations.
    pub fn annotated(&self, text: &Text) -> Record {
        let mut record = self.record.clone();
        annotate(&mut record, self.review.moves(), text);
        record
    }

    /// Keeps unsaved changes among the player's games.
    fn set_aside(&self, home: &Home, shell: &mut Shell) {
        if !self.is_edited {
            return;
        }
        let mut record = self.record.clone();
        if record.details.event.is_empty() {
            record.details.event.clone_from(&self.name);
        }
        match home.keep_game(&record, jiff::Timestamp::now(), fastrand::u64(..)) {
            Ok(()) => shell.notify(tr!(shell.text(), "record-set-aside")),
            Err(error) => shell.alert(words::write_failure(shell.text(), &home.folder().join("games"), &error)),
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open).add_plugins((analysis::plugin, review::plugin));
    app.add_systems(Update, (place, autoplay).in_set(Step::Ask).run_if(resource_exists::<Study>));
    let at_exit = |study: If<Res<Study>>, home: Res<DataFolder>, mut shell: Shell| study.set_aside(&home, &mut shell);
    app.add_systems(Last, at_exit.run_if(on_message::<AppExit>));
}

fn open(
    mut event: On<StudyRecord>,
    old: Option<Res<Study>>,
    home: Res<DataFolder>,
    mut commands: Commands,
    mut shell: Shell,
) {
    let Some(record) = event.record.take() else { return };
    old.inspect(|old| old.set_aside(&home, &mut shell));
    let names = [&record.details.black, &record.details.white];
    let own_colour = names.into_iter().position(|name| words::is_you(name)).map(Colour::after);
    let mut study =
        Study { name: event.name.clone(), shelf: event.shelf.take(), own_colour, ..Study::new(record, event.tab) };
    if study.tab == Tab::Review {
        study.start_review();
    }
    commands.insert_resource(study);
    shell.go(Screen::Study);
}

fn place(
    mut chosen: MessageReader<PointChosen>,
    screen: Res<State<Screen>>,
    mut study: ResMut<Study>,
    mut shell: Shell,
) {
    for &PointChosen(point) in chosen.read().filter(|_| *screen.get() == Screen::Study) {
        study.autoplay = None;
        match study.play(point) {
            Ok(()) => shell.sound(Effect::Stone),
            Err(refusal) => shell.send(Explain(point, words::refusal(shell.text(), refusal))),
        }
    }
}

fn autoplay(mut study: ResMut<Study>, (screen, pause): (Res<State<Screen>>, Res<State<Pause>>), mut shell: Shell) {
    const PACE: Duration = Duration::from_millis(900);
    let goes_on =
        *screen.get() == Screen::Study && *pause.get() == Pause::Running && study.index + 1 < study.line.len();
    study.autoplay = study.autoplay.filter(|_| goes_on);
    match study.autoplay.map(|last| PACE.checked_sub(last.elapsed())) {
        Some(Some(left)) => shell.wake.within(left),
        Some(None) => {
            let next = study.index + 1;
            study.seek(next);
            study.autoplay = Some(Instant::now());
            shell.sound(Effect::Stone);
            shell.wake.within(PACE);
        }
        None => {}
    }
}
