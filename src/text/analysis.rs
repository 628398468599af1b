//! What an analysis has found, and how hard it has looked.

use super::{Text, percent_of_score, tr};
use crate::{
    engine::{Line, score::moves_left},
    library::Value,
    rules::Colour,
};

/// So many moves of the best line are named.
const MOST_MOVES_NAMED: usize = 4;

impl Text {
    /// The best line of an analysis, in few words.
    pub fn best_line(&self, Line { score, moves }: &Line, mover: Colour) -> String {
        let line = self.points(&moves[..moves.len().min(MOST_MOVES_NAMED)]);
        match moves_left(*score) {
            Some(moves) => {
                let winner = self.colour_word(if *score > 0 { mover } else { !mover });
                tr!(self, "best-line.proof", winner, moves, line)
            }
            None => {
                let percent = percent_of_score(*score);
                tr!(self, "best-line", colour = self.colour_word(mover), percent, line)
            }
        }
    }

    /// What an earlier analysis found.
    pub fn remembered(&self, value: &Value, mover: Colour) -> String {
        let finding = self.best_line(&Line { score: value.score, moves: value.line.clone() }, mover);
        match moves_left(value.score) {
            Some(_) => tr!(self, "remembered.proof", finding),
            None => tr!(self, "remembered", depth = value.depth, finding),
        }
    }

    /// The depth and the speed of a search. One that was over at once has no speed.
    pub fn search_effort(&self, depth: u32, nodes_a_second: Option<u64>) -> String {
        let depth = tr!(self, "analysis-effort", depth);
        let unit: u64 = tr!(self, "analysis-effort.unit").parse().unwrap_or(1);
        match nodes_a_second.filter(|&speed| speed >= unit) {
            Some(speed) => format!("{depth}  ·  {}", tr!(self, "analysis-effort.speed", speed = speed / unit)),
            None => depth,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::Language;

    #[test]
    fn a_speed_is_counted_in_the_unit_of_the_language_and_is_never_zero() {
        let chinese = Text::of(Language::CHINESE);
        assert_eq!(
            Text::of(Language::ENGLISH).search_effort(9, Some(640_500)),
            "Depth 9  ·  640 thousand positions a second"
        );
        assert_eq!(chinese.search_effort(9, Some(640_500)), "深度 9  ·  每秒 64 万个局面");
        assert_eq!(chinese.search_effort(1, Some(900)), "深度 1");
        assert_eq!(chinese.search_effort(1, None), "深度 1");
    }
}
