//! Live analysis of the position on the board.

use std::{path::PathBuf, time::Duration};

use bevy::prelude::*;

use super::{Study, Tab};
use crate::{
    engine::{Analysis, Budget, Limits, Line, Problem, Searcher},
    gui::{
        Step,
        job::{Job, spare_threads},
        play::GuestEngine,
        shell::{Screen, Shell},
        words,
    },
    protocol::Fault,
    text::tr,
};

/// Left alone, the analysis stops after this long.
const LONGEST: Duration = Duration::from_secs(120);
const LINES: usize = 4;

#[derive(Default)]
pub(in crate::gui) struct Findings {
    pub analysis: Analysis,
    /// What a guest engine said. It gives a move and no score.
    pub guest_says: Option<String>,
}

#[derive(Resource, Default)]
pub(in crate::gui) struct Analyser {
    /// The position, and the guest who is asked about it.
    question: Option<(Problem, Option<PathBuf>)>,
    job: Option<Job<Result<Findings, Fault>>>,
    pub findings: Findings,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Analyser>().add_systems(Update, analyse.in_set(Step::React));
}

fn analyse(
    mut analyser: ResMut<Analyser>,
    (study, screen, guest): (Option<Res<Study>>, Res<State<Screen>>, Res<GuestEngine>),
    mut shell: Shell,
) {
    let study =
        study.filter(|study| *screen.get() == Screen::Study && study.tab == Tab::Analysis && study.view.five.is_none());
    let program = shell.settings.guest.clone().filter(|_| shell.settings.guest_analyses);
    let question = study.as_ref().map(|study| (study.problem(), program));
    if analyser.question != question {
        let turn = Duration::from_secs(shell.settings.guest_seconds.into());
        let job = question.clone().zip(study).map(|((problem, program), study)| match program {
            Some(program) => {
                let (guest, game) = (guest.clone(), study.record.free_game_at(study.node()));
                Job::start(move |worker| {
                    let (point, message) = guest.ask(&program, game.state(), turn, &worker.stop)?;
                    let analysis = Analysis { lines: vec![Line { score: 0, moves: vec![point] }], ..default() };
                    Ok(Findings { analysis, guest_says: Some(message) })
                })
            }
            None => Job::start(move |worker| {
                // Every defence is tried, so that a win or a loss that it shows is proved.
                let time = Some(Budget::exactly(LONGEST));
                let limits =
                    Limits { time, lines: LINES, threads: spare_threads(), proof: true, thorough: true, ..default() };
                let found = |analysis: &Analysis| Ok(Findings { analysis: analysis.clone(), guest_says: None });
                let mut searcher = Searcher::new(Some(crate::engine::Network::embedded()), 2 * Searcher::DEFAULT_TABLE);
                found(
                    &searcher
                        .search_aloud(&problem, &limits, &worker.stop, &mut |analysis| worker.report(found(analysis))),
                )
            }),
        });
        *analyser = Analyser { question, job, findings: default() };
    }
    match analyser.job.as_ref().and_then(Job::poll) {
        Some(Ok(Ok(findings))) => analyser.findings = findings,
        Some(Ok(Err(fault))) => analyser.findings.guest_says = Some(words::fault(shell.text(), &fault)),
        Some(Err(_)) => shell.alert(tr!(shell.text(), "engine-crashed")),
        None => {}
    }
}
