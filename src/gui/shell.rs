//! Where the player is, and the few things that any system may do: change screen, open a dialog, say something.

use std::time::Instant;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    audio::Effect,
    job::{Crashed, Job},
    locale::Locale,
    screens::Dialog,
    store::{ChangeSettings, Preferences},
    wake::Wake,
};
use crate::{
    storage::Settings,
    text::{Text, tr},
};

#[derive(States, Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
pub(super) enum Screen {
    #[default]
    Title,
    Play,
    Study,
    Practice,
    Editor,
}

/// The game stands still while any dialog is open.
#[derive(States, Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
pub(super) enum Pause {
    #[default]
    Running,
    Paused,
}

/// The open dialogs. Only the last is shown.
#[derive(Resource, Default)]
pub(super) struct Dialogs(pub Vec<Dialog>);

/// A line of news that goes away by itself.
#[derive(Resource, Default)]
pub(super) struct Notice(pub Option<(String, Instant)>);

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>().init_state::<Pause>();
    app.init_resource::<Dialogs>().init_resource::<Notice>().init_resource::<Locale>();
    let follow = |dialogs: Res<Dialogs>, mut next: ResMut<NextState<Pause>>| {
        NextState::set_if_neq(&mut next, if dialogs.0.is_empty() { Pause::Running } else { Pause::Paused });
    };
    app.add_systems(Last, follow);
}

/// Everything here takes effect through commands, so any number of systems can hold one.
#[derive(SystemParam)]
pub(super) struct Shell<'w, 's> {
    commands: Commands<'w, 's>,
    locale: Res<'w, Locale>,
    pub settings: Res<'w, Preferences>,
    pub wake: Res<'w, Wake>,
}

impl Shell<'_, '_> {
    pub fn text(&self) -> &'static Text {
        Text::of(self.locale.language(&self.settings))
    }

    pub fn send<'a>(&mut self, event: impl Event<Trigger<'a>: Default>) {
        self.wake.settle();
        self.commands.trigger(event);
    }

    /// Closes the dialogs too, apart from messages that have not been read.
    pub fn go(&mut self, screen: Screen) {
        self.change(|dialogs: &mut Dialogs| dialogs.0.retain(|dialog| matches!(dialog, Dialog::Message(_))));
        self.change(move |next: &mut NextState<Screen>| next.set_if_neq(screen));
    }

    pub fn open(&mut self, dialog: Dialog) {
        self.change(|dialogs: &mut Dialogs| dialogs.0.push(dialog));
    }

    pub fn close(&mut self) {
        self.change(|dialogs: &mut Dialogs| drop(dialogs.0.pop()));
    }

    pub fn close_all(&mut self) {
        self.change(|dialogs: &mut Dialogs| dialogs.0.clear());
    }

    pub fn notify(&mut self, news: String) {
        self.change(|notice: &mut Notice| notice.0 = Some((news, Instant::now())));
    }

    /// Says something that must be read.
    pub fn alert(&mut self, message: String) {
        self.open(Dialog::Message(message));
    }

    pub fn sound(&mut self, effect: Effect) {
        self.commands.trigger(effect);
    }

    pub fn set(&mut self, change: impl Fn(&mut Settings) + Send + Sync + 'static) {
        self.send(ChangeSettings(std::sync::Arc::new(change)));
    }

    pub fn quit(&mut self) {
        self.wake.settle();
        self.commands.write_message(AppExit::Success);
    }

    /// A job's answer, which ends it. A crash is reported, and ends it too.
    pub fn finish<T: Send + 'static>(&mut self, job: &mut Option<Job<T>>) -> Option<Result<T, Crashed>> {
        let answer = job.as_ref()?.poll()?;
        *job = None;
        self.wake.settle();
        if answer.is_err() {
            self.alert(tr!(self.text(), "engine-crashed"));
        }
        Some(answer)
    }

    fn change<R: Resource<Mutability = bevy::ecs::component::Mutable>>(
        &mut self,
        change: impl FnOnce(&mut R) + Send + 'static,
    ) {
        self.wake.settle();
        self.commands.queue(|world: &mut World| change(&mut world.resource_mut::<R>()));
    }
}
