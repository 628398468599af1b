//! A review at a glance: how well each side played, and where the game turned.

use super::{Grade, Reviewed, Sight};
use crate::{
    records::Record,
    rules::{ByColour, Colour},
};

/// Below this chance, a player is losing.
const LOSING: f32 = 0.2;
const HOPELESS: f32 = 0.02;

/// The step that decided a game, as its place in the review.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Turn {
    /// The loser never recovered from this.
    LosingMove(usize),
    /// The game was not lost on the board, and this was its greatest swing.
    Swing(usize),
    /// This colour lost with no one move to blame.
    Gradual(Colour),
    None,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Summary {
    /// Of each player's steps, the grades of those that have one.
    grades: ByColour<Vec<Grade>>,
    /// What each step counts towards accuracy. Those in a lost game are left out.
    marks: ByColour<Vec<usize>>,
    /// Some moves were made when the game was lost anyway.
    pub has_ungraded: bool,
    pub turn: Turn,
    /// If a beginner could not see why the game was lost, the place of a plain mistake that the loser went on to make.
    pub plainer: Option<usize>,
}

impl Summary {
    pub fn of(record: &Record, review: &[Reviewed]) -> Self {
        let graded = |player: Colour| review.iter().filter(move |entry| entry.player == player && entry.is_graded());
        let grades = ByColour::from_fn(|player| graded(player).map(Reviewed::grade).collect());
        let marks = ByColour::from_fn(|player| {
            graded(player).filter(|entry| !entry.was_lost()).filter_map(|entry| entry.grade().marks()).collect()
        });
        let turn = match loser(record, review) {
            Some(loser) => losing_move(review, loser).map_or(Turn::Gradual(loser), Turn::LosingMove),
            None => {
                let errors = review.iter().enumerate().filter(|(_, entry)| entry.grade().is_error());
                let worst = errors.max_by(|(_, a), (_, b)| a.loss().total_cmp(&b.loss()));
                worst.map_or(Turn::None, |(index, _)| Turn::Swing(index))
            }
        };
        let plainer = match turn {
            Turn::LosingMove(index) => {
                plain_mistake(review, review[index].player, index).filter(|&plain| plain != index)
            }
            Turn::Gradual(loser) => plain_mistake(review, loser, 0),
            Turn::Swing(_) | Turn::None => None,
        };
        Self {
            grades,
            marks,
            has_ungraded: review.iter().any(|entry| entry.grade() == Grade::AlreadyLost),
            turn,
            plainer,
        }
    }

    /// The place of the step that is most worth a look.
    pub fn focus(&self) -> Option<usize> {
        self.turn.index().or(self.plainer)
    }

    pub fn count(&self, player: Colour, grade: Grade) -> usize {
        self.grades[player].iter().filter(|&&each| each == grade).count()
    }

    /// In percent. `None` for a player with no graded move.
    pub fn accuracy(&self, player: Colour) -> Option<usize> {
        let marks = &self.marks[player];
        marks.iter().sum::<usize>().checked_div(marks.len())
    }
}

impl Turn {
    pub fn index(self) -> Option<usize> {
        match self {
            Self::LosingMove(index) | Self::Swing(index) => Some(index),
            Self::Gradual(_) | Self::None => None,
        }
    }
}

/// The side that has lost on the board: it stands lost at the end, and no recorded result says otherwise.
fn loser(record: &Record, review: &[Reviewed]) -> Option<Colour> {
    let last = review.last()?;
    let black_chance = last.black_chance();
    let behind = if black_chance < 0.5 { Colour::Black } else { Colour::White };
    let chance = black_chance.min(1.0 - black_chance);
    // The result is that of the main line, and says nothing of a variation.
    let is_main_line = record.path(record.end()).contains(&last.node);
    let has_lost = match record.details.result.as_ref().filter(|_| is_main_line) {
        Some(result) => result.winner == Some(!behind) && chance < LOSING,
        None => chance == 0.0 || (chance < 0.05 && review.len() > 4),
    };
    has_lost.then_some(behind)
}

/// The loser's last error since they last stood well, unless it was made in a position that was as good as lost.
fn losing_move(review: &[Reviewed], loser: Colour) -> Option<usize> {
    let own = || review.iter().enumerate().filter(|(_, entry)| entry.player == loser && entry.is_graded());
    let last_well = own().rfind(|(_, entry)| entry.chance() > 0.5).map(|(index, _)| index);
    let since = || own().filter(|&(index, _)| Some(index) > last_well);
    // What gave up the most is the better lesson, but only if the winner gave no chance back afterwards.
    let costly = since().rfind(|(_, entry)| entry.grade().is_error() && entry.loss() > Grade::GOOD_LOSS);
    let last_error = || since().rfind(|(_, entry)| entry.grade().is_error() && !entry.was_lost());
    let fatal_slip = || since().rfind(|(_, entry)| entry.loss() > Grade::GOOD_LOSS && entry.chance() < HOPELESS);
    costly.or_else(last_error).or_else(fatal_slip).map(|(index, _)| index)
}

fn plain_mistake(review: &[Reviewed], player: Colour, from: usize) -> Option<usize> {
    let is_plain = |entry: &Reviewed| entry.judgement().is_some_and(|judgement| judgement.is_within(Sight::BEGINNER));
    (from..review.len()).find(|&index| review[index].player == player && is_plain(&review[index]))
}
