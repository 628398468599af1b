//! One game after another of the teacher against itself. A table stops at each position that it needs evaluated, so
//! that a thousand tables can ask at once.

use super::{
    Answer,
    tree::{Halving, Node, seen_by},
    words::{write_labels, write_question},
};
use crate::{
    engine::{
        Problem,
        grid::{Cell, CellSet},
        position::Position,
    },
    rules::Point,
    training::{
        PlayedGame,
        labels::{Judgement, with_hindsight},
    },
};

/// The share of the moves that are sampled, not chosen.
const EXPLORING: f32 = 0.25;
/// A game starts within this many moves of where its model's search began.
const MOST_BORROWED_MOVES: usize = 6;
/// The share of the games that start as people's do, in the middle of the board, whether or not that is even.
const FROM_THE_CENTRE: f32 = 0.1;
/// A game with this many stones is called drawn once it is even.
const LONG_GAME: usize = 120;
const EVEN: std::ops::Range<f32> = 0.4..0.6;

/// A searched move, which becomes a lesson when the game ends.
struct Turn {
    question: Vec<u32>,
    policy: Vec<(Cell, f32)>,
    judgement: Judgement,
}

pub(crate) struct Table<'a> {
    /// Games whose openings are borrowed. Never empty.
    models: &'a [PlayedGame],
    rng: fastrand::Rng,
    /// The position that the next question is about.
    position: Position,
    root_ply: usize,
    /// `None` while the question is about the root itself.
    search: Option<(Node, Halving)>,
    /// The edges from the root to the position.
    path: Vec<usize>,
    candidates: CellSet,
    turns: Vec<Turn>,
}

impl<'a> Table<'a> {
    /// `None` if the models have no opening that leaves anything to decide.
    pub fn new(models: &'a [PlayedGame], seed: u64) -> Option<Self> {
        let mut rng = fastrand::Rng::with_seed(seed);
        let position = (0..1000).find_map(|_| opening(models, &mut rng))?;
        Some(Self {
            models,
            rng,
            root_ply: position.ply(),
            candidates: position.legal_candidates(),
            position,
            search: None,
            path: Vec::new(),
            turns: Vec::new(),
        })
    }

    pub fn ask(&self, questions: &mut Vec<u32>) {
        write_question(&self.position, &self.candidates, questions);
    }

    /// Takes the answer, and goes on to the next question. A game that ends on the way adds to `lessons`.
    pub fn hear(&mut self, answer: Answer, lessons: &mut Vec<u32>) {
        let node = Node::new(self.position.to_move(), &self.candidates, answer);
        if self.search.is_some() {
            self.back_up(node.first_impression(), Some(node));
        } else {
            self.start_search(node);
        }
        while let Some((root, halving)) = &mut self.search {
            let Some(first) = halving.next_visit(root) else {
                self.play_move(lessons);
                continue;
            };
            match descend(root, first, &mut self.position, &mut self.path) {
                Some(result) => self.back_up(result, None),
                None => break,
            }
        }
        self.candidates = self.position.legal_candidates();
    }

    fn start_search(&mut self, root: Node) {
        let explores = self.rng.f32() < EXPLORING;
        let halving = Halving::new(&root, explores.then_some(&mut self.rng));
        self.search = Some((root, halving));
    }

    /// Hangs `leaf` at the end of the path, tells every move on the way, and returns to the root.
    fn back_up(&mut self, expectation: f32, leaf: Option<Node>) {
        let mut next = self.search.as_mut().map(|(root, _)| root);
        for index in self.path.drain(..) {
            let Some(node) = next else { break };
            let edge = &mut node.edges[index];
            edge.record(expectation);
            if edge.child.is_none() {
                edge.child = leaf.map(Box::new);
                break;
            }
            next = edge.child.as_deref_mut();
        }
        while self.position.ply() > self.root_ply {
            self.position.unmake();
        }
    }

