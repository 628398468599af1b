//! A guest over many questions: it is started when it is first needed, and again only when it must be.

use std::sync::atomic::AtomicBool;

use super::{
    conversation::{Conversation, Pace},
    fault::Fault,
    order::stones_in_order,
    process::Program,
};
use crate::rules::{Action, Point, State};

pub(crate) struct Guest {
    program: Program,
    conversation: Option<Conversation>,
    /// True until it has failed to answer `RESTART`.
    knows_restart: bool,
}

impl Guest {
    pub fn new(program: Program) -> Self {
        Self { program, conversation: None, knows_restart: true }
    }

    pub fn program(&self) -> &Program {
        &self.program
    }

    /// The protocol has no words for most steps of an opening rule, nor for a turn that follows only one's own stones.
    pub fn can_be_asked(state: &State) -> bool {
        let has_stones = |colour| !state.board().stones_of(colour).is_empty();
        !state.in_opening() && (has_stones(!state.to_move()) || !has_stones(state.to_move()))
    }

    /// Makes the next question the first of a game.
    pub fn new_game(&mut self) {
        if let Some(conversation) = &mut self.conversation {
            conversation.end_game();
        }
    }

    /// Its last `MESSAGE` line since this was last called.
    pub fn take_message(&mut self) -> String {
        self.conversation.as_mut().map(|conversation| std::mem::take(&mut conversation.message)).unwrap_or_default()
    }

    /// The guest's legal move in `state`. If it is called off it goes on thinking, and the same question gets its answer.
    pub fn ask(&mut self, state: &State, pace: Pace, stop: &AtomicBool) -> Result<Point, Fault> {
        let answer = self.converse(state, pace, stop);
        if !matches!(answer, Ok(_) | Err(Fault::Cancelled)) {
            self.conversation = None;
        }
        answer
    }

    fn converse(&mut self, state: &State, pace: Pace, stop: &AtomicBool) -> Result<Point, Fault> {
        let size = state.board().size();
        let stones = stones_in_order(state);
        self.conversation.take_if(|conversation| !conversation.is_about(size, state.rule()));
        match self.conversation.as_mut().map(|conversation| conversation.prepare(&stones, self.knows_restart, stop)) {
            Some(Err(Fault::Cancelled)) => return Err(Fault::Cancelled),
            // It does not know `RESTART`, or will not stop thinking.
            Some(Err(_)) => {
                if self.conversation.take().is_some_and(|ended| ended.is_restarting()) {
                    self.knows_restart = false;
                }
            }
            Some(Ok(())) | None => {}
        }
        let conversation = match &mut self.conversation {
            Some(conversation) => conversation,
            none => none.insert(Conversation::start(&self.program, size, state.rule())?),
        };
        conversation.prepare(&stones, self.knows_restart, stop)?;
        let point = conversation.ask(stones, pace, stop)?;
        state.check(Action::Place(point)).map_err(|refusal| Fault::Illegal(point, refusal))?;
        Ok(point)
    }
}
