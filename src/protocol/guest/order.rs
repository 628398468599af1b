//! The order in which a guest is told the stones.

use crate::{
    protocol::syntax::Stone,
    rules::{Colour, Point, State},
};

/// As near to the order of play as can be. The protocol has no colours and no pass, so engines take the first stone to
/// be Black's, and some take the side to move from the last.
pub(super) fn stones_in_order(state: &State) -> Vec<Stone> {
    let colour_at = |point: Point| state.board().get(point);
    let mut order = set_up_in_turn(state);
    order.extend(state.moves());
    if let Some(first_black) = order.iter().position(|&point| colour_at(point) == Some(Colour::Black)) {
        order[..=first_black].rotate_right(1);
    }
    if let Some(opponents_last) = order.iter().rposition(|&point| colour_at(point) != Some(state.to_move())) {
        order[opponents_last..].rotate_left(1);
    }
    order.into_iter().map(|point| Stone { point, own: colour_at(point) == Some(state.to_move()) }).collect()
}

fn set_up_in_turn(state: &State) -> Vec<Point> {
    let [black, white] = Colour::BOTH.map(|colour| {
        let mut stones = state.board().stones_of(colour);
        stones.retain(|point| !state.moves().contains(point));
        stones
    });
    let mut order = Vec::new();
    for index in 0..black.len().max(white.len()) {
        order.extend(black.get(index));
        order.extend(white.get(index));
    }
    order
}
