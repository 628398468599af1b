//! The study's tools: marking points and moves, ordering variations, turning the record and merging others into it.

use super::{Study, Tab, Tool, Toolbox};
use crate::{
    records::{MergeReport, Merit, Notes, OffBoard, Record, Transform},
    rules::Point,
};

/// The most characters of a label that a point has room for.
const LONGEST_LABEL: usize = 4;

#[derive(Debug, Clone)]
pub(crate) enum EditCommand {
    Toolbox(Toolbox),
    /// Uses the tool in hand on a point. A second time takes its mark off again.
    Mark(Point),
    /// Says what the present move is worth.
    Merit(Option<Merit>),
    /// Moves the present variation by so many places towards the last.
    Reorder(isize),
    Transform(Transform),
    /// Shows the moves as a tree, or as a list, in this study and those to come.
    ShowTree(bool),
}

impl Study {
    pub fn toolbox(&self) -> &Toolbox {
        &self.toolbox
    }

    /// With the tools out of sight, a click is always a stone.
    pub fn tool(&self) -> Tool {
        if self.toolbox.is_open && self.tab() == Tab::Moves { self.toolbox.tool } else { Tool::Stone }
    }

    pub(in crate::app) fn set_toolbox(&mut self, toolbox: Toolbox) {
        let text = toolbox.text.chars().take(LONGEST_LABEL).collect();
        let tool = if toolbox.is_open { toolbox.tool } else { Tool::Stone };
        self.toolbox = Toolbox { tool, text, ..toolbox };
    }

    pub(in crate::app) fn mark(&mut self, point: Point) {
        let tool = self.tool();
        let text = self.toolbox.text.trim().to_owned();
        self.edit_notes(|notes| use_tool(tool, text, point, notes));
    }

    pub(in crate::app) fn set_merit(&mut self, merit: Option<Merit>) {
        if self.record().point(self.line().node()).is_some() {
            self.edit_notes(|notes| notes.set_merit(merit));
        }
    }

    /// It works from any move of a variation, on the branching that the variation starts at.
    pub(in crate::app) fn reorder(&mut self, places: isize) {
        if let Some(first) = self.record().variation_start(self.line().node()) {
            self.edit_in_place(|record| record.reorder(first, places));
        }
    }

    pub(in crate::app) fn transform(&mut self, transform: Transform) -> Result<(), OffBoard> {
        let image = self.record().transformed(transform)?;
        self.edit_in_place(|record| *record = image);
        Ok(())
    }

    pub(in crate::app) fn merge<'a>(&mut self, games: impl IntoIterator<Item = &'a Record>) -> MergeReport {
        let mut report = MergeReport::default();
        self.edit_in_place(|record| report = record.merge(games));
        report
    }

    fn edit_notes(&mut self, change: impl FnOnce(&mut Notes)) {
        let node = self.line().node();
        let mut notes = self.record().notes(node).clone();
        change(&mut notes);
        if notes != *self.record().notes(node) {
            self.edit_in_place(|record| *record.notes_mut(node) = notes);
        }
    }
}

fn use_tool(tool: Tool, text: String, point: Point, notes: &mut Notes) {
    let label = notes.label(point);
    match tool {
        Tool::Stone => {}
        Tool::Eraser => notes.clear_point(point),
        Tool::Symbol(symbol) if notes.symbol(point) == Some(symbol) => notes.clear_point(point),
        Tool::Symbol(symbol) => notes.set_symbol(point, symbol),
        Tool::Text if text.is_empty() => {}
        Tool::Text if label == Some(&text) => notes.clear_point(point),
        Tool::Text => notes.set_label(point, text),
        Tool::Letter | Tool::Number if label.is_some() => notes.clear_point(point),
        Tool::Letter => put_first_unused(('A'..='Z').chain('a'..='z').map(String::from), point, notes),
        Tool::Number => put_first_unused((1..1000).map(|number| number.to_string()), point, notes),
    }
}

fn put_first_unused(mut labels: impl Iterator<Item = String>, point: Point, notes: &mut Notes) {
    if let Some(label) = labels.find(|label| notes.labels.iter().all(|(_, used)| used != label)) {
        notes.set_label(point, label);
    }
}
