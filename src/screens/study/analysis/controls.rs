//! The question, the pause, and the choices that fold away.

use egui::{Ui, vec2};

use crate::{
    app::{AnalysisCommand, AnalysisSettings, Setting, Study, StudyCommand},
    engine::{Restriction, Topic},
    screens::{
        View,
        switches::choose_analyst,
        theme::{GAP, TARGET, icon},
        view::Intents,
        widgets::{self, Button, field, note},
    },
    text::{Text, tr},
};

const LINES: [Option<u32>; 9] = [Some(1), Some(2), Some(3), Some(4), Some(6), Some(10), Some(20), Some(40), None];
const THREADS: [Option<u32>; 9] = [None, Some(1), Some(2), Some(4), Some(6), Some(8), Some(16), Some(32), Some(64)];
const MEGABYTES: [u32; 8] = [16, 32, 128, 256, 512, 1024, 2048, 4096];
const SECONDS: [Option<u32>; 7] = [Some(2), Some(10), Some(30), Some(120), Some(600), Some(3600), None];
const TIGHT_GAP: f32 = 4.0;
/// More points than this are counted, and not named.
const MOST_NAMED: usize = 8;

pub(super) fn show(ui: &mut Ui, view: &View, study: &Study, intents: &mut Intents) {
    ui.horizontal(|ui| bar(ui, view, study, intents));
    if study.analysis().is_unfolded() {
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = TIGHT_GAP;
            resources(ui, view, intents);
            if view.session.settings().guests.iter().next().is_some() {
                choose_analyst(ui, view, intents);
            }
            if study.analysis().topic().ranks_moves() {
                click(ui, view.text, study, intents);
            }
        });
    }
    restrictions(ui, view.text, study, intents);
}

fn bar(ui: &mut Ui, view: &View, study: &Study, intents: &mut Intents) {
    let text = view.text;
    let analysis = study.analysis();
    ui.spacing_mut().item_spacing.x = TIGHT_GAP;
    let room = vec2(ui.available_width() - 2.0 * (TARGET + TIGHT_GAP), TARGET);
    let label = tr!(text, "analysis-topic");
    let name = |topic| topic_name(text, topic);
    if let Some(topic) =
        ui.allocate_ui(room, |ui| widgets::drop_down(ui, &label, analysis.topic(), Topic::ALL, name)).inner
    {
        intents.push(StudyCommand::Analysis(AnalysisCommand::Ask(topic)));
    }
    pause_button(ui, view, study, intents);
    let fold = Button::icon_only(icon::SLIDERS_HORIZONTAL, tr!(text, "analysis-controls"));
    if fold.selected(analysis.is_unfolded()).show(ui).clicked() {
        intents.push(StudyCommand::Analysis(AnalysisCommand::UnfoldControls(!analysis.is_unfolded())));
    }
}

pub(in crate::screens::study) fn pause_button(ui: &mut Ui, view: &View, study: &Study, intents: &mut Intents) {
    let is_running = study.is_analysing(view.session.settings());
    let button = if is_running {
        Button::icon_only(icon::PAUSE, tr!(view.text, "analysis-pause"))
    } else {
        Button::icon_only(icon::PLAY, tr!(view.text, "analysis-resume")).selected(study.analysis().is_paused())
    };
    if button.show(ui).clicked() {
        intents.push(StudyCommand::Analysis(if is_running { AnalysisCommand::Pause } else { AnalysisCommand::Resume }));
    }
}

fn topic_name(text: &Text, topic: Topic) -> String {
    match topic {
        Topic::BestMoves => tr!(text, "analysis-topic.best"),
        Topic::Defences => tr!(text, "analysis-topic.defences"),
        Topic::WinByFours => tr!(text, "analysis-topic.fours"),
        Topic::WinByThrees => tr!(text, "analysis-topic.threes"),
        Topic::Threat => tr!(text, "analysis-topic.threat"),
    }
}

fn resources(ui: &mut Ui, view: &View, intents: &mut Intents) {
    let text = view.text;
    let old = view.session.settings().analysis;
    let count_or =
        |otherwise: String| move |count: Option<u32>| count.map_or(otherwise.clone(), |count| count.to_string());
    let lines = count_or(tr!(text, "analysis-lines.all"));
    let threads = count_or(tr!(text, "analysis-threads.automatic"));
    let memory = |megabytes| format!("{megabytes} MB");
    let time = |seconds: Option<u32>| match seconds {
        None => tr!(text, "analysis-time.endless"),
        Some(count) if count % 60 != 0 => tr!(text, "seconds", count),
        Some(count) => tr!(text, "minutes", count = count / 60),
    };
    let new = AnalysisSettings {
        lines: choose(ui, &tr!(text, "analysis-lines"), old.lines, LINES, lines),
        seconds: choose(ui, &tr!(text, "analysis-time"), old.seconds, SECONDS, time),
        threads: choose(ui, &tr!(text, "analysis-threads"), old.threads, THREADS, threads),
        megabytes: choose(ui, &tr!(text, "analysis-memory"), old.megabytes, MEGABYTES, memory),
    };
    if new != old {
        intents.push(Setting::Analysis(new));
    }
}

fn choose<T: PartialEq + Copy>(
    ui: &mut Ui,
    label: &str,
    value: T,
    choices: impl IntoIterator<Item = T>,
    name: impl Fn(T) -> String,
) -> T {
    field(ui, label, |ui| widgets::drop_down(ui, label, value, choices, name)).unwrap_or(value)
}

fn click(ui: &mut Ui, text: &Text, study: &Study, intents: &mut Intents) {
    note(ui, tr!(text, "analysis-click"));
    let choices = [
        (None, tr!(text, "analysis-click.plays")),
        (Some(Restriction::Excluded), tr!(text, "analysis-click.excludes")),
        (Some(Restriction::Forced), tr!(text, "analysis-click.forces")),
    ];
    if let Some(click) = widgets::segments(ui, study.analysis().click(&study.problem()), choices) {
        intents.push(StudyCommand::Analysis(AnalysisCommand::SetClick(click)));
    }
}

/// They stay in sight when the controls are folded, since they change what the figures mean.
fn restrictions(ui: &mut Ui, text: &Text, study: &Study, intents: &mut Intents) {
    let problem = study.problem();
    let filter = study.analysis().filter(&problem);
    let listed = |restriction| {
        let points: Vec<_> = filter.points(restriction).iter().copied().collect();
        match points.len() {
            0 => None,
            1..=MOST_NAMED => Some(text.points(&points)),
            count => Some(tr!(text, "analysis-points", count)),
        }
    };
    let mut sentences = Vec::new();
    sentences.extend(listed(Restriction::Forced).map(|points| tr!(text, "analysis-forced", points)));
    sentences.extend(listed(Restriction::Excluded).map(|points| tr!(text, "analysis-excluded", points)));
    if study.analysis().click(&problem).is_some() {
        sentences.push(tr!(text, "analysis-choosing"));
    }
    if sentences.is_empty() {
        return;
    }
    ui.horizontal(|ui| {
        let room = vec2(ui.available_width() - TARGET - ui.spacing().item_spacing.x, TARGET);
        ui.allocate_ui_with_layout(room, egui::Layout::top_down(egui::Align::Min), |ui| {
            ui.take_available_width();
            if sentences.len() == 1 {
                // Level with the button.
                ui.add_space(GAP);
            }
            note(ui, sentences.join("\n"));
        });
        if Button::icon_only(icon::X, tr!(text, "analysis-lift")).show(ui).clicked() {
            intents.push(StudyCommand::Analysis(AnalysisCommand::LiftRestrictions));
        }
    });
}
