//! Writes a review into its record.

use super::{Continuation, Grade, Reviewed};
use crate::records::{NodeId, Record, Step};

/// The summary at the start, a comment on each weak step, the better move as a variation, and the refutation.
pub(crate) fn annotate(
    record: &mut Record,
    review: &[Reviewed],
    summary: &str,
    describe: impl Fn(&Reviewed) -> String,
) {
    if !review.is_empty() {
        add_comment(record, NodeId::ROOT, summary);
    }
    for (index, entry) in review.iter().enumerate().filter(|(_, entry)| entry.grade() > Grade::Good) {
        let kept_stone = review.get(index + 1).filter(|_| entry.is_pick());
        add_comment(record, kept_stone.unwrap_or(entry).node, &describe(entry));
        let Some(judgement) = entry.judgement() else { continue };
        add_line(record, record.parent(entry.node).unwrap_or_default(), &judgement.better_line());
        // At the end of a line, a refutation would pass for the rest of the game.
        if let Some(punishment) = judgement.punishment() {
            let played = record.line_from(entry.node).skip(1).map(|id| record.point(id));
            let ends_inside = played.enumerate().all(|(index, point)| point == punishment.moves.get(index).copied());
            if !ends_inside {
                add_line(record, entry.node, &punishment);
            }
        }
    }
}

fn add_comment(record: &mut Record, node: NodeId, sentence: &str) {
    let comment = &mut record.notes_mut(node).comment;
    if !comment.contains(sentence) {
        *comment = [comment.trim_end(), sentence].join("\n").trim_start().to_owned();
    }
}

fn add_line(record: &mut Record, mut node: NodeId, line: &Continuation) {
    let mut colour = line.start.to_move;
    for &point in &line.moves {
        node = record.follow(node, Step::stone(colour, point));
        colour = !colour;
    }
}
