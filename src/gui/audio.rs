//! Music and effects. With no sound card they are simply not heard.

use std::{collections::HashMap, time::Duration};

use bevy::{
    audio::{AddAudioSource, ChannelCount, Decodable, Sample, SampleRate, Source, Volume},
    prelude::*,
};
use strum::IntoEnumIterator;

use super::{effects::PlaySound, model::AppSession, steps::Step};
use crate::app::{Sound, Tune};

macro_rules! sound {
    ($name:literal) => {
        AudioSource { bytes: include_bytes!(concat!("../../assets/audio/", $name, ".ogg")).as_slice().into() }
    };
}

fn source(sound: Sound) -> AudioSource {
    match sound {
        Sound::Stone => sound!("stone"),
        Sound::Lift => sound!("lift"),
        Sound::Refuse => sound!("refuse"),
        Sound::Tick => sound!("tick"),
        Sound::Win => sound!("win"),
        Sound::Loss => sound!("loss"),
        Sound::Right => sound!("right"),
    }
}

#[derive(Resource)]
struct Sounds {
    sources: HashMap<Sound, Handle<AudioSource>>,
    /// The entity that last played each.
    playing: HashMap<Sound, Entity>,
}

pub(super) fn plugin(app: &mut App) {
    let mut assets = app.world_mut().resource_mut::<Assets<AudioSource>>();
    let sources = Sound::iter().map(|sound| (sound, assets.add(source(sound)))).collect();
    app.insert_resource(Sounds { sources, playing: HashMap::new() });
    app.add_audio_source::<Music>();
    app.add_observer(play_sound);
    app.add_systems(Update, (play_chosen_tune, set_music_volume).in_set(Step::Act));
}

/// The ear hears loudness roughly as the square root of power.
fn volume(percent: u8, muted: bool) -> Volume {
    Volume::Linear(if muted { 0.0 } else { (f32::from(percent) / 100.0).powf(1.5) })
}

fn play_sound(event: On<PlaySound>, mut sounds: ResMut<Sounds>, session: Res<AppSession>, mut commands: Commands) {
    let sound = event.0;
    let settings = session.settings();
    let speed = if sound == Sound::Stone { 0.94 + 0.12 * fastrand::f32() } else { 1.0 };
    let playback = PlaybackSettings::DESPAWN.with_volume(volume(settings.effects, settings.muted)).with_speed(speed);
    let entity = commands.spawn((AudioPlayer::new(sounds.sources[&sound].clone()), playback)).id();
    // Without a sound card a sound never ends, so each takes the place of the last.
    if let Some(last) = sounds.playing.insert(sound, entity) {
        commands.entity(last).try_despawn();
    }
}

fn play_chosen_tune(
    session: Res<AppSession>,
    mut playing: Local<Option<Tune>>,
    players: Query<Entity, With<AudioPlayer<Music>>>,
    mut pieces: ResMut<Assets<Music>>,
    mut commands: Commands,
) {
    let settings = session.settings();
    if playing.replace(settings.tune) == Some(settings.tune) {
        return;
    }
    for player in &players {
        commands.entity(player).despawn();
    }
    let piece = match settings.tune {
        Tune::Zither => sound!("zither"),
        Tune::Flute => sound!("flute"),
    };
    let playback = PlaybackSettings::ONCE.with_volume(volume(settings.music, settings.muted));
    commands.spawn((AudioPlayer(pieces.add(Music(piece))), playback));
}

fn set_music_volume(mut sink: Single<&mut AudioSink, With<AudioPlayer<Music>>>, session: Res<AppSession>) {
    let settings = session.settings();
    sink.set_volume(volume(settings.music, settings.muted));
}

/// A piece that is decoded anew each time round. Bevy's own looping would keep 50 MB of samples.
#[derive(Asset, TypePath)]
struct Music(AudioSource);

struct Looping {
    source: AudioSource,
    round: <AudioSource as Decodable>::Decoder,
}

impl Decodable for Music {
    type Decoder = Looping;

    fn decoder(&self) -> Looping {
        Looping { source: self.0.clone(), round: self.0.decoder() }
    }
}

impl Iterator for Looping {
    type Item = Sample;

    fn next(&mut self) -> Option<Sample> {
        self.round.next().or_else(|| {
            self.round = self.source.decoder();
            self.round.next()
        })
    }
}

impl Source for Looping {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        self.round.channels()
    }

    fn sample_rate(&self) -> SampleRate {
        self.round.sample_rate()
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
