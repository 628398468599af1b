//! A slider that shows its value. egui's own misses a tap whose press and release come in one frame.

use std::ops::RangeInclusive;

use egui::{
    Align2, EventFilter, FontId, Key, Rangef, Rect, Response, Sense, Ui, WidgetInfo,
    accesskit::{Action, ActionData},
    lerp, pos2, remap_clamp, vec2,
};

use crate::screens::theme::{GAP, Palette, SMALL};

const HANDLE_RADIUS: f32 = 8.0;
const RAIL_HEIGHT: f32 = 5.0;

/// It fills the width, and gives back a new value if the player picks one. `label` is what a screen reader calls it.
pub(in crate::screens) fn slider(
    ui: &mut Ui,
    label: &str,
    value: usize,
    range: RangeInclusive<usize>,
    step: usize,
    shown: impl Fn(usize) -> String,
) -> Option<usize> {
    let (least, most) = range.into_inner();
    let palette = Palette::of(ui);
    let font = FontId::proportional(SMALL);
    // The rail keeps its length whatever the value.
    let widest_value = ui.painter().layout_no_wrap(shown(most), font.clone(), palette.text).size().x;
    let (id, whole) = ui.allocate_space(vec2(ui.available_width(), ui.spacing().interact_size.y));
    let track = whole.with_max_x(whole.right() - widest_value - GAP);
    let travel = track.x_range().shrink(HANDLE_RADIUS);
    let response = ui.interact(track, id, if least < most { Sense::click_and_drag() } else { Sense::hover() });

    let wanted = match response.interact_pointer_pos() {
        Some(pointer) => {
            let steps = remap_clamp(pointer.x, travel, 0.0..=(most - least) as f32 / step as f32);
            least + steps.round() as usize * step
        }
        None => after_keys(ui, &response, value, step),
    };
    let chosen = wanted.clamp(least, most);

    response.widget_info(|| WidgetInfo::slider(least < most, chosen as f64, label));
    ui.ctx().accesskit_node_builder(id, |node| {
        node.set_min_numeric_value(least as f64);
        node.set_max_numeric_value(most as f64);
        node.set_numeric_value_step(step as f64);
        for action in [Action::SetValue, Action::Increment, Action::Decrement] {
            node.add_action(action);
        }
    });
    paint(ui, &response, travel, (chosen - least) as f32 / (most - least).max(1) as f32);
    ui.painter().text(whole.right_center(), Align2::RIGHT_CENTER, shown(chosen), font, palette.text);
    (chosen != value).then_some(chosen)
}

/// What the arrow keys and a screen reader make of the value.
fn after_keys(ui: &Ui, response: &Response, value: usize, step: usize) -> usize {
    let has_focus = response.has_focus();
    let keeps_arrows = EventFilter { horizontal_arrows: true, ..EventFilter::default() };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, keeps_arrows));
    ui.input(|input| {
        let mut requests = input.accesskit_action_requests(response.id, Action::SetValue);
        if let Some(ActionData::NumericValue(wanted)) = requests.next().and_then(|request| request.data.as_ref()) {
            return *wanted as usize;
        }
        let distance = |key, action| {
            let presses = if has_focus { input.num_presses(key) } else { 0 };
            step * (presses + input.num_accesskit_action_requests(response.id, action))
        };
        let raised = value + distance(Key::ArrowRight, Action::Increment);
        raised.saturating_sub(distance(Key::ArrowLeft, Action::Decrement))
    })
}

fn paint(ui: &Ui, response: &Response, travel: Rangef, share: f32) {
    let palette = Palette::of(ui);
    let colour = if response.sense.interactive() { palette.accent } else { palette.disabled };
    let handle = pos2(lerp(travel, share), response.rect.center().y);
    let rail = Rect::from_center_size(response.rect.center(), vec2(response.rect.width(), RAIL_HEIGHT));
    let painter = ui.painter();
    painter.rect_filled(rail, 3, palette.hover);
    painter.rect_filled(rail.with_max_x(handle.x), 3, colour);
    painter.circle_filled(handle, if response.hovered() { HANDLE_RADIUS + 1.0 } else { HANDLE_RADIUS }, colour);
}
