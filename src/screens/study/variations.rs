//! What can be done to one move and its variation, from the tools or from the move's own menu.

use egui::Response;

use crate::{
    app::{EditCommand, Intent, StudyCommand},
    records::{Merit, NodeId, Record},
    screens::{theme::icon, view::Intents, widgets},
    text::{Text, tr},
};

pub(super) struct Operation {
    pub icon: &'static str,
    pub name: String,
    pub is_possible: bool,
    /// For one that is switched on and off.
    pub is_on: Option<bool>,
    /// It acts on the present move.
    pub intent: Intent,
}

impl Operation {
    fn new(icon: &'static str, name: String, is_possible: bool, intent: impl Into<Intent>) -> Self {
        Self { icon, name, is_possible, is_on: None, intent: intent.into() }
    }
}

pub(super) fn merit_name(text: &Text, merit: Merit) -> String {
    match merit {
        Merit::Good => tr!(text, "merit-good"),
        Merit::Bad => tr!(text, "merit-bad"),
    }
}

pub(super) fn operations(text: &Text, record: &Record, node: NodeId) -> Vec<Operation> {
    let judge = |sign, merit| {
        let is_on = record.notes(node).merit() == Some(merit);
        let command = EditCommand::Merit((!is_on).then_some(merit));
        Operation {
            is_on: Some(is_on),
            ..Operation::new(sign, merit_name(text, merit), record.point(node).is_some(), command)
        }
    };
    let has_elder = |id: NodeId| record.parent(id).is_some_and(|parent| record.children(parent).next() != Some(id));
    let start = record.variation_start(node);
    let may_go_later = start.is_some_and(|id| record.next_sibling(id).is_some());
    let is_in_variation = record.path(node).into_iter().any(has_elder);
    vec![
        judge(icon::EXCLAMATION_MARK, Merit::Good),
        judge(icon::QUESTION_MARK, Merit::Bad),
        Operation::new(
            icon::CARET_LEFT,
            tr!(text, "variation-earlier"),
            start.is_some_and(has_elder),
            EditCommand::Reorder(-1),
        ),
        Operation::new(icon::CARET_RIGHT, tr!(text, "variation-later"), may_go_later, EditCommand::Reorder(1)),
        Operation::new(icon::CARET_LINE_LEFT, tr!(text, "promote"), is_in_variation, StudyCommand::Promote),
        Operation::new(icon::TRASH, tr!(text, "delete-moves"), node != NodeId::ROOT, StudyCommand::Delete),
    ]
}

/// Opens on a right click on a move in the list or the tree.
pub(super) fn menu(target: &Response, text: &Text, record: &Record, node: NodeId, intents: &mut Intents) {
    widgets::context_menu(target, |ui| {
        for operation in operations(text, record, node) {
            let tick = if operation.is_on == Some(true) { "  ✔" } else { "" };
            if widgets::item(ui, operation.is_possible, operation.name + tick) {
                intents.push(StudyCommand::GoTo(node));
                intents.push(operation.intent);
            }
        }
    });
}
