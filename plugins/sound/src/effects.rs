//! The sounds of pieces and of what happens in the game.

use bevy::prelude::*;
use bevy_kira_audio::prelude::*;
use halma_play::{
    Activity, CellsOnScreen, Cue, Notice, PlaySystems, Player, Rules, Settings, TurnBegan,
};
use halma_rules::{Board, Cell};

use crate::{HeldBack, decibels};

const VARIATIONS: usize = 4;
/// A chain climbs a major scale, in semitones.
const CHAIN_STEPS: [f64; 8] = [0.0, 2.0, 4.0, 5.0, 7.0, 9.0, 11.0, 12.0];
/// Each seat has its own "your turn", in semitones.
const SEAT_NOTES: [f64; 6] = [0.0, -5.0, 4.0, -3.0, 7.0, 2.0];
/// How far to one side the edge of the board sounds.
const STEREO_WIDTH: f32 = 0.6;
/// Every effect peaks at -9 dBFS; this much less leaves room for three at once with the music.
const HEADROOM_DECIBELS: f32 = -1.5;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Sounds>()
        .add_systems(Update, play_effects.after(PlaySystems::React));
}

struct Material {
    landings: [Handle<AudioSource>; VARIATIONS],
    lift: Handle<AudioSource>,
}

#[derive(Resource)]
struct Sounds {
    wood: Material,
    glass: Material,
    refuse: Handle<AudioSource>,
    turn: Handle<AudioSource>,
    tick: Handle<AudioSource>,
    timeout: Handle<AudioSource>,
    chain: Handle<AudioSource>,
    victory: Handle<AudioSource>,
    click: Handle<AudioSource>,
}

impl FromWorld for Sounds {
    fn from_world(world: &mut World) -> Self {
        let assets = world.resource::<AssetServer>();
        let load = |name: &str| assets.load(format!("sets/study/sounds/{name}.ogg"));
        let material = |name: &str| Material {
            landings: std::array::from_fn(|index| load(&format!("{name}-{}", index + 1))),
            lift: load(&format!("lift-{name}")),
        };
        Self {
            wood: material("wood"),
            glass: material("glass"),
            refuse: load("refuse"),
            turn: load("turn"),
            tick: load("tick"),
            timeout: load("timeout"),
            chain: load("chain"),
            victory: load("victory"),
            click: load("click"),
        }
    }
}

/// From -1 at the board's left edge, as the camera sees it, to 1 at its right.
fn side_of(cell: Cell, screen: &CellsOnScreen) -> Option<f32> {
    let across = || screen.cells.iter().map(|(_, point)| point.x);
    let (left, right) = (across().reduce(f32::min)?, across().reduce(f32::max)?);
    Some(2.0 * (screen.get(cell)?.x - left) / (right - left).max(1.0) - 1.0)
}

fn play_effects(
    mut cues: MessageReader<Cue>,
    mut notices: MessageReader<Notice>,
    mut turns: MessageReader<TurnBegan>,
    audio: Res<Audio>,
    held_back: Res<HeldBack>,
    sounds: Res<Sounds>,
    sources: Res<Assets<AudioSource>>,
    rules: Res<Rules>,
    settings: Res<Settings>,
    screen: Res<CellsOnScreen>,
    mut variation: Local<usize>,
) {
    let is_silent = settings.effects_volume == 0 || held_back.0;
    let mut started = Vec::new();
    let mut play = |sound: &Handle<AudioSource>, semitones: f64, cell: Option<Cell>| {
        // A sound that is not there yet would come late, and one started twice twice as loud.
        if is_silent || !sources.contains(sound) || started.contains(&sound.id()) {
            return;
        }
        started.push(sound.id());
        let side = cell.and_then(|cell| side_of(cell, &screen)).unwrap_or(0.0);
        (audio.play(sound.clone()))
            .with_volume(decibels(settings.effects_volume) + HEADROOM_DECIBELS)
            .with_playback_rate((semitones / 12.0).exp2())
            .with_panning(side * STEREO_WIDTH);
    };
    let material = match rules.board() {
        Board::Star => &sounds.glass,
        Board::Square(_) => &sounds.wood,
    };
    for &cue in cues.read() {
        match cue {
            Cue::Lift(cell) => play(&material.lift, 0.0, Some(cell)),
            Cue::Land { cell, hop } => {
                // Any variation but the last one heard.
                *variation = (*variation + 1 + cell.index() % (VARIATIONS - 1)) % VARIATIONS;
                let rise = CHAIN_STEPS[hop.min(CHAIN_STEPS.len() - 1)];
                debug!("lands on {}", rules.board().name(cell));
                play(&material.landings[*variation], rise, Some(cell));
            }
            Cue::Tick => play(&sounds.tick, 0.0, None),
            Cue::Click => play(&sounds.click, 0.0, None),
            Cue::Victory => play(&sounds.victory, 0.0, None),
            Cue::Solved => play(&sounds.chain, 0.0, None),
        }
    }
    for notice in notices.read() {
        match notice {
            Notice::Refused(_) | Notice::Passed(_) => play(&sounds.refuse, 0.0, None),
            Notice::TimedOut(_) => play(&sounds.timeout, 0.0, None),
            Notice::GreatChain(..) | Notice::Finished(_) => play(&sounds.chain, 0.0, None),
            Notice::Resigned(_) | Notice::Done(_) | Notice::Trouble(_) => {}
        }
    }
    let has_rivals = rules.activity() == Activity::Match && rules.variant().seat_count() > 1;
    for turn in turns
        .read()
        .filter(|turn| has_rivals && turn.player == Player::Human)
    {
        play(
            &sounds.turn,
            SEAT_NOTES[turn.seat.index() % SEAT_NOTES.len()],
            None,
        );
    }
}
