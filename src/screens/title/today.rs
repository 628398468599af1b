//! The title's three small cards: the mistakes that are due or else a lesson, today's puzzle, and the player's progress.

use egui::{Align2, Color32, Sense, Ui, Vec2};

use crate::{
    app::{DailyPuzzle, Dialog, Intent, PracticeCommand, Series},
    screens::{
        View,
        theme::{self, GAP, Palette, icon},
        view::Intents,
        widgets,
    },
    text::tr,
};

const ICON_WIDTH: f32 = 36.0;

struct Offer {
    icon: &'static str,
    /// Whether there is something to do. An offer that is done is drawn quietly.
    is_open: bool,
    title: String,
    detail: String,
    intent: Intent,
}

/// They fill `ui`.
pub(super) fn show(ui: &mut Ui, view: &View, intents: &mut Intents) {
    let offers = offers(view);
    let step = (ui.max_rect().height() + GAP) / offers.len() as f32;
    let mut place = ui.max_rect().with_max_y(ui.max_rect().top() + step - GAP);
    for (index, offer) in offers.into_iter().enumerate() {
        if card(&mut ui.new_child(egui::UiBuilder::new().max_rect(place).id_salt(index)), &offer) {
            intents.push(offer.intent);
        }
        place = place.translate(Vec2::DOWN * step);
    }
}

/// Mistakes that are due come before the lesson, which then takes the place of the puzzle once that is solved.
fn offers(view: &View) -> [Offer; 3] {
    let mistakes = mistakes(view);
    let puzzle = puzzle(view);
    let progress = progress(view);
    match lesson(view) {
        Some(lesson) if !mistakes.is_open => [lesson, puzzle, progress],
        Some(lesson) if !puzzle.is_open => [mistakes, lesson, progress],
        _ => [mistakes, puzzle, progress],
    }
}

/// `None` once the course is finished.
fn lesson(view: &View) -> Option<Offer> {
    let text = view.text;
    let progress = view.session.progress();
    let chapter = progress.next_chapter()?;
    Some(Offer {
        icon: icon::GRADUATION_CAP,
        is_open: true,
        title: if progress.learnt.is_empty() { tr!(text, "home-lesson.first") } else { tr!(text, "home-lesson") },
        detail: tr!(text, "home-lesson.chapter", number = chapter.number(), title = text.chapter(chapter)),
        intent: PracticeCommand::Start(Series::Course(chapter), 0).into(),
    })
}

fn mistakes(view: &View) -> Offer {
    let text = view.text;
    let cards: Vec<_> = view.session.progress().due(view.session.moment().today).cloned().collect();
    let count = cards.len();
    let intent = match count {
        0 => Dialog::Puzzles(Default::default()).into(),
        _ => PracticeCommand::Start(Series::Mistakes { cards, from_review: false }, 0).into(),
    };
    Offer {
        icon: icon::ARROW_COUNTER_CLOCKWISE,
        is_open: count > 0,
        title: tr!(text, "home-mistakes"),
        detail: tr!(text, "home-mistakes.due", count),
        intent,
    }
}

fn puzzle(view: &View) -> Offer {
    let text = view.text;
    let daily = DailyPuzzle::of(view.session.progress(), view.session.moment().today);
    let theme = text.puzzle_theme(daily.chapter.theme);
    let detail = if daily.is_solved {
        tr!(text, "home-puzzle.solved")
    } else {
        tr!(text, "home-puzzle.about", theme, rating = daily.puzzle().rating().to_string())
    };
    Offer {
        icon: if daily.is_solved { icon::CHECK } else { icon::PUZZLE_PIECE },
        is_open: !daily.is_solved,
        title: tr!(text, "home-puzzle"),
        detail,
        intent: PracticeCommand::Start(Series::Puzzles(daily.chapter), daily.index).into(),
    }
}

fn progress(view: &View) -> Offer {
    let text = view.text;
    let games = &view.session.standing().rating;
    let puzzles = view.session.progress().puzzle_rating();
    let mut ratings = Vec::new();
    if !games.is_empty() {
        ratings.push(tr!(text, "home-progress.games", rating = text.rating(games.now())));
    }
    if !puzzles.is_empty() {
        ratings.push(tr!(text, "home-progress.puzzles", rating = text.rating(puzzles.now())));
    }
    Offer {
        icon: icon::CHART_LINE_UP,
        is_open: !ratings.is_empty(),
        title: tr!(text, "progress"),
        detail: if ratings.is_empty() { tr!(text, "home-progress.none") } else { ratings.join("  ·  ") },
        intent: Dialog::Progress.into(),
    }
}

/// It fills `ui`, and says whether it was pressed.
fn card(ui: &mut Ui, offer: &Offer) -> bool {
    let palette = Palette::of(ui);
    let name = format!("{}: {}", offer.title, offer.detail);
    let shown = widgets::clickable_card(ui, &name, false, |ui| {
        ui.spacing_mut().item_spacing = Vec2::new(12.0, 0.0);
        ui.horizontal_centered(|ui| {
            if offer.is_open {
                disc(ui, offer.icon, palette.wash, palette.accent);
            } else {
                disc(ui, offer.icon, palette.control, palette.faint);
            }
            widgets::title_and_remark(ui, &offer.title, &offer.detail, ui.available_width());
        });
    });
    shown.response.clicked()
}

fn disc(ui: &mut Ui, icon: &str, fill: Color32, ink: Color32) {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(ICON_WIDTH), Sense::hover());
    ui.painter().circle_filled(rect.center(), ICON_WIDTH / 2.0, fill);
    ui.painter().text(rect.center(), Align2::CENTER_CENTER, icon, theme::outlined(theme::LARGE), ink);
}
