//! Reviews a line of a record: the searches give [`Finding`]s, and [`explain`] makes a review of them.

use super::{
    Coach, Evidence, Grade, Judgement, OpeningEvidence, OpeningJudgement, OpeningReason, assessment::Assessment,
};
use crate::{
    engine::{Problem, position::mix},
    records::{NodeId, Record},
    rules::{Action, Colour, Decision, Point, State},
};

/// What the searches have found about one step of a line.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Finding {
    Move(Evidence),
    Opening(OpeningEvidence),
    AfterFive,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Verdict {
    Move(Box<Judgement>),
    Opening(OpeningJudgement),
    /// This colour has won already.
    AfterFive(Colour),
}

/// A judged step of a record.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Reviewed {
    pub node: NodeId,
    /// The number of the stone; for a choice in an opening, of the stone that comes next.
    pub number: usize,
    /// `None` for a choice in an opening.
    pub stone: Option<Point>,
    /// Whose step it was, by the colour that they held after the last swap.
    pub player: Colour,
    pub verdict: Verdict,
}

impl Reviewed {
    pub fn judgement(&self) -> Option<&Judgement> {
        if let Verdict::Move(judgement) = &self.verdict { Some(judgement) } else { None }
    }

    pub fn grade(&self) -> Grade {
        match &self.verdict {
            Verdict::Move(judgement) => judgement.grade,
            Verdict::Opening(judgement) => judgement.grade,
            Verdict::AfterFive(_) => Grade::Good,
        }
    }

    /// Whether there was anything to get right or wrong.
    pub fn is_graded(&self) -> bool {
        match &self.verdict {
            Verdict::Move(judgement) => judgement.grade != Grade::AlreadyLost,
            Verdict::Opening(judgement) => !judgement.is_free_choice(),
            Verdict::AfterFive(_) => false,
        }
    }

    /// Whether the opponent had a proved win, whatever was played.
    pub(super) fn was_lost(&self) -> bool {
        self.judgement().is_some_and(|judgement| judgement.evidence.was_lost)
    }

    /// The player's chance after the step.
    pub fn chance(&self) -> f32 {
        match &self.verdict {
            Verdict::Move(judgement) => judgement.evidence.chance,
            Verdict::Opening(judgement) => judgement.evidence.chance,
            Verdict::AfterFive(winner) if *winner == self.player => 1.0,
            Verdict::AfterFive(_) => 0.0,
        }
    }

    /// How much more chance the best step would have left.
    pub fn loss(&self) -> f32 {
        match &self.verdict {
            Verdict::Move(judgement) => judgement.evidence.best_chance - self.chance(),
            Verdict::Opening(judgement) => judgement.evidence.best_chance - self.chance(),
            Verdict::AfterFive(_) => 0.0,
        }
    }

    pub fn black_chance(&self) -> f32 {
        match &self.verdict {
            Verdict::Opening(judgement) => judgement.evidence.black_chance,
            _ if self.player == Colour::Black => self.chance(),
            _ => 1.0 - self.chance(),
        }
    }

    /// The best point, where the step is about a point.
    pub fn best(&self) -> Option<Point> {
        match &self.verdict {
            Verdict::Move(judgement) => Some(judgement.best()),
            Verdict::Opening(judgement) => match judgement.evidence.best {
                Action::Place(point) | Action::Offer(point) => Some(point),
                _ => None,
            },
            Verdict::AfterFive(_) => self.stone,
        }
    }

    pub fn finding(&self) -> Finding {
        match &self.verdict {
            Verdict::Move(judgement) => Finding::Move(judgement.evidence.clone()),
            Verdict::Opening(judgement) => Finding::Opening(judgement.evidence),
            Verdict::AfterFive(_) => Finding::AfterFive,
        }
    }
}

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
