//! Why a move is good or bad. Of all that is true of it, the simplest comes first.

use super::{Deed, Evidence, Method, MistakeKind, Plan, Purpose, Shape, ShapeKind};
use crate::{
    engine::Problem,
    rules::{Forbidden, Point},
};

/// A missed win that is no deeper than this says more than the side of a block or a wasted four does.
const PLAIN_WIN: usize = 5;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Reason {
    /// With the outermost stones of each line that forbids it.
    Forbidden(Forbidden, Vec<Vec<Point>>),
    /// This three or four of the opponent's still stands. Its point is where it now grows.
    Ignored(Shape),
    /// It blocks this three, but at the other end from the block that was needed.
    WrongSide(Shape),
    /// It makes this four, which is simply blocked.
    WastedFour(Shape),
    Allows(Plan),
    Missed(Plan),
    /// Nothing is forced, but the best move would have done more. With the opponent's answer, and what that does.
    Slow(Option<(Point, Purpose)>),
    /// The opponent has this win, and the move is not to blame.
    Lost(Plan),
    /// Nothing is wrong with it, so its purpose is the reason.
    Sound,
}

/// A move, with all that is known of it.
pub(super) struct Case<'a> {
    pub before: &'a Problem,
    pub played: Point,
    pub evidence: &'a Evidence,
    pub purpose: &'a Purpose,
    pub win: Option<&'a Plan>,
    pub loss: Option<&'a Plan>,
}

impl Case<'_> {
    /// `is_weak` says that the move loses more win chance than a good one.
    pub fn reason(&self, is_weak: bool) -> Reason {
        if let Some(forbidden) = self.forbidden() {
            return forbidden;
        }
        let missed = self.win.filter(|_| self.evidence.missed_win().is_some());
        let allowed = self.loss.filter(|_| self.evidence.is_avoidable);
        let is_simpler = |missed: &&Plan| allowed.is_none_or(|allowed| missed.depth() <= allowed.depth());
        let simpler_missed = missed.filter(is_simpler);
        if let Some(plan) = simpler_missed.filter(|plan| plan.depth() <= PLAIN_WIN) {
            return Reason::Missed(plan.clone());
        }
        if let Some(shape) = self.ignored() {
            return Reason::Ignored(shape);
        }
        if !is_weak && missed.is_none() && allowed.is_none() {
            return self.loss.cloned().map_or(Reason::Sound, Reason::Lost);
        }
        if let Some(three) = self.wrong_side() {
            return Reason::WrongSide(three);
        }
        if let Some(four) = self.purpose.lone_four() {
            return Reason::WastedFour(four.clone());
        }
        match (simpler_missed, self.loss) {
            (Some(plan), _) => Reason::Missed(plan.clone()),
            (None, Some(plan)) => Reason::Allows(plan.clone()),
            (None, None) => {
                let after = self.before.after(self.played);
                Reason::Slow(self.evidence.reply.map(|reply| (reply, Purpose::of(&after, reply))))
            }
        }
    }

    fn forbidden(&self) -> Option<Reason> {
        self.before.forbids(self.played)?;
        let (why, lines) = Forbidden::explain(&self.before.board, self.played)?;
        Some(Reason::Forbidden(why, lines.into_iter().map(Vec::from).collect()))
    }

    /// The three or four that the opponent now wins with, if the move could have blocked it and blocks nothing.
    fn ignored(&self) -> Option<Shape> {
        let loss = self.loss?;
        let Method::AtOnce(ShapeKind::Five | ShapeKind::OpenFour | ShapeKind::DoubleFour) = loss.method else {
            return None;
        };
        let faced = Shape::faced(self.before);
        let worst = faced.first()?;
        let is_block_forbidden = self.before.forbids(worst.point).is_some();
        let fours = faced.iter().filter(|shape| shape.kind.is_four()).count();
        let is_hopeless = worst.kind >= ShapeKind::OpenFour || fours > 1 || (fours == 1 && is_block_forbidden);
        let blocks_another = self.purpose.blocked().is_some_and(|shape| shape.kind.is_four() == worst.kind.is_four());
        if is_hopeless || self.evidence.best[0] == self.played || (blocks_another && !self.evidence.is_avoidable) {
            return None;
        }
        let grown = loss.finish.as_ref()?.stones();
        let left: Vec<&Shape> = faced.iter().filter(|shape| !shape.is_blocked_by(self.before, self.played)).collect();
        if loss.method != Method::AtOnce(ShapeKind::DoubleFour)
            && let Some(&shape) = left.iter().find(|shape| shape.stones().iter().all(|stone| grown.contains(stone)))
        {
            return Some(Shape { point: loss.first(), ..shape.clone() });
        }
        // The opponent has a double four as well, but the three is the plainer. The move may have changed where it grows.
        let three = left.first().filter(|_| self.makes_no_four())?;
        let standing = Shape::standing(&self.before.after(self.played), three.colour);
        standing.into_iter().find(|shape| shape.rows == three.rows)
    }

    fn makes_no_four(&self) -> bool {
        self.purpose.made().is_none_or(|shape| !shape.kind.has_four())
    }

    fn wrong_side(&self) -> Option<Shape> {
        let three = self.purpose.blocked().filter(|shape| shape.kind.is_three())?;
        let best = self.evidence.best[0];
        // Points sort along any line, so blocks at opposite ends have every stone between them.
        let between = self.played.min(best)..self.played.max(best);
        let is_opposite = three.stones().iter().all(|stone| between.contains(stone));
        (is_opposite && three.is_blocked_by(self.before, best)).then(|| three.clone())
    }
}

