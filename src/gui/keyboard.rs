//! Hands keys to egui one at a time, each once the last has had its effect, so that fast typing is never lost
//! between two screens. Escape is settled here and nowhere else.

use std::collections::VecDeque;

use bevy::{
    a11y::ActionRequest,
    input::keyboard::{Key as LogicalKey, KeyboardFocusLost, KeyboardInput},
    prelude::*,
};
use bevy_egui::{
    EguiClipboard, EguiContext, EguiGlobalSettings, EguiInput, EguiPreUpdateSet,
    egui::{self, Event, Key, Modifiers},
    helpers::{bevy_to_egui_key, bevy_to_egui_physical_key},
};

use super::{
    screens::Dialog,
    shell::{Dialogs, Screen, Shell},
};

struct Stroke {
    key: Option<Key>,
    text: Option<String>,
    modifiers: Modifiers,
}

#[derive(Resource, Default)]
struct Keys {
    held: Modifiers,
    waiting: VecDeque<Stroke>,
    /// The frames for which the first of them has waited.
    waited: u8,
}

/// Beyond this a held key repeats faster than the window can follow.
const MOST_WAITING: usize = 400;
/// In frames. With two computers playing on a slow screen, the window may never settle.
const LONGEST_WAIT: u8 = 8;

pub(super) fn plugin(app: &mut App) {
    app.world_mut()
        .resource_mut::<EguiGlobalSettings>()
        .input_system_settings
        .run_write_keyboard_input_messages_system = false;
    let systems = (listen, tidy_input, deliver).chain();
    app.init_resource::<Keys>()
        .add_systems(PreUpdate, systems.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass));
}

/// Takes a key, unless a dialog covers `ui` or the player is typing.
pub(super) fn pressed(ui: &egui::Ui, modifiers: Modifiers, key: Key) -> bool {
    let is_free = ui.memory(|memory| memory.allows_interaction(ui.layer_id())) && !ui.ctx().text_edit_focused();
    let is_it = |event: &Event| matches!(*event, Event::Key { key: k, pressed: true, modifiers: m, .. } if k == key && m.matches_exact(modifiers));
    is_free
        && ui.input_mut(|input| input.events.iter().position(is_it).map(|index| input.events.remove(index)).is_some())
}

/// Modifiers are followed event by event, as a whole chord can come and go within one frame.
fn listen(
    mut events: MessageReader<KeyboardInput>,
    mut lost: MessageReader<KeyboardFocusLost>,
    mut keys: ResMut<Keys>,
) {
    for event in events.read() {
        let (down, is_full) =
            (event.state.is_pressed(), keys.waiting.len() >= if event.repeat { 2 } else { MOST_WAITING });
        let held = &mut keys.held;
        match event.logical_key {
            LogicalKey::Shift => held.shift = down,
            LogicalKey::Control => held.ctrl = down,
            LogicalKey::Alt => held.alt = down,
            LogicalKey::Super | LogicalKey::Meta => held.mac_cmd = down && cfg!(target_os = "macos"),
            _ if down && !is_full => {
                let modifiers =
                    Modifiers { command: if cfg!(target_os = "macos") { held.mac_cmd } else { held.ctrl }, ..*held };
                let key = bevy_to_egui_key(&event.logical_key).or_else(|| bevy_to_egui_physical_key(&event.key_code));
                // Windows reports AltGr as Ctrl and Alt.
                let is_typed = |text: &&str| !text.contains(char::is_control) && (!modifiers.command || modifiers.alt);
                keys.waiting.push_back(Stroke {
                    key,
                    text: event.text.as_deref().filter(is_typed).map(Into::into),
                    modifiers,
                });
            }
            _ => {}
        }
    }
    if lost.read().count() > 0 {
        keys.held = Modifiers::NONE;
    }
}

/// bevy_egui reports the modifiers in every frame, and egui answers any event with another frame.
/// It also leaves out what a screen reader asks for.
fn tidy_input(
    mut input: Single<&mut EguiInput>,
    mut requests: MessageReader<ActionRequest>,
    mut last: Local<Modifiers>,
) {
    input
        .events
        .retain(|event| !matches!(event, Event::ModifiersChanged(now) if std::mem::replace(&mut *last, *now) == *now));
    input.events.extend(requests.read().map(|request| Event::AccessKitActionRequest(request.0.clone())));
}

fn deliver(
    egui: Single<(&mut EguiInput, &mut EguiContext)>,
    (mut keys, mut clipboard): (ResMut<Keys>, ResMut<EguiClipboard>),
    (dialogs, screen): (Res<Dialogs>, Res<State<Screen>>),
    mut shell: Shell,
) {
    let (mut input, mut context) = egui.into_inner();
    let (is_typing, has_popup) = (context.get_mut().text_edit_focused(), context.get_mut().any_popup_open());
    let is_due = shell.wake.is_settled() || keys.waited >= LONGEST_WAIT;
    keys.waited = if is_due || keys.waiting.is_empty() { 0 } else { keys.waited + 1 };
    while let Some(Stroke { key, text, modifiers }) = keys.waiting.pop_front_if(|_| is_due) {
        match key {
            Some(Key::Escape) if has_popup || (is_typing && dialogs.0.is_empty()) => {}
            Some(Key::Escape) => {
                match (dialogs.0.last(), screen.get()) {
                    (Some(_), _) => shell.close(),
                    (None, Screen::Title) => {}
                    (None, _) => shell.open(Dialog::Menu),
                }
                break;
            }
            Some(Key::C) if modifiers.command => input.events.push(Event::Copy),
            Some(Key::X) if modifiers.command => input.events.push(Event::Cut),
            Some(Key::V) if modifiers.command && is_typing => {
                input.events.extend(clipboard.get_text().map(Event::Paste))
            }
            _ => {}
        }
        // These may open or close a list.
        if matches!(key, Some(Key::Escape | Key::Enter)) {
            shell.wake.settle();
        }
        let events = |key| {
            [true, false].map(|pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers })
        };
        input.events.extend(key.into_iter().flat_map(events).chain(text.clone().map(Event::Text)));
        if !(is_typing && text.is_some()) {
            break;
        }
    }
    if !keys.waiting.is_empty() {
        shell.wake.within(std::time::Duration::ZERO);
    }
}