    fn play_move(&mut self, lessons: &mut Vec<u32>) {
        let Some((mut root, mut halving)) = self.search.take() else { return };
        let chosen = halving.winner(&root);
        let policy = root.improved_policy();
        let expectation = root.weighted_mean(&policy);
        let mover = self.position.to_move();
        let played_best = policy.iter().all(|&share| share <= policy[chosen]);
        let mut question = Vec::new();
        write_question(&self.position, &self.position.legal_candidates(), &mut question);
        self.turns.push(Turn {
            question,
            policy: root.edges.iter().map(|edge| edge.cell).zip(policy).collect(),
            judgement: Judgement { mover, expectation: Some(seen_by(mover, expectation)), played_best },
        });

        self.position.make(root.edges[chosen].cell);
        let stones = usize::from(self.position.size()).pow(2) - self.position.vacancies();
        let called_drawn = (stones >= LONG_GAME && EVEN.contains(&expectation)).then_some(0.5);
        let result = settle(&mut self.position).or(called_drawn);
        self.root_ply = self.position.ply();
        if let Some(result) = result {
            self.end_game(result, lessons);
        } else if let Some(child) = root.edges[chosen].child.take() {
            self.start_search(*child);
        }
    }

    fn end_game(&mut self, result: f32, lessons: &mut Vec<u32>) {
        let judgements: Vec<Judgement> = self.turns.iter().map(|turn| turn.judgement).collect();
        for (turn, expectation) in self.turns.drain(..).zip(with_hindsight(&judgements, result)) {
            lessons.extend(turn.question);
            write_labels(self.position.size(), &turn.policy, expectation, (result == 0.5).into(), lessons);
        }
        self.position = loop {
            if let Some(position) = opening(self.models, &mut self.rng) {
                break position;
            }
        };
        self.root_ply = self.position.ply();
    }
}

/// Follows the tree from its edge `first` to a position that is new, or to Black's result in one that is decided.
fn descend(root: &Node, first: usize, position: &mut Position, path: &mut Vec<usize>) -> Option<f32> {
    let mut node = root;
    let mut index = first;
    loop {
        let edge = &node.edges[index];
        path.push(index);
        position.make(edge.cell);
        if let Some(result) = settle(position) {
            return Some(result);
        }
        node = edge.child.as_deref()?;
        index = node.most_neglected();
    }
}

/// Plays any forced blocks. Gives Black's result if that leaves nothing to decide.
fn settle(position: &mut Position) -> Option<f32> {
    loop {
        if let Some(score) = position.verdict() {
            return Some(seen_by(position.to_move(), 0.5 + 0.5 * score.signum() as f32));
        }
        match position.evident_move() {
            Some(block) => position.make(block),
            None => break,
        }
    }
    position.legal_candidates().is_empty().then(|| seen_by(position.to_move(), 0.0))
}

/// The start of a game under the rule of a random model, unless that start decides it.
fn opening(models: &[PlayedGame], rng: &mut fastrand::Rng) -> Option<Position> {
    let model = rng.choice(models)?;
    let problem = if rng.f32() < FROM_THE_CENTRE { central_stones(model, rng) } else { first_moves(model, rng) }?;
    let mut position = Position::new(&problem);
    settle(&mut position).is_none().then_some(position)
}

fn first_moves(model: &PlayedGame, rng: &mut fastrand::Rng) -> Option<Problem> {
    let first_searched = model.moves.iter().position(|played| played.best.is_some())?;
    let (problem, _) = model.positions().nth(first_searched + rng.usize(..=MOST_BORROWED_MOVES))?;
    Some(problem)
}

/// Up to five stones, each within a wider square than the one before, as renju's opening rules have them.
fn central_stones(model: &PlayedGame, rng: &mut fastrand::Rng) -> Option<Problem> {
    let (mut problem, _) = model.positions().next()?;
    let middle = i32::from(model.size / 2);
    for reach in [0, 1, 2, 3, 3].into_iter().take(rng.usize(1..=5)) {
        let point = Point::new(middle + rng.i32(-reach..=reach), middle + rng.i32(-reach..=reach))?;
        if problem.board.is_vacant(point) {
            problem.play(point);
        }
    }
    Some(problem)
}
