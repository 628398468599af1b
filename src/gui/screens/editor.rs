//! Setting up a position.

use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiPrimaryContextPass, egui::Ui};

use super::{Dialog, Layer};
use crate::{
    engine::Problem,
    gui::{
        Step,
        audio::Effect,
        board::{BoardView, Picture, PointChosen, Steering},
        shell::{Screen, Shell},
        study::{StudyRecord, Tab},
        theme::Palette,
        widgets::{self, button, button_if, note, segments},
        words,
    },
    records::Record,
    rules::{Board, Colour, Game, Rule, Setup, TimeControl},
    text::tr,
};

/// Opens the editor on a position, or on the last one that it held.
#[derive(Event)]
pub(super) struct SetUp(pub Option<Problem>);

#[derive(Resource)]
struct Editor {
    position: Problem,
    /// The stone that a click puts down. With none, the colours take turns.
    tool: Option<Colour>,
    came_from: Screen,
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Editor { position: Game::default().state().into(), tool: None, came_from: Screen::Title });
    app.add_observer(|event: On<SetUp>, screen: Res<State<Screen>>, mut editor: ResMut<Editor>, mut shell: Shell| {
        if *screen.get() != Screen::Editor {
            editor.came_from = *screen.get();
        }
        event.0.iter().for_each(|position| editor.position = position.clone());
        shell.go(Screen::Editor);
    });
    app.add_systems(Update, place.in_set(Step::Ask));
    app.add_systems(EguiPrimaryContextPass, show.in_set(Layer::Screen).run_if(in_state(Screen::Editor)));
}

fn place(
    mut chosen: MessageReader<PointChosen>,
    screen: Res<State<Screen>>,
    mut editor: ResMut<Editor>,
    mut shell: Shell,
) {
    for &PointChosen(point) in chosen.read().filter(|_| *screen.get() == Screen::Editor) {
        let Editor { position, tool, .. } = &mut *editor;
        let is_vacant = position.board.is_vacant(point);
        match tool {
            None if is_vacant => position.play(point),
            _ => position.board.set(point, tool.filter(|_| is_vacant)),
        }
        shell.sound(if is_vacant { Effect::Stone } else { Effect::Lift });
    }
}

fn show(mut context: Single<&mut EguiContext>, mut view: BoardView, mut editor: ResMut<Editor>, mut shell: Shell) {
    let ui = &mut widgets::root(context.get_mut());
    widgets::side_panel(ui, |ui| {
        let game =
            Game::new(Setup::from_position(&editor.position.board, editor.position.rule, editor.position.to_move))
                .unwrap_or_default();
        let room = widgets::footer(ui, 2, |ui| buttons(ui, &game, &mut editor, &mut shell));
        widgets::scrolling(ui, room.height(), |ui| {
            tools(ui, &mut editor, &shell);
            if game.state().outcome().is_some() {
                ui.colored_label(Palette::of(ui).danger, tr!(shell.text(), "editor-over"));
            }
        });
    });
    let Editor { position, tool, .. } = &*editor;
    let picture = Picture {
        board: &position.board,
        moves: &[],
        five: None,
        hand: tool.or(Some(position.to_move)),
        steering: Steering::Arrows,
    };
    view.show(ui, &shell, &picture, |marks| marks.forbidden(position));
}

fn tools(ui: &mut Ui, Editor { position, tool, .. }: &mut Editor, shell: &Shell) {
    let (text, colours) = (shell.text(), Colour::BOTH.map(|colour| (colour, shell.text().colour(colour))));
    ui.heading(tr!(text, "set-up"));
    note(ui, tr!(text, "editor-help"));
    segments(
        ui,
        tool,
        [(None, tr!(text, "editor-alternate"))]
            .into_iter()
            .chain(colours.clone().map(|(colour, name)| (Some(colour), name))),
    );
    note(ui, tr!(text, "editor-to-move"));
    segments(ui, &mut position.to_move, colours);
    note(ui, tr!(text, "rule"));
    widgets::drop_down(ui, &mut position.rule, Rule::OFFERED, |rule| words::rule(text, rule));
    note(ui, tr!(text, "board"));
    let mut size = position.board.size();
    if widgets::drop_down(ui, &mut size, Board::MIN_SIZE..=Board::MAX_SIZE, |size| format!("{size}×{size}"))
        && let Ok(mut board) = Board::new(size)
    {
        position.board.stones().for_each(|(point, colour)| board.set(point, Some(colour)));
        position.board = board;
    }
}

fn buttons(ui: &mut Ui, game: &Game, Editor { position, came_from, .. }: &mut Editor, shell: &mut Shell) {
    let (text, is_open) = (shell.text(), game.state().outcome().is_none());
    ui.columns_const(|[left, right]| {
        if button_if(left, is_open, tr!(text, "play-on")).clicked() {
            shell.open(Dialog::new_game(&shell.settings, Some((game.clone(), TimeControl::None))));
        }
        if button_if(right, is_open, tr!(text, "analyse")).clicked() {
            shell.send(StudyRecord::at_end(Record::of_game(game, TimeControl::None)).in_tab(Tab::Analysis));
        }
    });
    ui.spacing_mut().button_padding.x = 4.0;
    ui.columns_const(|[left, middle, right]| {
        if button(middle, tr!(text, "back")).clicked() {
            shell.go(*came_from);
        }
        if button(left, tr!(text, "editor-clear")).clicked() {
            position.board.points().for_each(|point| position.board.set(point, None));
            position.to_move = Colour::Black;
        }
        if button(right, tr!(text, "menu")).clicked() {
            shell.open(Dialog::Menu);
        }
    });
}
