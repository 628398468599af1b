//! The screen for the lesson, the puzzles and the player's own mistakes.

use bevy::prelude::*;
use bevy_egui::{
    EguiContext, EguiPrimaryContextPass,
    egui::{Key, Modifiers, Ui},
};

use super::{Dialog, Layer};
use crate::{
    coach::{LESSON, Puzzle, PuzzleKind},
    engine::{Level, Player},
    gui::{
        art::Art,
        board::{BoardView, Marks, Picture, Steering},
        keyboard::pressed,
        play::StartGame,
        practice::{Course, Practice, Practise, Status},
        shell::{Screen, Shell},
        store::Stored,
        theme::{self, DARK, Palette, ink},
        widgets::{self, Focus, button, button_if, headline, note, primary, say},
        words,
    },
    storage::{GameChoices, Progress, Save},
    text::{Text, tr},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(Layer::Screen).run_if(in_state(Screen::Practice)));
}

fn show(
    mut context: Single<&mut EguiContext>,
    mut view: BoardView,
    mut practice: If<ResMut<Practice>>,
    progress: Res<Stored<Progress>>,
    mut shell: Shell,
) {
    let (ui, practice) = (&mut widgets::root(context.get_mut()), &mut **practice);
    widgets::side_panel(ui, |ui| {
        let room = widgets::footer(ui, 2, |ui| buttons(ui, practice, &progress, &mut shell));
        widgets::scrolling(ui, room.height(), |ui| {
            task(ui, practice, &view.art, shell.text());
            ui.add_space(theme::GAP);
            verdict(ui, practice, &progress, &mut shell);
        });
    });
    let shown = practice.shown();
    let five = shown.recent[0].and_then(|point| shown.rule.five(&shown.board, point, !shown.to_move));
    let recent: Vec<_> = shown.recent.into_iter().rev().flatten().collect();
    let hand = (practice.status == Status::Trying).then_some(practice.problem.to_move);
    let picture = Picture {
        board: &shown.board,
        moves: if shell.settings.move_numbers { &[] } else { &recent },
        five: five.as_deref(),
        hand,
        steering: Steering::Arrows,
    };
    view.show(ui, &shell, &picture, |marks| mark(marks, practice));
}

fn mark(marks: &Marks, practice: &Practice) {
    let (shown, is_solved) = (practice.shown(), practice.status == Status::Solved);
    // The step that asks for a forbidden point does not show it beforehand.
    if practice.seeks_forbidden() && is_solved {
        marks.why_forbidden(practice.tried);
    }
    if !practice.seeks_forbidden() || is_solved {
        marks.forbidden(&shown);
    }
    if let (Course::Mistakes { cards, .. }, Status::Trying) = (&practice.course, &practice.status) {
        marks.ghost(cards[practice.index].mistake, shown.to_move, 0.25);
        marks.badge(cards[practice.index].mistake, "?", DARK.danger);
    }
    match (&practice.status, practice.tried, &practice.hint) {
        (Status::Wrong { line, .. }, Some(point), _) => {
            marks.ghosts(line, shown.to_move, 1);
            marks.badge(point, "×", DARK.danger);
        }
        (Status::Solved, Some(point), _) => marks.badge(point, "✔", DARK.good),
        (_, _, Some(hint)) if practice.hint_steps == 1 => {
            hint.area(shown.board.size()).into_iter().for_each(|corner| marks.area(corner, 4))
        }
        (_, _, Some(hint)) => hint.line.iter().take(1).for_each(|&point| marks.ring(point, ink::ADVICE)),
        _ => {}
    }
}

fn task(ui: &mut Ui, practice: &Practice, art: &Art, text: &Text) {
    let (index, count, problem) = (practice.index, practice.course.len(), &practice.problem);
    let (number, count, title, task) = match &practice.course {
        Course::Lesson => {
            let key = format!("lesson-{}", LESSON[index].name);
            (index + 1, count, tr!(text, &format!("{key}.title")), tr!(text, &key))
        }
        Course::Puzzles => {
            let (puzzle, key) = (&Puzzle::all()[index], format!("puzzle-{}", Puzzle::all()[index].kind.name()));
            let kin = Puzzle::range_of(puzzle.kind);
            (
                index - kin.start + 1,
                kin.len(),
                tr!(text, &key),
                tr!(text, &format!("{key}.task"), moves = puzzle.length),
            )
        }
        Course::Mistakes { cards, .. } => (
            index + 1,
            count,
            tr!(text, "retry-title"),
            tr!(text, "retry-task", played = cards[index].mistake.to_string()),
        ),
    };
    note(ui, format!("{number} / {count}  ·  {}", words::rule(text, problem.rule)));
    widgets::progress(ui, number, count);
    ui.heading(title);
    ui.horizontal(|ui| {
        widgets::stone(ui, art, problem.to_move, 22.0);
        ui.label(tr!(text, "you-are", colour = text.colour(problem.to_move)));
    });
    say(ui, task);
}

