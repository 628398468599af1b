//! What the engine says while it thinks. A failed write is noticed when the reply is sent.

use std::{io::Write, time::Duration};

use crate::{
    engine::{Analysis, score},
    protocol::syntax::coordinates,
    rules::Point,
};

/// Iterations that end sooner pass too quickly to be worth a line.
const QUIET_TIME: Duration = Duration::from_millis(200);
const MOST_LINES_TOLD: usize = 32;

pub(super) struct Reporter<'a, W> {
    pub output: &'a mut W,
    pub size: u8,
    pub is_yixin_board: bool,
}

impl<W: Write> Reporter<'_, W> {
    pub fn so_far(&mut self, analysis: &Analysis) {
        if analysis.elapsed >= QUIET_TIME {
            self.report(analysis);
        }
    }

    pub fn report(&mut self, analysis: &Analysis) {
        let mut lines = self.messages(analysis);
        if self.is_yixin_board {
            lines.extend(self.marks(analysis));
        }
        for line in lines {
            writeln!(self.output, "{line}").ok();
        }
        self.output.flush().ok();
    }

    fn messages(&self, analysis: &Analysis) -> Vec<String> {
        let Analysis { depth, nodes, elapsed, lines, .. } = analysis;
        let most = if self.is_yixin_board { MOST_LINES_TOLD } else { usize::MAX };
        let mut messages = Vec::new();
        for (index, line) in lines.iter().take(most).enumerate() {
            let rank = if lines.len() > 1 { format!("({}) ", index + 1) } else { String::new() };
            let moves: Vec<String> = line.moves.iter().map(|&point| self.as_the_host_sees(point).to_string()).collect();
            let moves = moves.join(" ");
            let score = score::describe(line.score);
            let ms = elapsed.as_millis();
            messages.push(format!("MESSAGE {rank}depth {depth} score {score} nodes {nodes} ms {ms} line {moves}"));
        }
        messages
    }

    fn as_the_host_sees(&self, point: Point) -> Point {
        let (x, y) = point.to_top(self.size);
        Point::from_top(y, x, self.size).filter(|_| self.is_yixin_board).unwrap_or(point)
    }

    /// What Yixin-Board draws on its board: the best move, each line's chance, and the moves that lose.
    fn marks(&self, analysis: &Analysis) -> Vec<String> {
        let Some(best) = analysis.lines.first() else { return Vec::new() };
        let listed =
            |moves: &[Point]| moves.iter().map(|&point| coordinates(point, self.size)).collect::<Vec<_>>().join(" ");
        let mut marks = vec![
            format!("MESSAGE REALTIME BEST {}", listed(&best.moves[..1])),
            format!("MESSAGE REALTIME VAL {}", best.score),
            format!("MESSAGE REALTIME PV {}", listed(&best.moves)),
        ];
        for (index, line) in analysis.lines.iter().enumerate() {
            marks.extend([
                format!("INFO PV {index}"),
                format!("INFO NUMPV {}", analysis.lines.len()),
                format!("INFO DEPTH {}", analysis.depth),
                format!("INFO EVAL {}", score::describe(line.score)),
                format!("INFO WINRATE {:.3}", score::win_chance(line.score)),
                format!("INFO BESTLINE {}", listed(&line.moves)),
                "INFO PV DONE".into(),
            ]);
            if score::is_loss(line.score) {
                marks.push(format!("MESSAGE REALTIME LOSE {}", listed(&line.moves[..1])));
            }
        }
        marks
    }
}
