//! The review: its summary or what the coach says of the present move, and the mistakes to try again.

use egui::{Key, Modifiers, RichText, Ui};

use super::{graph, summary};
use crate::{
    app::{Card, PracticeCommand, Series, Study, StudyCommand},
    coach::{Grade, Judgement, Reviewed, Summary, Turn, Verdict},
    records::NodeId,
    rules::{Action, Colour, Point, Setup},
    screens::{
        View,
        board::Marks,
        coaching,
        keys::pressed,
        theme::{DARK, GAP, Palette, ROW, ink},
        view::Intents,
        weak_spots,
        widgets::{self, Focus, button, button_if, note, primary},
    },
    text::tr,
};

pub(super) fn show(ui: &mut Ui, view: &View, study: &Study, intents: &mut Intents) {
    let text = view.text;
    if let Some((done, all)) = study.review().and_then(|review| review.progress()) {
        ui.label(tr!(text, "review-progress", done, all));
        widgets::progress(ui, done, all);
        if button(ui, tr!(text, "cancel")).clicked() {
            intents.push(StudyCommand::CancelReview);
        }
    } else if let Some(review) = study.review().filter(|review| !review.moves().is_empty()) {
        if let Some(node) = graph::show(ui, review.moves(), study.line().node(), text) {
            intents.push(StudyCommand::GoTo(node));
        }
        if review.shows_summary() {
            overview(ui, view, study, &review.summary(), intents);
        } else {
            present_move(ui, view, study, review.summary().turn, intents);
        }
    } else {
        note(ui, tr!(text, "review-about"));
        if primary(ui, tr!(text, "review-game")).clicked() || pressed(ui, Modifiers::NONE, Key::R) {
            intents.push(StudyCommand::StartReview);
        }
    }
}

fn overview(ui: &mut Ui, view: &View, study: &Study, summary: &Summary, intents: &mut Intents) {
    let text = view.text;
    let moves = study.reviewed_moves();
    ui.spacing_mut().item_spacing.y = GAP * 0.75;
    // Before the card, whose length varies, so that the smallest window always has it in view.
    retry_buttons(ui, view, study, intents);
    summary::turn(ui, view, summary, moves, intents);
    summary::grades(ui, view, summary);
    if view.session.own_colour(study.record()).is_some() {
        weak_spots::show(ui, view, intents);
    }
    weak_moves(ui, view, study, intents);
    if moves.iter().any(|entry| entry.grade() > Grade::Good)
        && button(ui, tr!(text, "review-annotate")).on_hover_text(tr!(text, "review-annotate.how")).clicked()
    {
        intents.push(StudyCommand::Annotated(text.annotated(study.record(), moves)));
    }
    if button(ui, tr!(text, "review-again")).clicked() {
        intents.push(StudyCommand::StartReview);
    }
}

fn present_move(ui: &mut Ui, view: &View, study: &Study, turn: Turn, intents: &mut Intents) {
    steps(ui, view, study, intents);
    match study.verdict_shown() {
        Some(entry) => verdict(ui, view, study, entry, turn, intents),
        None => no_verdict(ui, view, study, intents),
    }
    retry_buttons(ui, view, study, intents);
    weak_moves(ui, view, study, intents);
}

fn no_verdict(ui: &mut Ui, view: &View, study: &Study, intents: &mut Intents) {
    let text = view.text;
    let node = study.line().node();
    let Some(review) = study.review() else { return };
    if let Some((point, offers)) = review.of_offer(node) {
        widgets::card(ui, None, |ui| {
            ui.spacing_mut().item_spacing.y = GAP / 2.0;
            ui.label(format!("{}. {}", offers.number, tr!(text, "review-offer", point = text.point(point))));
            note(ui, tr!(text, "review-offer.together"));
            widgets::say(ui, text.verdict(offers));
        });
    } else if review.covers(node) {
        note(ui, tr!(text, "review-ungraded"));
    } else {
        note(ui, tr!(text, "review-no-verdict"));
        if study.is_in_variation() && button(ui, tr!(text, "review-again")).clicked() {
            intents.push(StudyCommand::StartReview);
        }
    }
}

fn verdict(ui: &mut Ui, view: &View, study: &Study, entry: &Reviewed, turn: Turn, intents: &mut Intents) {
    let text = view.text;
    widgets::card(ui, None, |ui| {
        ui.spacing_mut().item_spacing.y = GAP / 2.0;
        let mut heading = format!("{}. {}  ·  {}", entry.number, text.reviewed_step(entry), text.grade(entry.grade()));
        if matches!(turn, Turn::LosingMove(index) if study.reviewed_moves()[index].node == entry.node) {
            heading = format!("{heading}  ·  {}", tr!(text, "review-losing-move"));
        }
        ui.label(RichText::new(heading).color(Palette::of(ui).grade(entry.grade())));
        match entry.judgement() {
            Some(judgement) => coaching::explain(ui, view, judgement, intents),
            None => widgets::say(ui, text.verdict(entry)),
        }
    });
}

