//! Music and effects. With no sound card they are simply not heard.

use std::time::Duration;

use bevy::{
    audio::{AddAudioSource, ChannelCount, Decodable, Sample, SampleRate, Source, Volume},
    prelude::*,
};

use super::store::Preferences;

#[derive(Event, Debug, Clone, Copy)]
pub(super) enum Effect {
    Stone,
    Lift,
    Refuse,
    Tick,
    Win,
    Loss,
    Right,
}

macro_rules! sound {
    ($name:literal) => {
        AudioSource { bytes: include_bytes!(concat!("../../assets/audio/", $name, ".ogg")).as_slice().into() }
    };
}

/// Each effect, with the entity that last played it.
#[derive(Resource)]
struct Effects([(Handle<AudioSource>, Option<Entity>); 7]);

pub(super) fn plugin(app: &mut App) {
    let sources = [
        sound!("stone"),
        sound!("lift"),
        sound!("refuse"),
        sound!("tick"),
        sound!("win"),
        sound!("loss"),
        sound!("right"),
    ];
    let effects = sources.map(|source| (app.world_mut().resource_mut::<Assets<AudioSource>>().add(source), None));
    app.insert_resource(Effects(effects)).add_audio_source::<Music>().add_observer(play_effect);
    app.add_systems(Startup, start_music).add_systems(Update, set_music_volume);
}

/// The ear hears loudness roughly as the square root of power.
fn volume(percent: u8, muted: bool) -> Volume {
    Volume::Linear(if muted { 0.0 } else { (f32::from(percent) / 100.0).powf(1.5) })
}

fn play_effect(effect: On<Effect>, mut effects: ResMut<Effects>, settings: Res<Preferences>, mut commands: Commands) {
    let (source, playing) = &mut effects.0[*effect as usize];
    // Without a sound card a sound never ends, so each takes the place of the last.
    playing.take().into_iter().for_each(|entity| commands.entity(entity).try_despawn());
    let speed = if matches!(*effect, Effect::Stone) { 0.94 + 0.12 * fastrand::f32() } else { 1.0 };
    let playback = PlaybackSettings::DESPAWN.with_volume(volume(settings.effects, settings.muted)).with_speed(speed);
    *playing = Some(commands.spawn((AudioPlayer::new(source.clone()), playback)).id());
}

fn start_music(mut pieces: ResMut<Assets<Music>>, settings: Res<Preferences>, mut commands: Commands) {
    let playback = PlaybackSettings::ONCE.with_volume(volume(settings.music, settings.muted));
    commands.spawn((AudioPlayer(pieces.add(Music(sound!("music")))), playback));
}

fn set_music_volume(mut sink: Single<&mut AudioSink, With<AudioPlayer<Music>>>, settings: Res<Preferences>) {
    sink.set_volume(volume(settings.music, settings.muted));
}

/// A piece that is decoded anew each time round. Bevy's own looping would keep 50 MB of samples.
#[derive(Asset, TypePath)]
struct Music(AudioSource);

struct Rounds(AudioSource, <AudioSource as Decodable>::Decoder);

impl Decodable for Music {
    type Decoder = Rounds;

    fn decoder(&self) -> Rounds {
        Rounds(self.0.clone(), self.0.decoder())
    }
}

impl Iterator for Rounds {
    type Item = Sample;

    fn next(&mut self) -> Option<Sample> {
        self.1.next().or_else(|| {
            self.1 = self.0.decoder();
            self.1.next()
        })
    }
}

impl Source for Rounds {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        self.1.channels()
    }

    fn sample_rate(&self) -> SampleRate {
        self.1.sample_rate()
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