fn verdict(ui: &mut Ui, practice: &mut Practice, progress: &Progress, shell: &mut Shell) {
    let (text, palette) = (shell.text(), Palette::of(ui));
    match practice.status.clone() {
        Status::Trying if practice.is_under_way => headline(ui, tr!(text, "practice-go-on"), palette.good),
        Status::Trying => {}
        Status::Checking => _ = note(ui, tr!(text, "coach-thinking")),
        Status::Wrong { line, loses } => {
            headline(ui, tr!(text, "practice-wrong"), palette.danger);
            let (enemy, point) =
                (text.colour(!practice.problem.to_move), line.first().map(ToString::to_string).unwrap_or_default());
            say(
                ui,
                if loses { tr!(text, "practice-loses", enemy) } else { tr!(text, "practice-answered", enemy, point) },
            );
            if primary(ui, tr!(text, "try-again")).by_default().clicked() {
                practice.try_again();
                shell.wake.settle();
            }
        }
        Status::Solved => {
            headline(ui, tr!(text, "practice-solved"), palette.good);
            if let Course::Lesson = practice.course {
                say(ui, tr!(text, &format!("lesson-{}.done", LESSON[practice.index].name)));
            }
            let label = match (next(practice, progress), &practice.course) {
                (Some(_), _) => tr!(text, "next"),
                (None, Course::Lesson) => tr!(text, "lesson-play"),
                (None, _) => tr!(text, "done"),
            };
            if primary(ui, label).by_default().clicked() {
                advance(practice, progress, shell);
            }
        }
    }
}

/// Among puzzles, the next of the same kind that is not solved.
fn next(practice: &Practice, progress: &Progress) -> Option<usize> {
    let Course::Puzzles = practice.course else {
        return Some(practice.index + 1).filter(|&index| index < practice.course.len());
    };
    let kin = Puzzle::range_of(Puzzle::all()[practice.index].kind);
    (practice.index + 1..kin.end)
        .chain(kin.start..practice.index)
        .find(|&index| !progress.solved.contains(&Puzzle::all()[index].id))
}

fn advance(practice: &Practice, progress: &Progress, shell: &mut Shell) {
    match (next(practice, progress), &practice.course) {
        (Some(index), course) => shell.send(Practise(course.clone(), index)),
        (None, Course::Lesson) => {
            let first = Level::all().map(Player::Level).next().unwrap_or(Player::Shapes);
            let choices = GameChoices { players: [Player::Human, first], coached: true, ..default() };
            shell.send(StartGame(Save::new(choices.game(), &choices)));
        }
        (None, _) => leave(practice, shell),
    }
}

fn leave(practice: &Practice, shell: &mut Shell) {
    match practice.course {
        Course::Mistakes { from_review: true, .. } => shell.go(Screen::Study),
        Course::Lesson => shell.go(Screen::Title),
        _ => {
            let kind = if let Course::Puzzles = practice.course {
                Puzzle::all()[practice.index].kind
            } else {
                PuzzleKind::default()
            };
            shell.go(Screen::Title);
            shell.open(Dialog::Puzzles(kind));
        }
    }
}

fn buttons(ui: &mut Ui, practice: &mut Practice, progress: &Progress, shell: &mut Shell) {
    let (text, is_open) = (shell.text(), practice.status != Status::Solved);
    ui.columns_const(|[left, right]| {
        let may_hint = is_open && practice.hint_steps < Practice::HINT_STEPS;
        if button_if(left, may_hint, tr!(text, "hint")).clicked()
            || (may_hint && pressed(left, Modifiers::NONE, Key::H))
        {
            practice.ask_hint();
            shell.wake.settle();
        }
        if button_if(right, is_open, tr!(text, "skip")).clicked() {
            advance(practice, progress, shell);
        }
    });
    ui.columns_const(|[left, right]| {
        if button(left, tr!(text, "leave")).clicked() {
            leave(practice, shell);
        }
        if button(right, tr!(text, "menu")).clicked() {
            shell.open(Dialog::Menu);
        }
    });
}
