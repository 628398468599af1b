//! The page for the rule, the board, the opening rule and the clock.

use egui::Ui;

use crate::{
    app::{GameChoices, NewGameForm},
    rules::{Board, Opening, Rule, TimeControl},
    screens::{
        theme::TARGET,
        widgets::{drop_down, field, note, segments},
    },
    text::{Text, board_size, tr},
};

const PRESETS: [(&str, Rule, Opening); 3] = [
    ("preset-casual", Rule::Freestyle, Opening::Free),
    ("preset-gomoku", Rule::Standard, Opening::Swap2),
    ("preset-renju", Rule::Renju, Opening::Taraguchi10),
];
const ABOUT_HEIGHT: f32 = 40.0;

pub(super) fn show(ui: &mut Ui, text: &Text, form: &mut NewGameForm) {
    if !form.plays_on() {
        presets(ui, &mut form.choices, text);
        rules(ui, &mut form.choices, text);
    }
    let openings = form.openings_to_play_on();
    if openings.len() > 1 {
        let label = tr!(text, "opening");
        let present = form.game().setup().opening;
        if let Some(opening) =
            field(ui, &label, |ui| drop_down(ui, &label, present, openings, |each| text.opening(each)))
        {
            form.play_on_under(opening);
        }
    }
    field(ui, &tr!(text, "clock"), |ui| clock(ui, &mut form.choices.time_control, text));
}

fn presets(ui: &mut Ui, choices: &mut GameChoices, text: &Text) {
    let presets = PRESETS.map(|(key, rule, opening)| ((rule, opening), tr!(text, key)));
    if let Some((rule, opening)) = segments(ui, (choices.rule, choices.opening), presets) {
        *choices = GameChoices { rule, opening, size: 15, ..*choices };
    }
    let opening = choices.game().setup().opening;
    let about_rule = tr!(text, &format!("rule-{}.about", choices.rule));
    let about_opening =
        if opening == Opening::Free { String::new() } else { tr!(text, &format!("opening-{opening}.about")) };
    // Two lines' room, so that the controls below stay where they are.
    ui.scope(|ui| {
        ui.set_min_height(ABOUT_HEIGHT);
        note(ui, format!("{about_rule} {about_opening}"));
    });
}

fn rules(ui: &mut Ui, choices: &mut GameChoices, text: &Text) {
    let rules = Rule::OFFERED.map(|rule| (rule, text.rule(rule)));
    if let Some(rule) = field(ui, &tr!(text, "rule"), |ui| segments(ui, choices.rule, rules)) {
        choices.rule = rule;
    }
    let label = tr!(text, "board");
    if let Some(size) = field(ui, &label, |ui| ui.horizontal(|ui| choose_size(ui, &label, choices.size)).inner) {
        choices.size = size;
    }
    let label = tr!(text, "opening");
    field(ui, &label, |ui| {
        if choices.size < Opening::MIN_SIZE {
            note(ui, tr!(text, "opening-needs-room", size = Opening::MIN_SIZE));
        } else if let Some(opening) = drop_down(ui, &label, choices.opening, Opening::ALL, |each| text.opening(each)) {
            choices.opening = opening;
        }
    });
}

fn choose_size(ui: &mut Ui, label: &str, size: u8) -> Option<u8> {
    let room = egui::vec2(ui.available_width() - 110.0, TARGET);
    let usual = [15, 19, 20, 25].map(|size| (size, size.to_string()));
    let from_usual = ui.allocate_ui(room, |ui| segments(ui, size, usual)).inner;
    let from_all = drop_down(ui, label, size, Board::MIN_SIZE..=Board::MAX_SIZE, board_size);
    from_usual.or(from_all)
}

fn clock(ui: &mut Ui, control: &mut TimeControl, text: &Text) {
    let is_like = |kind: TimeControl| std::mem::discriminant(&kind) == std::mem::discriminant(control);
    let kinds = [
        (TimeControl::None, tr!(text, "clock-none")),
        (TimeControl::PerMove { seconds: 30 }, tr!(text, "clock-per-move")),
        (TimeControl::Total { seconds: 600, increment: 5 }, tr!(text, "clock-total")),
    ];
    let present = kinds.iter().map(|&(kind, _)| kind).find(|&kind| is_like(kind)).unwrap_or_default();
    if let Some(kind) = segments(ui, present, kinds) {
        *control = kind;
    }
    let pick = |ui: &mut Ui, label: String, value: &mut u32, choices: &[u32], name: &dyn Fn(u32) -> String| {
        if let Some(picked) = drop_down(ui, &label, *value, choices.iter().copied(), name) {
            *value = picked;
        }
    };
    match control {
        TimeControl::None => {}
        TimeControl::PerMove { seconds } => {
            let choices = [3, 5, 10, 15, 20, 30, 60, 120];
            pick(ui, tr!(text, "clock-time"), seconds, &choices, &|count| tr!(text, "seconds", count));
        }
        TimeControl::Total { seconds, increment } => ui.columns_const(|[left, right]| {
            let totals = [1, 2, 3, 5, 10, 15, 20, 30, 60, 90, 120].map(|minutes| 60 * minutes);
            let increments = [0, 1, 2, 3, 5, 10, 15, 30];
            pick(left, tr!(text, "clock-time"), seconds, &totals, &|total| tr!(text, "minutes", count = total / 60));
            pick(right, tr!(text, "clock-increment"), increment, &increments, &|count| tr!(text, "increment", count));
        }),
    }
}
