//! A guest as a live analyst, in the dialect of Yixin-Board.
//!
//! It has a process of its own, since the greeting and the settings of an analysis would change how a guest plays.

use std::{
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    thread,
    time::{Duration, Instant},
};

use super::{
    conversation::{SETTLE, TIME_TO_BREAK_OFF, TIME_TO_START},
    fault::Fault,
    order::stones_in_order,
    process::{Process, Program},
    reported_lines::ReportedLines,
};
use crate::{
    engine::{Analysis, Inquiry},
    protocol::syntax::{coordinates, first_word, numbers, rule_code},
    rules::{Point, Rule, State},
};

/// An engine that has started, and does not answer the greeting within this time, does not know it.
const TIME_TO_GREET: Duration = Duration::from_secs(2);
/// One that has reported no line by then is asked for its move instead.
pub(super) const TIME_TO_FIRST_LINE: Duration = Duration::from_secs(10);
/// After so many such silences, with no line between them, it is taken to have no lines at all.
const MOST_SILENCES: u32 = 3;
const REPORT_EVERY: Duration = Duration::from_millis(100);
/// The host ends the search itself, since an engine that is told the time keeps some of it back.
const ENDLESS_MILLISECONDS: u32 = 2_000_000_000;

#[derive(Debug)]
pub(crate) enum GuestOpinion {
    Lines(Analysis),
    /// It has moved without a search, as engines do when the move is forced.
    Move(Point),
    /// It can only be asked for a move.
    OffersNoLines,
}

pub(crate) struct GuestAnalyst {
    program: Program,
    running: Option<Running>,
    /// True until it has shown that it does not know the dialect, or has been silent too often.
    offers_lines: bool,
    /// Since its last line.
    silences: u32,
    pub(super) time_to_first_line: Duration,
}

struct Running {
    process: Process,
    size: u8,
    rule: Rule,
    /// The threads and megabytes that it was last told. Being told again would cost it its hash table.
    resources: Option<[usize; 2]>,
}

impl GuestAnalyst {
    pub fn new(program: Program) -> Self {
        Self { program, running: None, offers_lines: true, silences: 0, time_to_first_line: TIME_TO_FIRST_LINE }
    }

    pub fn program(&self) -> &Program {
        &self.program
    }

    /// `state` is the inquiry's position, with the order of its stones. Lines also go to `report` as they come.
    pub fn analyse(
        &mut self,
        state: &State,
        inquiry: &Inquiry,
        stop: &AtomicBool,
        report: &mut dyn FnMut(&Analysis),
    ) -> Result<GuestOpinion, Fault> {
        if stop.load(Relaxed) {
            return Err(Fault::Cancelled);
        }
        if inquiry.distinct_moves().is_empty() {
            return Ok(GuestOpinion::Lines(Analysis::default()));
        }
        let size = state.board().size();
        let mut running = self.running.take().filter(|running| running.size == size && running.rule == state.rule());
        if running.is_none() && self.offers_lines {
            running = Running::start(&self.program, size, state.rule())?;
        }
        let Some(mut running) = running else {
            self.offers_lines = false;
            return Ok(GuestOpinion::OffersNoLines);
        };
        running.send_question(state, inquiry);
        let Some(opinion) = running.listen(inquiry, self.time_to_first_line, stop, report)? else {
            self.silences += 1;
            self.offers_lines = self.silences < MOST_SILENCES;
            return Ok(GuestOpinion::OffersNoLines);
        };
        match opinion {
            GuestOpinion::Lines(_) => self.silences = 0,
            GuestOpinion::Move(_) => {}
            GuestOpinion::OffersNoLines => self.offers_lines = false,
        }
        if self.offers_lines {
            self.running = Some(running);
        }
        Ok(opinion)
    }
}

impl Running {
    /// `None` if the engine does not speak the dialect. It is not called off, or stepping through a game would start
    /// the engine again at every move.
    fn start(program: &Program, size: u8, rule: Rule) -> Result<Option<Self>, Fault> {
        let process = Process::start(program).map_err(Fault::Start)?;
        let running = Self { process, size, rule, resources: None };
        running.process.send(&format!("START {size}"));
        running.wait_for(TIME_TO_START, |line| line.eq_ignore_ascii_case("OK"))?;
        running.process.send("YXSHOWINFO");
        if running.wait_for(TIME_TO_GREET, |line| line.to_ascii_uppercase().starts_with("MESSAGE INFO")).is_err() {
            return Ok(None);
        }
        running.process.send(&format!("INFO rule {}", rule_code(rule)));
        running.process.send("INFO timeout_match 0");
        running.process.send(&format!("INFO timeout_turn {ENDLESS_MILLISECONDS}"));
        running.process.send("INFO show_detail 2");
        Ok(Some(running))
    }

