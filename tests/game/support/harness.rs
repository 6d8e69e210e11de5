//! The real systems, stepped frame by frame on a made-up clock.

use std::time::{Duration, Instant};

use bevy::{
    app::TerminalCtrlCHandlerPlugin,
    app::{PluginGroupBuilder, PluginsState},
    ecs::component::Mutable,
    gilrs::GilrsPlugin,
    log::LogPlugin,
    prelude::*,
    render::pipelined_rendering::PipelinedRenderingPlugin,
    render::{RenderPlugin, settings::WgpuSettings, sync_world::SyncWorldPlugin},
    tasks::{IoTaskPool, TaskPoolBuilder},
    time::TimeUpdateStrategy,
    winit::WinitPlugin,
};
use halma_match::{Match, MatchResult, Turn};
use halma_play::{
    Animating, Cue, Fatal, Instruction, Intent, Language, Loading, MatchEvent, Notice, Quality,
    Rules, Selection, Settings, ThemeProgress, Viewpoint,
};
use halma_rules::{Cell, Move};
use halma_store::{MemoryStorage, Storage};

pub const FRAME: Duration = Duration::from_millis(50);
/// Only a guard against hanging: nothing is expected to come near it.
const PATIENCE: Duration = Duration::from_secs(300);

/// Every message of a kind that has been sent.
#[derive(Resource)]
struct Heard<M>(Vec<M>);

fn listen<M: Message + Clone>(app: &mut App) {
    app.insert_resource(Heard::<M>(Vec::new())).add_systems(
        Last,
        |mut messages: MessageReader<M>, mut heard: ResMut<Heard<M>>| {
            heard.0.extend(messages.read().cloned());
        },
    );
}

/// The refusals and troubles, as they were worded when they were shown.
#[derive(Resource, Default)]
struct Complaints {
    refusals: Vec<String>,
    troubles: Vec<String>,
}

fn word_complaints(
    mut notices: MessageReader<Notice>,
    language: Res<Language>,
    mut complaints: ResMut<Complaints>,
) {
    for notice in notices.read() {
        match notice {
            Notice::Refused(why) => complaints.refusals.push(language.say(why)),
            Notice::Trouble(what) => complaints.troubles.push(language.say(what)),
            _ => {}
        }
    }
}

fn new_app() -> App {
    // Apps share one pool of threads, and the glTF loader nests its tasks on their stacks.
    IoTaskPool::get_or_init(|| TaskPoolBuilder::new().stack_size(256 << 20).build());
    App::new()
}

fn windowless(width: u32, height: u32) -> PluginGroupBuilder {
    let window = Window {
        resolution: (width, height).into(),
        ..default()
    };
    halma::engine(window)
        .disable::<WinitPlugin>()
        .disable::<GilrsPlugin>()
        .disable::<LogPlugin>()
        .disable::<TerminalCtrlCHandlerPlugin>()
}

pub struct Harness {
    pub app: App,
}

impl Harness {
    /// The game's logic alone, on the title.
    pub fn stored_in(storage: impl Storage + Clone) -> Self {
        let mut app = new_app();
        app.add_plugins((
            MinimalPlugins,
            halma_play::plugin,
            halma_store::plugin(storage),
            halma_net::plugin,
        ));
        Self::start(app)
    }

    /// The whole game on the title: scenes, camera, picking, devices and menus, with nothing drawn.
    pub fn whole(width: u32, height: u32) -> Self {
        let mut halma = Self::unloaded(width, height, default());
        halma.settle();
        halma
    }

    /// The whole game, before its first frame.
    pub fn unloaded(width: u32, height: u32, files: halma::AssetFiles) -> Self {
        let no_gpu = RenderPlugin {
            render_creation: WgpuSettings {
                backends: None,
                ..default()
            }
            .into(),
            ..default()
        };
        // Bevy omits the last plugin without a GPU, but despawning a mesh needs it.
        let engine = windowless(width, height).set(no_gpu).set(files);
        Self::around(engine.add(SyncWorldPlugin))
    }

    /// The whole game on the title, with a renderer that can take its picture.
    pub fn drawn(width: u32, height: u32) -> Self {
        Self::drawn_from(width, height, default())
    }

    pub fn drawn_from(width: u32, height: u32, files: halma::AssetFiles) -> Self {
        let engine = windowless(width, height).set(files);
        let mut halma = Self::around(engine.disable::<PipelinedRenderingPlugin>());
        halma.settings().quality_override = Some(Quality::High);
        halma.settle();
        halma
    }

    fn around(engine: PluginGroupBuilder) -> Self {
        let mut app = new_app();
        app.add_plugins((engine, halma::game(MemoryStorage::default())))
            .add_message::<bevy::input::gamepad::GamepadRumbleRequest>();
        Self::prepare(app)
    }

    /// The whole game, playing this opening.
    pub fn whole_playing(opening: Match) -> Self {
        let mut halma = Self::whole(1280, 720);
        halma.begin(opening);
        halma
    }

    fn start(app: App) -> Self {
        let mut halma = Self::prepare(app);
        halma.frames(2);
        halma
    }

