//! Reviews a line of a record: the searches give [`Finding`]s, and [`explain`] makes a review of them.

use super::{Coach, Finding, Judgement, OpeningJudgement, OpeningReason, Reviewed, Verdict, assessment::Assessment};
use crate::{
    engine::{Problem, hashing::mix},
    records::{NodeId, Record},
    rules::{Action, Colour, Decision, Point, State},
};

/// A step of a record that gets a verdict.
struct Subject {
    node: NodeId,
    number: usize,
    stone: Option<Point>,
    player: Colour,
    matter: Matter,
}

enum Matter {
    Move(Problem, Point),
    Step(State, Action),
    /// The state with every offer on it, and the one that was kept.
    Offers(State, Point),
    AfterFive(Colour),
}

fn subjects(record: &Record, end: NodeId) -> Vec<Subject> {
    let game = record.game_at(end);
    let mut opening = game.steps().take_while(|(before, _)| before.in_opening()).peekable();
    let mut view = record.blank_view();
    let mut subjects = Vec::new();
    for node in record.path(end) {
        let number = view.moves.len() + 1;
        let before = view.clone();
        record.advance(&mut view, node);
        let Some(step) = record.step(node) else { continue };
        let stone = step.point();
        let Some((state, _)) = opening.next_if(|(_, entry)| entry.action == step.action) else {
            let Some(point) = stone else { continue };
            let matter = match &before.five {
                Some((winner, _)) => Matter::AfterFive(*winner),
                None => Matter::Move(Problem { to_move: step.colour, ..Problem::at(record.rule, &before) }, point),
            };
            subjects.push(Subject { node, number, stone, player: step.colour, matter });
            continue;
        };
        let player = game.state().colour(state.actor());
        match (state.decision(), step.action) {
            (_, Action::Offer(_) | Action::Resign(_) | Action::AgreeDraw | Action::Timeout) => {}
            // The fifth stone is Black's, and stands for all the offers. White's pick is told at the last of them.
            (Decision::Pick, Action::Place(kept)) => {
                let last_offer = record.parent(node).unwrap_or(node);
                let pick = Matter::Step(state.clone(), step.action);
                subjects.push(Subject { node: last_offer, number, stone: None, player, matter: pick });
                subjects.push(Subject { node, number, stone, player: !player, matter: Matter::Offers(state, kept) });
            }
            (_, action) => subjects.push(Subject { node, number, stone, player, matter: Matter::Step(state, action) }),
        }
    }
    subjects
}

/// The review that follows from the findings on the line that ends at `end`. `None` if they are not of that line.
pub(crate) fn explain(record: &Record, end: NodeId, findings: Vec<Finding>) -> Option<Vec<Reviewed>> {
    let subjects = subjects(record, end);
    if subjects.len() != findings.len() {
        return None;
    }
    let mut review = Vec::new();
    for (Subject { node, number, stone, player, matter }, finding) in subjects.into_iter().zip(findings) {
        let verdict = match (matter, finding) {
            (Matter::Move(before, played), Finding::Move(evidence)) if evidence.fits(&before, played) => {
                Verdict::Move(Box::new(Judgement::new(before, played, evidence)))
            }
            (Matter::Step(state, _), Finding::Opening(evidence)) if evidence.fits(state.board()) => {
                let held = state.colour(state.actor());
                Verdict::Opening(OpeningJudgement::new(OpeningReason::of(&state), held, evidence))
            }
            (Matter::Offers(state, _), Finding::Opening(evidence)) if evidence.fits(state.board()) => {
                Verdict::Opening(OpeningJudgement::new(OpeningReason::Offers, Colour::Black, evidence))
            }
            (Matter::AfterFive(winner), Finding::AfterFive) => Verdict::AfterFive(winner),
            _ => return None,
        };
        review.push(Reviewed { node, number, stone, player, verdict });
    }
    Some(review)
}

/// A name for the line that ends at `end`, which is the same in every file and release that has that game.
pub(crate) fn review_key(record: &Record, end: NodeId) -> u64 {
    let mut description = format!("{} {} {}", record.size(), record.rule, record.opening);
    for node in record.path(end) {
        for fill in &record.notes(node).fills {
            description += &format!(" {:?}{:?}", fill.0, fill.1);
        }
        if let Some(step) = record.step(node) {
            description += &format!(" {}{:?}", step.colour, step.action);
        }
    }
    description.bytes().fold(0, |hash, byte| mix(hash ^ u64::from(byte)))
}

impl Coach<'_> {
    /// Judges each step of the line that ends at `end`, and gives `None` if it is stopped.
    /// It works backwards, so that each search profits from what came later.
    pub fn review(
        &mut self,
        record: &Record,
        end: NodeId,
        progress: &mut dyn FnMut(usize, usize),
    ) -> Option<Vec<Reviewed>> {
        let subjects = subjects(record, end);
        let stones = subjects.iter().filter(|subject| subject.stone.is_some()).count();
        let mut stones_done = 0;
        let mut findings = Vec::new();
        let mut later: Option<(Problem, Assessment)> = None;
        for Subject { stone, matter, .. } in subjects.into_iter().rev() {
            findings.push(match matter {
                Matter::Move(before, played) => {
                    let known = later.take().filter(|(problem, _)| *problem == before.after(played));
                    let evidence = self.examine(&before, played, known.map(|(_, assessment)| assessment));
                    later = Some((before, evidence.assessment()));
                    Finding::Move(evidence)
                }
                Matter::Step(state, action) => Finding::Opening(self.examine_step(&state, action)),
                Matter::Offers(state, kept) => Finding::Opening(self.examine_offers(&state, kept)),
                Matter::AfterFive(_) => Finding::AfterFive,
            });
            if stone.is_some() {
                stones_done += 1;
                progress(stones_done, stones);
            }
            if self.is_stopped() {
                return None;
            }
        }
        findings.reverse();
        explain(record, end, findings)
    }
}