    fn send_question(&mut self, state: &State, inquiry: &Inquiry) {
        let threads = inquiry.allowance.thread_count();
        let megabytes = inquiry.allowance.megabytes;
        if self.resources.replace([threads, megabytes]) != Some([threads, megabytes]) {
            self.process.send(&format!("INFO thread_num {threads}"));
            self.process.send(&format!("INFO hash_size {}", megabytes * 1024));
        }
        self.process.send(&format!("INFO time_left {ENDLESS_MILLISECONDS}"));
        if let Some(nodes) = inquiry.allowance.nodes {
            self.process.send(&format!("INFO max_node {nodes}"));
        }
        self.process.send("YXBOARD");
        for stone in stones_in_order(state) {
            self.process.send(&stone.line(self.size));
        }
        self.process.send("DONE");

        let allowed = inquiry.distinct_moves();
        self.process.send("YXBLOCKRESET");
        self.process.send("YXBLOCK");
        for point in state.board().vacant().filter(|point| !allowed.contains(point)) {
            self.process.send(&coordinates(point, self.size));
        }
        self.process.send("DONE");
        self.process.send(&format!("YXNBEST {}", inquiry.lines.min(allowed.len())));
    }

    /// Reads up to the move that ends every search, so that nothing of it is taken for part of the next. `None` if the
    /// engine has reported no line in time.
    fn listen(
        &self,
        inquiry: &Inquiry,
        time_to_first_line: Duration,
        stop: &AtomicBool,
        report: &mut dyn FnMut(&Analysis),
    ) -> Result<Option<GuestOpinion>, Fault> {
        let started = Instant::now();
        let mut lines = ReportedLines::new(inquiry);
        let mut stopped: Option<Instant> = None;
        let mut reported: Option<Instant> = None;
        let mut has_news = false;
        let so_far = |lines: &ReportedLines| Analysis { elapsed: started.elapsed(), ..lines.analysis() };
        let [x, y] = loop {
            let is_mute = lines.is_empty() && started.elapsed() >= time_to_first_line;
            let is_time_up = inquiry.allowance.time.is_some_and(|time| started.elapsed() >= time);
            if stopped.is_none() && (is_mute || is_time_up || stop.load(Relaxed)) {
                self.process.send("YXSTOP");
                stopped = Some(Instant::now());
            }
            if is_mute {
                return Ok(None);
            }
            if stopped.is_some_and(|stopped| stopped.elapsed() >= TIME_TO_BREAK_OFF) {
                return Err(Fault::Silent);
            }
            if has_news && reported.is_none_or(|reported| reported.elapsed() >= REPORT_EVERY) {
                report(&so_far(&lines));
                reported = Some(Instant::now());
                has_news = false;
            }
            let Some(line) = self.process.next_line()? else { continue };
            if let Some(answer) = numbers(&line) {
                break answer;
            }
            let (word, rest) = first_word(&line);
            match word.as_str() {
                "INFO" => has_news |= lines.read(rest),
                "UNKNOWN" => return Ok(Some(GuestOpinion::OffersNoLines)),
                "ERROR" => return Err(Fault::rubbish(&line)),
                _ => {}
            }
        };
        thread::sleep(SETTLE);
        if !lines.is_empty() {
            return Ok(Some(GuestOpinion::Lines(so_far(&lines))));
        }
        let point = Point::from_top(x, y, self.size).filter(|&point| inquiry.problem.is_legal(point));
        let point = point.ok_or_else(|| Fault::Rubbish(format!("{x},{y}")))?;
        Ok(Some(GuestOpinion::Move(point)))
    }

    fn wait_for(&self, time: Duration, is_awaited: impl Fn(&str) -> bool) -> Result<(), Fault> {
        let started = Instant::now();
        while started.elapsed() < time {
            let Some(line) = self.process.next_line()? else { continue };
            if is_awaited(&line) {
                return Ok(());
            }
            if ["ERROR", "UNKNOWN"].iter().any(|word| line.to_ascii_uppercase().starts_with(word)) {
                return Err(Fault::rubbish(&line));
            }
        }
        Err(Fault::Silent)
    }
}
