//! Principal-variation search below the root.
//!
//! A node never prunes a move until it has one that does not lose, and nothing but a played-out line returns a
//! decided score. So pruning can miss a win, but cannot invent one.

use std::sync::LazyLock;

use super::{
    agenda::{Agenda, Turn},
    ordering::Choice,
    params::{Depth, PLY, Params},
    picker::Picker,
    table::{Bound, Entry},
    worker::Worker,
};
use crate::{
    engine::{
        grid::Cell,
        score::{INFINITE, LOGIT, MAX_EVAL, MAX_PLY, Score, is_decided, is_loss, is_win, win_at},
    },
    rules::Rule,
};

/// What a node is expected to do.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Principal,
    Cut,
    All,
}

impl Kind {
    /// The kind of the first child.
    fn child(self) -> Self {
        match self {
            Self::Principal => Self::Principal,
            Self::Cut => Self::All,
            Self::All => Self::Cut,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub kind: Kind,
    pub depth: Depth,
    pub alpha: Score,
    pub beta: Score,
}

impl Node {
    /// Moves the side of the window that `score` fell on to `width` beyond it. False if the score was inside.
    pub fn widen_past(&mut self, score: Score, width: Score) -> bool {
        if score <= self.alpha {
            self.alpha = if score - width < -MAX_EVAL { -INFINITE } else { score - width };
        } else if score >= self.beta {
            self.beta = if score + width > MAX_EVAL { INFINITE } else { score + width };
        } else {
            return false;
        }
        true
    }
}

/// What is known of a position before its moves are searched.
#[derive(Clone, Copy)]
pub(super) struct Outlook {
    pub entry: Option<Entry>,
    pub eval: Score,
    /// The evaluation, or the score of an earlier search that has shown it to be wrong.
    pub estimate: Score,
}

/// Natural logarithms, times 16.
static LN: LazyLock<[i32; 256]> = LazyLock::new(|| std::array::from_fn(|i| (16.0 * (i.max(1) as f64).ln()) as i32));

impl<'a> Worker<'a> {
    pub(super) fn search(&mut self, mut node: Node) -> Score {
        if let Some(verdict) = self.position.verdict() {
            return verdict;
        }
        let ply = self.position.ply();
        if self.stopped || ply + 2 >= MAX_PLY {
            return 0;
        }
        // A win found nearer the root cannot be bettered here.
        node.alpha = node.alpha.max(-win_at(ply + 2));
        node.beta = node.beta.min(win_at(ply + 3));
        if node.alpha >= node.beta {
            return node.alpha;
        }
        if self.position.faces_four() {
            return self.forced_reply(node);
        }

        let entry = self.probe();
        if let Some(entry) = entry.filter(|entry| self.is_answered(node, entry)) {
            return entry.score;
        }
        if node.depth > 0 {
            self.shared.table.shortlists.prefetch(self.shortlist_key());
        }
        let outlook = self.outlook(entry);
        if node.depth <= 0 {
            return self.leaf(outlook, node.beta);
        }
        let eval = outlook.eval;
        self.plies[ply].eval = Some(eval);
        let improving = ply >= 2 && self.plies[ply - 2].eval.is_some_and(|earlier| eval > earlier);
        if node.kind != Kind::Principal
            && let Some(score) = self.prune_node(node, outlook, improving)
        {
            return score;
        }
        // The policy cannot be relied on to find a win by fours. Only the search for a quicker win goes past one.
        if let Some(win) = self.probe_fours(outlook)
            && (win >= node.beta || !is_win(node.alpha))
        {
            return win;
        }

        let hint = entry.map_or(Cell::NONE, |entry| entry.cell);
        if hint == Cell::NONE && node.depth >= 3 * PLY {
            node.depth -= self.params.reduce_unknown;
        }
        let extension = match entry.map(|entry| self.singularity(node, entry)) {
            Some(Singularity::Alone) => self.params.singular_extension,
            Some(Singularity::SeveralCut(score)) => return score,
            _ => 0,
        };
        let (cell, score) = match self.search_moves(node, TableMove::Try(hint, extension), improving) {
            Finding::Own(cell, score) => (cell, score),
            Finding::FromTable(score) => return score,
        };
        let bound = match cell {
            _ if score >= node.beta => Bound::Lower,
            Cell::NONE => Bound::Upper,
            _ => Bound::Exact,
        };
        self.store(Entry { cell, score, eval, depth: node.depth, bound });
        score
    }

    #[inline]
    fn outlook(&mut self, entry: Option<Entry>) -> Outlook {
        let eval = entry.map_or_else(|| self.evaluate(), |entry| entry.eval);
        let searched = entry.filter(|entry| !is_decided(entry.score) && entry.settles(eval));
        Outlook { entry, eval, estimate: searched.map_or(eval, |entry| entry.score) }
    }

    /// Blocks a four. The attacker's move has paid for both.
    fn forced_reply(&mut self, node: Node) -> Score {
        self.plies[self.position.ply()].eval = None;
        let mut best = -INFINITE;
        for block in self.position.blocks() {
            let depth = node.depth + PLY - self.params.four_cost;
            self.make(block);
            let child = Node { kind: node.kind.child(), depth, alpha: -node.beta, beta: -node.alpha.max(best) };
            best = best.max(-self.search(child));
            self.position.unmake();
            if best >= node.beta {
                break;
            }
        }
        best
    }

    /// Reverse futility and razoring: an evaluation far outside the window is trusted.
    fn prune_node(&mut self, node: Node, outlook: Outlook, improving: bool) -> Option<Score> {
        let estimate = outlook.estimate;
        let margin_depth = if improving { node.depth } else { node.depth + PLY / 2 };
        let spare_lead = estimate - node.beta - self.params.futility * margin_depth / PLY;
        if spare_lead >= 0
            && !is_decided(node.beta)
            && (spare_lead >= self.params.futility_threatened || !self.is_threatened())
        {
            self.remember_eval(outlook);
            return Some((estimate + node.beta) / 2);
        }
        let hopeless = estimate + self.params.razor_base + self.params.razor_slope * node.depth / PLY < node.alpha;
        if hopeless && node.depth < 4 * PLY {
            return Some(self.probe_fours(outlook).unwrap_or(estimate));
        }
        None
    }

    /// Asks, at half depth, whether any other move comes near the table's.
    fn singularity(&mut self, node: Node, entry: Entry) -> Singularity {
        let trusted = entry.bound != Bound::Upper && entry.depth >= node.depth - 3 * PLY && !is_decided(entry.score);
        if node.depth < self.params.singular_depth
            || !trusted
            || entry.cell == Cell::NONE
            || self.position.ply() >= self.extension_limit
        {
            return Singularity::Unknown;
        }
        let beta = entry.score - self.params.singular_margin * node.depth / PLY;
        let kind = if node.kind == Kind::Cut { Kind::Cut } else { Kind::All };
        let rivals = Node { kind, depth: node.depth / 2, alpha: beta - 1, beta };
        let Finding::Own(_, best_rival) = self.search_moves(rivals, TableMove::Skip(entry.cell), false) else {
            unreachable!("the table does not answer a search that skips a move");
        };
        if best_rival < beta {
            Singularity::Alone
        } else if beta >= node.beta && !is_decided(node.beta) {
            Singularity::SeveralCut(beta)
        } else {
            Singularity::Unknown
        }
    }

    #[inline]
    pub(super) fn agenda(&self, node: Node) -> Agenda<'a> {
        // Unless every move is expected to fail, the first one's score decides what the others need.
        let first_may_wait = node.kind == Kind::All;
        Agenda::new(self.claims_at(node.depth - PLY), first_may_wait)
    }

    /// Searches the moves of the node that is `asked` about, in a window that narrows as they raise alpha.
    fn search_moves(&mut self, asked: Node, table_move: TableMove, improving: bool) -> Finding {
        let mut node = asked;
        let ply = self.position.ply();
        let (TableMove::Try(hint, _) | TableMove::Skip(hint)) = table_move;
        let cost = if self.position.faces_three() { self.params.defence_cost } else { PLY };
        let late_divisor = if improving { 256 } else { 512 };
        let most_moves = self.params.late_base + self.params.late_slope * (node.depth / 4).pow(2) / late_divisor;
        let most_surprise = self.params.surprise_base + self.params.surprise_slope * node.depth / PLY;
        let mut best_cell = Cell::NONE;
        let mut best = -INFINITE;
        let mut picker = Picker::new(self, hint, most_surprise, node.beta);
        let mut agenda = self.agenda(node);
        let skips_hint = matches!(table_move, TableMove::Skip(_));
        if skips_hint {
            picker.skip_hint(self);
        }
        let mut searched_any = false;
        loop {
            let list = |worker: &mut Self, agenda: &Agenda| {
                // A move that is put off may be the one that does not lose.
                let desperate = is_loss(best) && !agenda.has_put_off();
                if desperate || agenda.listed() < most_moves as usize { picker.next(worker, desperate) } else { None }
            };
            let Some(Turn { choice, number }) = agenda.next(self, list) else { break };
            // The table's score counts the hint, and may not know of a win that has just been found.
            let table_may_answer = searched_any && agenda.is_shared() && !skips_hint && !is_win(best);
            if table_may_answer && let Some(entry) = self.probe().filter(|entry| self.is_answered(asked, entry)) {
                picker.finish(self);
                return Finding::FromTable(entry.score);
            }
            searched_any = true;
            let extension = match table_move {
                TableMove::Try(cell, extension) if cell == choice.cell => extension,
                _ => 0,
            };
            let reduction = (number > 1).then(|| reduction(&self.params, node, choice, number));
            let score = self.search_move(choice.cell, Node { depth: node.depth - cost + extension, ..node }, reduction);
            best = best.max(score);
            if score > node.alpha {
                best_cell = choice.cell;
                node.alpha = score;
            }
            if self.stopped {
                break;
            }
            if score >= node.beta {
                self.remember_cut(choice.cell, node.depth, &picker);
                break;
            }
        }
        let plies_if_unlisted = picker.plies_if_unlisted;
        picker.finish(self);
        if let Some(plies) = plies_if_unlisted {
            best = best.max(-win_at(ply + usize::from(plies)));
        } else if !searched_any {
            best = 0;
        } else if is_loss(best) && self.shared.limits.proof && self.position.rule() == Rule::Renju {
            best = best.max(self.search_pass(node));
        }
        Finding::Own(best_cell, best)
    }

    /// Whether a table entry makes the search of `node` needless.
    #[inline]
    fn is_answered(&self, node: Node, entry: &Entry) -> bool {
        if entry.is_proof() {
            let quicker_win_wanted = is_win(node.alpha) && (0..node.beta).contains(&entry.score);
            let quicker_loss_feared = is_loss(node.beta) && (node.alpha + 1..0).contains(&entry.score);
            return entry.depth >= node.depth || !(quicker_win_wanted || quicker_loss_feared);
        }
        let fits_window = entry.settles(node.beta) && entry.settles(node.alpha + 1);
        fits_window && entry.depth >= node.depth && (node.kind != Kind::Principal || self.may_cut_principal(node))
    }

    /// Several threads would otherwise each search the principal variation. A ranking still does, as it shows its lines,
    /// and the table may have lost the rest of an old one.
    #[inline]
    fn may_cut_principal(&self, node: Node) -> bool {
        self.shared.claims.is_some() && node.depth > 0 && !self.shared.limits.ranks
    }

    /// Favours the move that cut in later orderings, at the cost of the first few that were tried before it.
    fn remember_cut(&mut self, cell: Cell, depth: Depth, picker: &Picker) {
        let own = self.position.to_move();
        self.plies[self.position.ply()].killer = cell;
        self.history.update(own, cell, depth, true);
        for index in 0..8 {
            let Some(failed) = picker.tried(index, self).filter(|&tried| tried != cell) else { break };
            self.history.update(own, failed, depth, false);
        }
    }

    /// Searches one move to `node.depth`: the first in full, and a later one, which has a reduction, only as
    /// far as it takes to show that it is no better.
    pub(super) fn search_move(&mut self, cell: Cell, node: Node, reduction: Option<Depth>) -> Score {
        self.make(cell);
        let _claim = self.claims_at(node.depth).and_then(|claims| claims.claim(self.position.key()));
        let (node, reduction) = self.favour_threats(node, reduction);
        let full = Node { kind: node.kind.child(), depth: node.depth, alpha: -node.beta, beta: -node.alpha };
        let score = match reduction {
            None => -self.search(full),
            Some(reduction) => {
                let scout = Node { kind: Kind::Cut, alpha: -node.alpha - 1, ..full };
                let mut score = -self.search(Node { depth: node.depth - reduction, ..scout });
                if score > node.alpha && reduction > 0 && node.depth > 0 && !is_win(score) {
                    let kind = if node.kind == Kind::Cut { Kind::All } else { Kind::Cut };
                    let is_narrow_lead = score < node.alpha + self.params.narrow_lead;
                    let kept_reduction = if is_narrow_lead { reduction.min(self.params.reduce_narrow_lead) } else { 0 };
                    score = -self.search(Node { kind, depth: node.depth - kept_reduction, ..scout });
                }
                if score > node.alpha && score < node.beta { -self.search(full) } else { score }
            }
        };
        self.position.unmake();
        score
    }

    /// In renju a proof must also beat a player who passes.
    fn search_pass(&mut self, node: Node) -> Score {
        if self.position.ply() > 0 && self.position.recent()[0] == Cell::NONE {
            return 0;
        }
        self.position.pass();
        let child = Node { kind: Kind::Cut, depth: node.depth - PLY, alpha: -node.beta, beta: -node.alpha };
        let score = -self.search(child);
        self.position.unmake();
        score.min(0)
    }
}

/// What to do with the table's move.
#[derive(Clone, Copy)]
enum TableMove {
    /// Search it first, with this extension.
    Try(Cell, Depth),
    Skip(Cell),
}

enum Finding {
    /// The best score, after its move if that raised alpha.
    Own(Cell, Score),
    /// The score of an entry that has come to answer the node, as when another thread finishes it first.
    FromTable(Score),
}

enum Singularity {
    Unknown,
    Alone,
    /// Another move beats beta too, by this score.
    SeveralCut(Score),
}

/// How much less deep a late or unlikely move is searched at first.
#[inline]
pub(super) fn reduction(params: &Params, node: Node, choice: Choice, number: usize) -> Depth {
    let ln = |n: i32| LN[n.clamp(0, 255) as usize];
    let surprise = Score::from(choice.surprise).min(2000);
    let rate = params.reduce_late * ln(number as i32) / 16 + params.reduce_surprise * surprise / LOGIT as Score;
    let by_kind = match node.kind {
        Kind::Principal => 0,
        Kind::All => params.reduce_off_pv,
        Kind::Cut => params.reduce_off_pv + params.reduce_cut,
    };
    let ln_depth = ln(node.depth / 4 + 4) - ln(4);
    let reduction = rate * ln_depth / 16 + params.reduce_base + by_kind;
    let most = (node.depth - PLY - 1).max(0);
    reduction.clamp(0, most)
}
