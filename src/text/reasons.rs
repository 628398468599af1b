//! The coach's reasons in words: shapes, what a move does, how a win goes, and what was wrong with a move.

use super::{Text, percent, tr};
use crate::{
    coach::{Deed, Grade, Judgement, Method, Plan, Purpose, Reason, Shape, ShapeKind, Sight},
    rules::Point,
};

/// Of a deeper win than this, the end depends on the defence, so its point is not named.
const FORESEEABLE: usize = 5;

impl Text {
    /// With its article, as in "an open three".
    pub(super) fn shape(&self, kind: ShapeKind) -> String {
        tr!(self, &format!("shape-{kind}"))
    }

    /// As in "White's open three".
    fn owned_shape(&self, shape: &Shape) -> String {
        tr!(self, &format!("shape-{}.owned", shape.kind), owner = self.colour(shape.colour))
    }

    pub(super) fn points(&self, points: &[Point]) -> String {
        points.iter().map(|&point| self.point(point)).collect::<Vec<_>>().join(" ")
    }

    /// Joins sentences, and leaves out those that are empty.
    pub fn sentences(&self, sentences: impl IntoIterator<Item = String>) -> String {
        let sentences = sentences.into_iter().filter(|sentence| !sentence.is_empty());
        sentences.reduce(|first, second| tr!(self, "sentences", first, second)).unwrap_or_default()
    }

    /// What a move on `at` does, as in "blocks White's open two and makes an open three".
    pub(super) fn does(&self, purpose: &Purpose, at: Point) -> String {
        match &purpose.deeds[..] {
            [] if purpose.is_remote => tr!(self, "deed-remote"),
            [] => tr!(self, "deed-none"),
            [only] => self.deed(only, at),
            [first, second, ..] => tr!(self, "deed-both", first = self.deed(first, at), second = self.deed(second, at)),
        }
    }

    /// The same for a move that is known to be good, even if no shape shows why.
    pub(super) fn does_well(&self, purpose: &Purpose, at: Point) -> String {
        match purpose.deeds[..] {
            [] if purpose.is_in_contact => tr!(self, "deed-contact"),
            [] => tr!(self, "deed-key-point"),
            _ => self.does(purpose, at),
        }
    }

    fn deed(&self, deed: &Deed, at: Point) -> String {
        let shape = self.shape(deed.shape().kind);
        let point = self.point(deed.shape().point);
        let owner = self.colour(deed.shape().colour);
        match deed {
            Deed::Makes(_) => tr!(self, "deed-makes", shape),
            Deed::Prepares(_) => tr!(self, "deed-prepares", shape, point),
            Deed::Blocks(blocked) if blocked.kind == ShapeKind::OpenFour => tr!(self, "deed-blocks-one-end", owner),
            Deed::Blocks(blocked) => tr!(self, "deed-blocks", shape = self.owned_shape(blocked)),
            Deed::Prevents(prevented) if prevented.point == at => tr!(self, "deed-takes", shape, owner),
            Deed::Prevents(_) => tr!(self, "deed-prevents", shape, owner, point),
        }
    }

    /// How a win goes, as in "continuous fours from k9 lead to a four-three at j7".
    pub(super) fn plan(&self, plan: &Plan) -> String {
        let first = self.point(plan.first());
        let moves = plan.proof.moves;
        let finish = plan.finish.as_ref();
        let shape = self.shape(finish.map_or(ShapeKind::Five, |finish| finish.kind));
        let point = self.point(finish.map_or(plan.first(), |finish| finish.point));
        match plan.method {
            Method::AtOnce(_) => tr!(self, "plan-at-once", first, shape),
            Method::Trap(block, why) => {
                let key = if plan.proof.line.len() == 1 { "plan-trap" } else { "plan-long-trap" };
                tr!(self, key, first, block = self.point(block), why = tr!(self, &format!("foul-{why}")))
            }
            Method::Fours => tr!(self, "plan-fours", first, shape, point),
            Method::Threats if plan.starts_quietly() => tr!(self, "plan-quiet", first, moves),
            Method::Threats if plan.depth() > FORESEEABLE => tr!(self, "plan-long", first, moves),
            Method::Threats => tr!(self, "plan-threats", first, shape, point),
        }
    }

    /// The kind of a win, without its moves, as in "a win by continuous fours".
    pub(super) fn kind_of_win(&self, plan: &Plan) -> String {
        let moves = plan.proof.moves;
        match plan.method {
            Method::AtOnce(kind) => tr!(self, &format!("win-{kind}")),
            Method::Trap(..) => tr!(self, "win-trap"),
            Method::Fours => tr!(self, "win-fours", moves),
            Method::Threats if plan.starts_quietly() => tr!(self, "win-quiet", moves),
            Method::Threats => tr!(self, "win-threats", moves),
        }
    }

