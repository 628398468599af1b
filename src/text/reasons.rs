//! The coach's reasons in words: shapes, what a move does, how a win goes, and what was wrong with a move.

use super::{Text, Word, percent, tr};
use crate::{
    coach::{Deed, Grade, Judgement, Method, Plan, Purpose, Reason, Shape, ShapeKind, Sight},
    rules::{Forbidden, Point},
};

/// Of a deeper win than this, the end depends on the defence, so its point is not named.
const FORESEEABLE: usize = 5;
/// Below this chance, a move that missed a win has also handed the game over.
const HANDED_OVER: f32 = 0.3;

impl Text {
    /// With its article, as in "an open three".
    pub(super) fn shape(&self, kind: ShapeKind) -> Word {
        Word { plain: tr!(self, &format!("shape-{kind}")), id: kind.to_string() }
    }

    /// What a forbidden move makes.
    pub(super) fn foul(&self, why: Forbidden) -> Word {
        Word { plain: tr!(self, &format!("foul-{why}")), id: why.to_string() }
    }

    /// As in "White's open three".
    fn owned_shape(&self, shape: &Shape) -> String {
        tr!(self, &format!("shape-{}.owned", shape.kind), owner = self.colour_word(shape.colour))
    }

    /// Joins sentences, and leaves out those that are empty.
    pub(super) fn sentences(&self, sentences: impl IntoIterator<Item = String>) -> String {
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
        let owner = self.colour_word(deed.shape().colour);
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
            Method::AtOnce(ShapeKind::Five) => tr!(self, "plan-five", first),
            Method::AtOnce(_) => tr!(self, "plan-at-once", first, shape),
            Method::Trap(block, why) => {
                let key = if plan.proof.line.len() == 1 { "plan-trap" } else { "plan-long-trap" };
                tr!(self, key, first, block = self.point(block), why = self.foul(why))
            }
            Method::Fours => tr!(self, "plan-fours", first, shape, point),
            Method::Threats if plan.starts_quietly() => tr!(self, "plan-quiet", first, moves),
            Method::Threats if plan.depth() > FORESEEABLE => tr!(self, "plan-long", first, moves),
            Method::Threats => tr!(self, "plan-threats", first, shape, point),
        }
    }

    /// Why Black does not block the last four, in a win that ends on a forbidden point.
    pub fn trap(&self, plan: &Plan) -> Option<String> {
        let Method::Trap(block, why) = plan.method else { return None };
        Some(tr!(self, "proof-trap", block = self.point(block), why = self.foul(why)))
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
        let enemy = self.colour_word(!judgement.before.to_move);
        let does = self.does(&judgement.purpose, judgement.played);
        let stones = self.points(&judgement.stones());
        let then_loses = || match &judgement.loss {
            Some(loss) => tr!(self, "reason-then-loses", enemy, plan = self.plan(loss)),
            None if judgement.win.is_some() => tr!(self, "reason-win-gone"),
            None => String::new(),
        };
        match &judgement.reason {
            Reason::Forbidden(why, _) => tr!(self, "reason-forbidden", played, why = self.foul(*why)),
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
            Reason::Missed(plan) => {
                let missed = if judgement.is_within(Sight::CLUB) {
                    tr!(self, "reason-missed", played, win = self.kind_of_win(plan))
                } else {
                    tr!(self, "reason-missed-long", played, does, moves = plan.proof.moves)
                };
                self.sentences([missed, self.tables_turned(judgement)])
            }
            Reason::Slow(Some((reply, purpose))) => {
                self.answered(judgement.played, &judgement.purpose, &enemy, *reply, purpose)
            }
            Reason::Slow(None) => tr!(self, "reason-plain", played, does),
            Reason::Lost(plan) if judgement.purpose.deeds.is_empty() => {
                tr!(self, "reason-hopeless", played, enemy, plan = self.plan(plan))
            }
            Reason::Lost(plan) => tr!(self, "reason-lost", played, does, enemy, plan = self.plan(plan)),
            Reason::Sound => self.sound(judgement),
        }
    }

    /// Why a move fails where nothing is forced: what it lacks, and the opponent's reply.
    pub(super) fn answered(
        &self,
        played: Point,
        own: &Purpose,
        enemy: &Word,
        reply: Point,
        answer: &Purpose,
    ) -> String {
        let is_attack = answer.main().is_some_and(|deed| !deed.is_defence()) && answer.lone_four().is_none();
        let is_forcing = own.deeds.iter().any(|deed| deed.shape().kind.is_forcing());
        let key = match own.deeds[..] {
            _ if own.is_out_of_play() => "reason-out-of-play",
            [] => "reason-gives-time",
            [Deed::Makes(_)] if answer.blocked().is_some() => "reason-leads-nowhere",
            _ if is_attack && !is_forcing => "reason-too-slow",
            _ => "reason-answered",
        };
        let does = self.does(own, played);
        let then = self.does_well(answer, reply);
        tr!(self, key, played = self.point(played), does, enemy, reply = self.point(reply), then)
    }

    /// What the opponent gets from a missed win. It is empty if the mover is still in the game.
    fn tables_turned(&self, judgement: &Judgement) -> String {
        let enemy = self.colour_word(!judgement.before.to_move);
        match (&judgement.loss, judgement.evidence.reply) {
            (Some(loss), _) => tr!(self, "reason-then-loses", enemy, plan = self.plan(loss)),
            (None, Some(reply)) if judgement.evidence.chance < HANDED_OVER => {
                let purpose = Purpose::of(&judgement.before.after(judgement.played), reply);
                tr!(self, "reason-takes-over", enemy, reply = self.point(reply), then = self.does_well(&purpose, reply))
            }
            (None, _) => String::new(),
        }
    }

    fn ignored(&self, judgement: &Judgement, shape: &Shape) -> String {
        let could_hold = judgement.evidence.is_avoidable && !judgement.evidence.was_lost;
        let key = match (shape.kind.is_four(), could_hold) {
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

    /// What the better move does that the played one does not.
    fn does_better(&self, judgement: &Judgement) -> String {
        let enemy = self.colour_word(!judgement.before.to_move);
        let does = self.does_well(&judgement.best_purpose, judgement.best());
        let is_alike = does == self.does(&judgement.purpose, judgement.played);
        let seems_less = judgement.best_purpose.seems_less_than(&judgement.purpose);
        let is_nearer = judgement.purpose.is_out_of_play() && !judgement.best_purpose.is_remote;
        match judgement.reason {
            Reason::WrongSide(_) if is_alike => tr!(self, "deed-right-side"),
            _ if judgement.best_purpose.lone_four().is_some()
                && let Some((next, purpose)) = judgement.after_best() =>
            {
                tr!(self, "deed-four-first", point = self.point(next), then = self.does_well(&purpose, next))
            }
            Reason::Slow(_) if is_nearer && (is_alike || seems_less) => tr!(self, "deed-near", does),
            Reason::Slow(Some((reply, _))) if reply == judgement.best() && (is_alike || seems_less) => {
                tr!(self, "deed-first", enemy)
            }
            Reason::Slow(_) if seems_less => tr!(self, "deed-modest", enemy),
            _ if is_alike => tr!(self, "deed-same"),
            _ => does,
        }
    }

    /// The better move, and why. It is empty where there is none worth telling.
    pub fn better_move(&self, judgement: &Judgement) -> String {
        let evidence = &judgement.evidence;
        let best = self.point(judgement.best());
        let does = self.does_better(judgement);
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
            // The reason has told the kind of the win and its length, and a long one has no more to tell.
            (Some(win), Reason::Missed(_)) if win.method == Method::Threats && win.depth() > FORESEEABLE => {
                let does = self.does_well(&judgement.best_purpose, judgement.best());
                tr!(self, "better-starts", best, does)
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
