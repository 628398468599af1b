//! Hands keys to egui one at a time, each once the last has had its effect, so that fast typing is never lost
//! between two screens. Escape is settled here and nowhere else.

use std::{collections::VecDeque, time::Duration};

use bevy::{
    a11y::ActionRequest,
    input::keyboard::{Key as LogicalKey, KeyboardFocusLost, KeyboardInput},
    prelude::*,
};
use bevy_egui::{
    EguiClipboard, EguiContext, EguiGlobalSettings, EguiInput, EguiPreUpdateSet,
    helpers::{bevy_to_egui_key, bevy_to_egui_physical_key},
};
use egui::{Event, Key, Modifiers};

use super::wake::Wake;
use crate::{
    app::{Command, Intent, NavigationCommand, Screen},
    gui::model::{AppSession, Asked},
};

/// Beyond this a held key repeats faster than the window can follow.
const MOST_WAITING: usize = 400;
const MOST_REPEATS_WAITING: usize = 2;
/// With two computers playing on a slow screen, the window may never settle.
const MOST_FRAMES_TO_WAIT: u8 = 8;
/// A key waits for the disk, whose answer may open or close a dialog.
const DISK_WAIT_IN_MENUS: Duration = Duration::from_secs(3);
/// On the board the keys must stay live while a large record is saved.
const DISK_WAIT_ON_BOARD: Duration = Duration::from_millis(150);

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
    frames_waited: u8,
    /// The first of them may go in this frame.
    is_due: bool,
}

pub(in crate::gui) fn plugin(app: &mut App) {
    let mut settings = app.world_mut().resource_mut::<EguiGlobalSettings>();
    settings.input_system_settings.run_write_keyboard_input_messages_system = false;
    app.init_resource::<Keys>();
    let systems = (listen, tidy_input, wait_for_effects, deliver).chain();
    app.add_systems(PreUpdate, systems.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass));
}

/// Modifiers are followed event by event, as a whole chord can come and go within one frame.
fn listen(
    mut events: MessageReader<KeyboardInput>,
    mut lost: MessageReader<KeyboardFocusLost>,
    mut keys: ResMut<Keys>,
) {
    for event in events.read() {
        let is_down = event.state.is_pressed();
        let room = if event.repeat { MOST_REPEATS_WAITING } else { MOST_WAITING };
        match event.logical_key {
            LogicalKey::Shift => keys.held.shift = is_down,
            LogicalKey::Control => keys.held.ctrl = is_down,
            LogicalKey::Alt => keys.held.alt = is_down,
            LogicalKey::Super | LogicalKey::Meta => keys.held.mac_cmd = is_down && cfg!(target_os = "macos"),
            _ if is_down && keys.waiting.len() < room => {
                let stroke = stroke(event, keys.held);
                keys.waiting.push_back(stroke);
            }
            _ => {}
        }
    }
    if lost.read().count() > 0 {
        keys.held = Modifiers::NONE;
    }
}

fn stroke(event: &KeyboardInput, held: Modifiers) -> Stroke {
    let modifiers = Modifiers { command: if cfg!(target_os = "macos") { held.mac_cmd } else { held.ctrl }, ..held };
    let key = bevy_to_egui_key(&event.logical_key).or_else(|| bevy_to_egui_physical_key(&event.key_code));
    // Windows reports AltGr as Ctrl and Alt.
    let is_typed = |text: &&str| !text.contains(char::is_control) && (!modifiers.command || modifiers.alt);
    Stroke { key, text: event.text.as_deref().filter(is_typed).map(Into::into), modifiers }
}

/// bevy_egui reports the modifiers in every frame, and egui answers any event with another frame.
/// It also leaves out what a screen reader asks for.
fn tidy_input(
    mut input: Single<&mut EguiInput>,
    mut requests: MessageReader<ActionRequest>,
    mut last: Local<Modifiers>,
) {
    input.events.retain(|event| match event {
        Event::ModifiersChanged(modifiers) => std::mem::replace(&mut *last, *modifiers) != *modifiers,
        _ => true,
    });
    input.events.extend(requests.read().map(|request| Event::AccessKitActionRequest(request.0.clone())));
}

fn wait_for_effects(mut keys: ResMut<Keys>, session: Res<AppSession>, asked: Res<Messages<Asked>>, wake: Res<Wake>) {
    let is_only_cursor = |asked: &Asked| matches!(asked.0, Intent::Command(Command::Cursor(_)));
    let has_intents = !asked.get_cursor().read(&asked).all(is_only_cursor);
    let is_in_menus = session.screen() == Screen::Title || !session.dialogs().is_empty();
    let longest_wait = if is_in_menus { DISK_WAIT_IN_MENUS } else { DISK_WAIT_ON_BOARD };
    let wait_left = session.waited().and_then(|waited| longest_wait.checked_sub(waited));
    let awaits_disk = wait_left.is_some();
    let is_settled = wake.is_settled() || keys.frames_waited >= MOST_FRAMES_TO_WAIT;
    keys.is_due = is_settled && !has_intents && !awaits_disk;
    if keys.is_due || keys.waiting.is_empty() || awaits_disk {
        keys.frames_waited = 0;
    } else {
        keys.frames_waited = keys.frames_waited.saturating_add(1);
    }
    if !keys.waiting.is_empty() {
        wake.within(wait_left.unwrap_or_default());
    }
}

fn deliver(
    egui: Single<(&mut EguiInput, &mut EguiContext)>,
    mut keys: ResMut<Keys>,
    mut clipboard: ResMut<EguiClipboard>,
    session: Res<AppSession>,
    mut asked: MessageWriter<Asked>,
    wake: Res<Wake>,
) {
    if !keys.is_due {
        return;
    }
    let (mut input, mut context) = egui.into_inner();
    let is_typing = context.get_mut().text_edit_focused();
    // An open list, or a field on a screen, takes Escape for itself.
    let egui_takes_escape = context.get_mut().any_popup_open() || (is_typing && session.dialogs().is_empty());
    while let Some(Stroke { key, text, modifiers }) = keys.waiting.pop_front() {
        match key {
            Some(Key::Escape) if !egui_takes_escape => {
                asked.write(Asked(NavigationCommand::Escape.into()));
                return;
            }
            // These may open or close a list.
            Some(Key::Escape | Key::Enter) => wake.settle(),
            Some(Key::C) if modifiers.command => input.events.push(Event::Copy),
            Some(Key::X) if modifiers.command => input.events.push(Event::Cut),
            Some(Key::V) if modifiers.command && is_typing => {
                input.events.extend(clipboard.get_text().map(Event::Paste))
            }
            _ => {}
        }
        if let Some(key) = key {
            for pressed in [true, false] {
                input.events.push(Event::Key { key, physical_key: None, pressed, repeat: false, modifiers });
            }
        }
        input.events.extend(text.clone().map(Event::Text));
        // Letters for a field go together. Anything else goes alone, as it may depend on what they made of the field.
        let is_next_letter = keys.waiting.front().is_some_and(|next| next.text.is_some());
        if !(is_typing && text.is_some() && is_next_letter) {
            return;
        }
    }
}