/// To the mistake before, the summary, and the mistake after.
fn steps(ui: &mut Ui, view: &View, study: &Study, intents: &mut Intents) {
    let text = view.text;
    let line = study.line();
    let is_error = |&(node, _): &(NodeId, usize)| {
        study.reviewed_moves().iter().any(|entry| entry.node == node && entry.grade().is_error())
    };
    let previous = line.nodes()[..line.index()].iter().copied().rfind(is_error);
    let next = line.nodes()[line.index() + 1..].iter().copied().find(is_error);
    ui.scope(|ui| {
        ui.spacing_mut().interact_size.y = ROW;
        ui.spacing_mut().button_padding = egui::vec2(4.0, 2.0);
        ui.columns_const(|[left, middle, right]| {
            let mistake = text.grade(Grade::Mistake);
            for (ui, sign, name, target) in [
                (left, format!("⏴ {mistake}"), tr!(text, "review-previous"), previous),
                (right, format!("{mistake} ⏵"), tr!(text, "review-next"), next),
            ] {
                if button_if(ui, target.is_some(), RichText::new(sign).small()).named(name).clicked()
                    && let Some((node, _)) = target
                {
                    intents.push(StudyCommand::GoTo(node));
                }
            }
            if widgets::small_button(middle, tr!(text, "review-summary")) {
                intents.push(StudyCommand::ShowSummary);
            }
        });
    });
}

fn weak_moves(ui: &mut Ui, view: &View, study: &Study, intents: &mut Intents) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for entry in study.reviewed_moves().iter().filter(|entry| entry.grade() > Grade::Good) {
            let grade = RichText::new(view.text.grade(entry.grade())).color(Palette::of(ui).grade(entry.grade()));
            let is_present = entry.node == study.line().node();
            let stone = Some((entry.number, entry.player));
            if widgets::move_row(ui, is_present, stone, view.text.reviewed_step(entry), grade).clicked() {
                intents.push(StudyCommand::GoTo(entry.node));
            }
        }
    });
}

/// For the player's own colour if that is known, and otherwise for each.
fn retry_buttons(ui: &mut Ui, view: &View, study: &Study, intents: &mut Intents) {
    let text = view.text;
    let own = view.session.own_colour(study.record());
    for colour in Colour::BOTH.into_iter().filter(|&colour| own.is_none_or(|own| own == colour)) {
        let errors = mistakes_to_retry(study, colour);
        let label = match own {
            Some(_) => tr!(text, "retry-own", count = errors.len()),
            None => tr!(text, "retry-colour", colour = text.colour_word(colour), count = errors.len()),
        };
        if !errors.is_empty() && (primary(ui, label).clicked() || pressed(ui, Modifiers::NONE, Key::R)) {
            let card = |Judgement { before, played, .. }: &Judgement| {
                let position = Setup::from_position(&before.board, before.rule, colour);
                Card { last_move: before.recent[0], ..Card::new(position, *played) }
            };
            let cards = errors.into_iter().map(card).collect();
            intents.push(PracticeCommand::Start(Series::Mistakes { cards, from_review: true }, 0));
        }
    }
}

/// The one on the board comes first. Very long wins are left out, unless they are on the board or there is nothing else.
fn mistakes_to_retry(study: &Study, colour: Colour) -> Vec<&Judgement> {
    let is_instructive = |entry: &Reviewed| entry.judgement().is_some_and(Judgement::is_instructive);
    let own = study.reviewed_moves().iter().filter(|entry| entry.player == colour && is_instructive(entry));
    let (shown, others): (Vec<_>, Vec<_>) = own.partition(|entry| entry.node == study.line().node());
    let mut others: Vec<&Judgement> = others.into_iter().filter_map(Reviewed::judgement).collect();
    if !shown.is_empty() || others.iter().any(|judgement| judgement.lesson().is_some()) {
        others.retain(|judgement| judgement.lesson().is_some());
    }
    shown.into_iter().filter_map(Reviewed::judgement).chain(others).collect()
}

pub(super) fn mark(marks: &Marks, view: &View, study: &Study) {
    marks.offers(&study.offers());
    let Some(entry) = study.verdict_shown() else {
        if let Some((point, _)) = study.review().and_then(|review| review.of_offer(study.line().node())) {
            marks.ring(point, ink::ADVICE);
        }
        return;
    };
    if let Some(judgement) = entry.judgement() {
        coaching::mark(marks, view, judgement);
        return;
    }
    let kept = kept_offer(entry);
    if let Some(kept) = kept {
        marks.ring(kept, ink::ADVICE);
    }
    if let Some(sign) = coaching::sign(entry.grade()) {
        if let Some(point) = entry.stone.or(kept) {
            marks.badge(point, sign, DARK.grade(entry.grade()));
        }
        if let Some(best) = entry.best() {
            marks.ring(best, ink::RIGHT);
        }
    } else if let Some(kept) = kept {
        marks.badge(kept, "✔", DARK.good);
    }
}

/// The point that a pick among the offers keeps. Its stone comes with the next step.
fn kept_offer(entry: &Reviewed) -> Option<Point> {
    let Verdict::Opening(judgement) = &entry.verdict else { return None };
    match judgement.evidence.played {
        Action::Place(point) if entry.stone.is_none() => Some(point),
        _ => None,
    }
}
