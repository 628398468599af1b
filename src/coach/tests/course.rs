//! The course's exercises can be done, teach what their chapters say, and have their words.

use strum::IntoEnumIterator;

use super::support::*;
use crate::{
    app::Language,
    coach::*,
    engine::Problem,
    rules::{Forbidden, Point},
    text::Text,
};

fn check_exercise(coach: &mut Coach, problem: &Problem, goal: Goal) -> Result<(), String> {
    let hinted = coach.hint_towards(problem, goal).ok_or("it has no hint")?.line[0];
    if matches!(coach.answer(problem, goal, hinted), Answer::Refuted(_)) {
        return Err(format!("its hint, {hinted}, is refused"));
    }
    if !matches!(coach.answer(problem, goal, point("a10")), Answer::Refuted(_)) {
        return Err("any move solves it".into());
    }
    let is_sound = match goal {
        Goal::FindForbidden => Forbidden::all(&problem.board).len() == 1,
        Goal::Win => play_out(coach, problem.clone()) <= 7,
        _ => true,
    };
    if is_sound { Ok(()) } else { Err("it is too hard, or has several answers".into()) }
}

#[test]
fn every_exercise_of_the_course_can_be_done_and_can_be_failed() {
    let mut faults = Vec::new();
    for chapter in &COURSE {
        for (index, step) in chapter.steps.iter().enumerate() {
            if let Task::Play(goal) = step.task
                && let Err(fault) = with_coach(|coach| check_exercise(coach, &step.problem(), goal))
            {
                faults.push(format!("{}: {fault}", chapter.step_name(index)));
            }
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn the_exercises_on_attack_need_what_their_chapters_teach() {
    for (name, is_wanted) in [
        ("double-three", (|plan| plan.method == Method::AtOnce(ShapeKind::DoubleThree)) as fn(&Plan) -> bool),
        ("four-three", |plan| plan.method == Method::AtOnce(ShapeKind::FourThree)),
        ("fours", |plan| plan.method == Method::Fours),
        ("threes", |plan| plan.method == Method::Threats && !plan.starts_quietly()),
        ("traps", |plan| matches!(plan.method, Method::Trap(..))),
    ] {
        for step in Chapter::named(name).unwrap().steps.iter().filter(|step| step.task == Task::Play(Goal::Win)) {
            let problem = step.problem();
            let plan = Plan::of(&problem, &with_coach(|coach| coach.assess(&problem)).win.unwrap());
            assert!(is_wanted(&plan), "{name}: {plan:?} in {problem:?}");
        }
    }
}

#[test]
fn only_one_side_holds_in_the_chapter_on_sides() {
    for step in Chapter::named("which-side").unwrap().steps {
        let problem = step.problem();
        let three = &Shape::faced(&problem)[0];
        let blocks = problem.board.vacant().filter(|&point| three.is_blocked_by(&problem, point));
        let holds = |&block: &Point| {
            matches!(with_coach(|coach| coach.answer(&problem, Goal::Defend, block)), Answer::Solved(_))
        };
        assert_eq!(blocks.filter(holds).count(), 1, "{problem:?}");
    }
}

#[test]
fn every_chapter_starts_with_a_page_ends_in_exercises_and_has_its_words() {
    assert!(COURSE.is_sorted_by_key(|chapter| chapter.part == Part::Tournament));
    assert!(MistakeKind::iter().all(|kind| Chapter::named(kind.chapter()).is_some()));
    for chapter in &COURSE {
        assert_eq!(chapter.steps[0].task, Task::Read);
        assert!(chapter.steps.is_sorted_by_key(|step| step.task != Task::Read));
        assert!(chapter.exercises().count() >= 2);
        for (index, step) in chapter.steps.iter().enumerate() {
            let board = step.problem().board;
            assert!(step.outlined().concat().iter().all(|&stone| board.get(stone).is_some()));
            assert!(step.lettered().iter().all(|&point| board.is_vacant(point)));
            let parts: &[&str] = match step.task {
                Task::Read => &[""],
                Task::Play(_) | Task::Recall => &["", ".hint", ".done"],
                Task::Choose(_) => &["", ".hint", ".done", ".first", ".second"],
            };
            for language in Language::ALL {
                assert!(
                    parts.iter().all(|part| !Text::of(language).course_step(chapter, index, part).contains("course-"))
                );
            }
        }
    }
}

#[test]
fn no_term_is_used_before_the_chapter_that_defines_it() {
    for (name, terms) in [
        ("four", ["a four", "冲四"]),
        ("open-four", ["open four", "活四"]),
        ("open-four", ["double four", "双四"]),
        ("open-three", ["open three", "活三"]),
        ("open-three", ["closed three", "眠三"]),
        ("split-three", ["split three", "跳三"]),
        ("twos", ["open two", "活二"]),
        ("double-three", ["double three", "双三"]),
        ("four-three", ["four-three", "四三"]),
        ("fours", ["continuous fours", "连续冲四"]),
        ("initiative", ["initiative", "先手"]),
        ("forbidden", ["forbidden", "禁手"]),
        ("openings", ["swap", "交换"]),
    ] {
        for (language, term) in [Language::ENGLISH, Language::CHINESE].into_iter().zip(terms) {
            let uses = |chapter: &Chapter, index: usize| {
                ["", ".hint", ".done"].iter().any(|part| {
                    let words = Text::of(language).course_step(chapter, index, part);
                    !words.starts_with("course-") && words.contains(term)
                })
            };
            let steps = COURSE.iter().flat_map(|chapter| (0..chapter.steps.len()).map(move |index| (chapter, index)));
            let (chapter, index) = steps.into_iter().find(|&(chapter, index)| uses(chapter, index)).unwrap();
            assert_eq!(chapter.name, name, "{term}");
            assert_eq!(chapter.steps[index].task, Task::Read, "{term}");
        }
    }
}