    /// Why a move is good or bad. It does not give the better move away.
    pub fn reason(&self, judgement: &Judgement) -> String {
        let played = self.point(judgement.played);
        let enemy = self.colour(!judgement.before.to_move);
        let does = self.does(&judgement.purpose, judgement.played);
        let stones = self.points(&judgement.stones());
        let then_loses = || match &judgement.loss {
            Some(loss) => tr!(self, "reason-then-loses", enemy, plan = self.plan(loss)),
            None if judgement.win.is_some() => tr!(self, "reason-win-gone"),
            None => String::new(),
        };
        match &judgement.reason {
            Reason::Forbidden(why, _) => tr!(self, "reason-forbidden", played, why = tr!(self, &format!("foul-{why}"))),
            Reason::Ignored(shape) => self.ignored(judgement, shape),
            Reason::WrongSide(three) => {
                let shape = self.owned_shape(three);
                self.sentences([tr!(self, "reason-wrong-side", played, shape, stones), then_loses()])
            }
            Reason::WastedFour(_) => self.sentences([tr!(self, "reason-wasted-four", played, enemy), then_loses()]),
            Reason::Allows(plan) if judgement.purpose.deeds.is_empty() => {
                tr!(self, "reason-allows", played, enemy, plan = self.plan(plan))
            }
            Reason::Allows(plan) => tr!(self, "reason-does-but-allows", played, does, enemy, plan = self.plan(plan)),
            // So good a move may yet win, by a way too long to prove.
            Reason::Missed(plan) if judgement.evidence.chance > 0.9 => {
                tr!(self, "reason-missed-but-ahead", played, win = self.kind_of_win(plan))
            }
            Reason::Missed(plan) if !judgement.is_within(Sight::CLUB) => {
                tr!(self, "reason-missed-long", played, does, moves = plan.proof.moves)
            }
            Reason::Missed(plan) => {
                let missed = tr!(self, "reason-missed", played, win = self.kind_of_win(plan));
                let is_turned = judgement.loss.as_ref().is_some_and(|loss| loss.depth() <= FORESEEABLE);
                self.sentences([missed, if is_turned { then_loses() } else { String::new() }])
            }
            Reason::Slow(Some((reply, purpose))) => {
                let is_attack = purpose.main().is_some_and(|deed| !deed.is_defence()) && purpose.lone_four().is_none();
                let key = match purpose.blocked() {
                    Some(_) if matches!(judgement.purpose.deeds[..], [Deed::Makes(_)]) => "reason-leads-nowhere",
                    _ if is_attack => "reason-gives-time",
                    _ => "reason-answered",
                };
                tr!(self, key, played, does, enemy, reply = self.point(*reply), then = self.does_well(purpose, *reply))
            }
            Reason::Slow(None) => tr!(self, "reason-plain", played, does),
            Reason::Lost(plan) if judgement.purpose.deeds.is_empty() => {
                tr!(self, "reason-hopeless", played, enemy, plan = self.plan(plan))
            }
            Reason::Lost(plan) => tr!(self, "reason-lost", played, does, enemy, plan = self.plan(plan)),
            Reason::Sound => self.sound(judgement),
        }
    }

    fn ignored(&self, judgement: &Judgement, shape: &Shape) -> String {
        let key = match (shape.kind.is_four(), judgement.evidence.is_avoidable) {
            (true, true) => "reason-ignored-four",
            (false, true) => "reason-ignored-three",
            (true, false) => "reason-lost-and-ignored-four",
            (false, false) => "reason-lost-and-ignored-three",
        };
        let played = self.point(judgement.played);
        let stones = self.points(&shape.stones());
        let ignored = tr!(self, key, played, stones, point = self.point(shape.point), shape = self.owned_shape(shape));
        let own_threat = judgement.purpose.made().filter(|made| made.kind.is_forcing());
        let too_late = own_threat.map(|made| tr!(self, "reason-too-late", played, shape = self.shape(made.kind)));
        self.sentences([ignored].into_iter().chain(too_late))
    }

    fn sound(&self, judgement: &Judgement) -> String {
        let played = self.point(judgement.played);
        let does = self.does(&judgement.purpose, judgement.played);
        let is_decisive = judgement.purpose.made().is_some_and(|made| made.kind.is_decisive());
        match &judgement.purpose.deeds[..] {
            [] if judgement.before.board.stones().next().is_none() => tr!(self, "reason-first-stone", played),
            [] if judgement.win.is_some() => tr!(self, "reason-still-wins", played),
            [] => tr!(self, "reason-nothing-lost", played),
            _ if judgement.win.is_some() && !is_decisive => tr!(self, "reason-keeps-win", played, does),
            _ => tr!(self, "reason-plain", played, does),
        }
    }

    /// The better move, and why. It is empty where there is none worth telling.
    pub fn better_move(&self, judgement: &Judgement) -> String {
        let evidence = &judgement.evidence;
        let best = self.point(judgement.best());
        let does = self.does_well(&judgement.best_purpose, judgement.best());
        let is_alike = does == self.does(&judgement.purpose, judgement.played);
        let does = match judgement.reason {
            Reason::WrongSide(_) if is_alike => tr!(self, "deed-right-side"),
            _ if judgement.best_purpose.lone_four().is_some()
                && let Some((next, purpose)) = judgement.after_best() =>
            {
                tr!(self, "deed-four-first", point = self.point(next), then = self.does_well(&purpose, next))
            }
            _ if is_alike => tr!(self, "deed-same"),
            _ => does,
        };
        if judgement.best() == judgement.played {
            return String::new();
        }
        match (&judgement.win, &judgement.reason) {
            (Some(win), Reason::Sound) => {
                let made = judgement.purpose.made().map(|made| made.kind);
                let is_quicker = matches!(win.method, Method::AtOnce(kind) if Some(kind) > made);
                if is_quicker { tr!(self, "better-quicker", plan = self.plan(win)) } else { String::new() }
            }
            _ if judgement.grade <= Grade::Good => String::new(),
            (Some(win), Reason::Ignored(_) | Reason::WrongSide(_) | Reason::Allows(_)) if win.depth() > FORESEEABLE => {
                tr!(self, "better-even-wins", best, does)
            }
            (Some(win), _) => tr!(self, "better-wins", plan = self.plan(win)),
            _ if evidence.was_lost => tr!(self, "better-lasts", best, does),
            _ if judgement.loss.is_some() && evidence.best_chance > 0.2 => tr!(self, "better-holds", best, does),
            _ if judgement.loss.is_some() => tr!(self, "better-holds-for-now", best, does),
            _ => {
                let could = percent(evidence.best_chance);
                tr!(self, "better-move", best, does, could, did = percent(evidence.chance))
            }
        }
    }
}