impl Reason {
    /// `own` is what the move does, and `best` what the best one would have done.
    pub(super) fn mistake(&self, own: &Purpose, best: &Purpose) -> Option<MistakeKind> {
        Some(match self {
            Self::Forbidden(..) => MistakeKind::Forbidden,
            Self::Ignored(shape) if shape.kind.is_four() => MistakeKind::IgnoredFour,
            Self::Ignored(_) => MistakeKind::IgnoredThree,
            Self::WrongSide(_) => MistakeKind::WrongSide,
            Self::WastedFour(_) => MistakeKind::WastedFour,
            Self::Allows(plan) => match plan.method {
                Method::AtOnce(ShapeKind::DoubleThree) => MistakeKind::AllowsDoubleThree,
                Method::AtOnce(ShapeKind::FourThree) => MistakeKind::AllowsFourThree,
                Method::AtOnce(ShapeKind::DoubleFour) => MistakeKind::AllowsDoubleFour,
                Method::AtOnce(_) | Method::Fours => MistakeKind::AllowsFours,
                Method::Trap(..) => MistakeKind::AllowsTrap,
                Method::Threats => MistakeKind::AllowsAttack,
            },
            Self::Missed(plan) => match plan.method {
                Method::AtOnce(ShapeKind::DoubleThree) => MistakeKind::MissedDoubleThree,
                Method::AtOnce(ShapeKind::FourThree) => MistakeKind::MissedFourThree,
                Method::AtOnce(ShapeKind::DoubleFour) => MistakeKind::MissedDoubleFour,
                Method::AtOnce(ShapeKind::OpenFour) => MistakeKind::MissedOpenFour,
                Method::AtOnce(_) => MistakeKind::MissedFive,
                Method::Fours => MistakeKind::MissedFours,
                Method::Trap(..) => MistakeKind::MissedTrap,
                Method::Threats => MistakeKind::MissedAttack,
            },
            Self::Slow(_) if own.made().is_some_and(|shape| shape.kind.is_forcing()) => MistakeKind::SlowMove,
            Self::Slow(_) => match best.main() {
                Some(deed) if deed.is_defence() => MistakeKind::AllowsTwos,
                Some(Deed::Makes(shape) | Deed::Prepares(shape)) if shape.rows.len() > 1 => MistakeKind::MissedTwos,
                _ => MistakeKind::SlowMove,
            },
            Self::Lost(_) | Self::Sound => return None,
        })
    }
}