    fn prepare(mut app: App) -> Self {
        app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME))
            .init_resource::<Complaints>()
            .add_systems(Last, word_complaints)
            .add_plugins((
                listen::<Notice>,
                listen::<MatchEvent>,
                listen::<Cue>,
                listen::<Fatal>,
                listen::<halma_net::TableNews>,
                listen::<halma_store::PlatformJob>,
            ));
        while app.plugins_state() == PluginsState::Adding {
            bevy::tasks::tick_global_task_pools_on_main_thread();
        }
        app.finish();
        app.cleanup();
        Self { app }
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn edit<R: Resource + Component<Mutability = Mutable>>(&mut self) -> Mut<'_, R> {
        self.app.world_mut().resource_mut()
    }

    pub fn settings(&mut self) -> Mut<'_, Settings> {
        self.edit()
    }

    pub fn rules(&self) -> &Rules {
        self.get()
    }

    pub fn heard<M: Message>(&self) -> &[M] {
        &self.get::<Heard<M>>().0
    }

    pub fn cell(&self, name: &str) -> Cell {
        self.rules().board().cell(name).unwrap()
    }

    /// The moves so far, in text.
    pub fn moves(&self) -> String {
        let rules = self.rules();
        let texts: Vec<_> = rules
            .history()
            .iter()
            .map(|&play| rules.move_text(play))
            .collect();
        texts.join(" ")
    }

    /// The route of the piece in hand, in text; empty if there is none.
    pub fn hand(&self) -> String {
        let route = self
            .get::<Selection>()
            .hand()
            .map_or(&[][..], |hand| hand.route());
        let names: Vec<_> = route
            .iter()
            .map(|&cell| self.rules().board().name(cell))
            .collect();
        names.join("-")
    }

    /// The result of each match that has been played to its end.
    pub fn endings(&self) -> Vec<&MatchResult> {
        self.heard().iter().filter_map(MatchEvent::ending).collect()
    }

    /// Every turn that has been taken in a real match.
    pub fn turns_taken(&self) -> Vec<&Turn> {
        let events = self.heard::<MatchEvent>().iter();
        let in_play = events.filter(|event| event.in_play().is_some());
        in_play.filter_map(MatchEvent::turn).collect()
    }

    pub fn last_refusal(&self) -> &str {
        self.get::<Complaints>().refusals.last().unwrap()
    }

    pub fn troubles(&self) -> Vec<&str> {
        let troubles = &self.get::<Complaints>().troubles;
        troubles.iter().map(String::as_str).collect()
    }

    pub fn send(&mut self, message: impl Message) {
        self.app.world_mut().write_message(message);
    }

    /// Runs this many frames, not counting those in which a set or a board is loading.
    pub fn frames(&mut self, count: u32) {
        for _ in 0..count {
            self.app.update();
            let began = Instant::now();
            while !self.get::<Loading>().is_done()
                && !matches!(self.get(), ThemeProgress::Stalled(_))
            {
                assert!(began.elapsed() < PATIENCE, "gave up waiting for the scenes");
                std::thread::sleep(Duration::from_millis(2));
                self.app.update();
            }
        }
    }

    pub fn seconds(&mut self, seconds: f32) {
        self.frames((seconds / FRAME.as_secs_f32()).round() as u32);
    }

    pub fn until(&mut self, what: &str, done: impl Fn(&Self) -> bool) {
        let began = Instant::now();
        while !done(self) {
            assert!(began.elapsed() < PATIENCE, "gave up waiting for {what}");
            self.frames(1);
            std::thread::sleep(Duration::from_micros(200));
        }
    }

    /// Runs frames until the pieces, the camera and the pages have come to rest.
    pub fn settle(&mut self) {
        self.frames(4);
        assert!(
            self.heard::<Fatal>().is_empty(),
            "{:?}",
            self.heard::<Fatal>()
        );
        self.until("stillness", |halma| {
            let viewpoint = halma.get::<Viewpoint>();
            !(halma.get::<Animating>().0 || viewpoint.moving || viewpoint.celebrating)
        });
        self.frames(3);
    }

    pub fn begin(&mut self, opening: Match) {
        self.instruct(Instruction::play(opening));
        self.settle();
    }

    pub fn intend(&mut self, intent: Intent) {
        self.send(intent);
        self.frames(1);
    }

    /// Chooses these cells one after another, as clicks do.
    pub fn choose(&mut self, cells: &str) {
        for name in cells.split(' ') {
            self.intend(Intent::Choose(self.cell(name)));
        }
    }

    /// Makes a move as a person would, or lets a forced pass happen.
    pub fn play(&mut self, play: Move) {
        let ply = self.rules().ply();
        match play {
            Move::Go { from, to } => {
                self.intend(Intent::Choose(from));
                self.intend(Intent::Place(to));
            }
            Move::Pass => self.until("the pass", |halma| halma.rules().ply() > ply),
            Move::Timeout => self.instruct(self.move_now(play)),
        }
        assert_eq!(self.rules().history().get(ply), Some(&play));
    }

    pub fn play_text(&mut self, moves: &str) {
        for text in moves.split(' ') {
            self.play(self.rules().parse_move(text).unwrap());
        }
    }
}
