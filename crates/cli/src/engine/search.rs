//! Runs `go` on a thread of its own, so that the engine still answers while it thinks.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use halma_ai::{Level, Memory, Player, Thought, eval::MOVE};
use halma_rules::{Game, MAX_SETS, Seat};

use super::{Limits, State};
use crate::{Outcome, say};

/// Kept back from a clock for the answer to reach the runner.
const CLOCK_MARGIN_MILLIS: u64 = 15;

#[derive(Default)]
pub(super) struct Thinker {
    search: Option<Search>,
    memories: [Memory; MAX_SETS],
}

struct Search {
    thread: JoinHandle<Memory>,
    stopped: Arc<AtomicBool>,
    infinite: bool,
    /// The seat whose memory the search brings back, unless that has been forgotten.
    seat: Option<Seat>,
}

impl Thinker {
    /// Starts a search, once any earlier one has answered.
    pub fn start(&mut self, state: &State, limits: &Limits) -> Outcome {
        if self.search.as_ref().is_some_and(|search| search.infinite) {
            return Err("already searching; send stop first".into());
        }
        self.finish();
        let started = Instant::now();
        let (game, seat, infinite) = (state.game.clone(), state.game.to_move(), limits.infinite);
        let time = time_for_move(&game, limits).filter(|_| !infinite);
        let player = player(state, limits, time.is_some());
        let mut memory = self.memories[seat.index()].clone();
        let stopped = Arc::new(AtomicBool::new(false));
        let flag = stopped.clone();
        let thread = thread::Builder::new().spawn(move || {
            let stop = || {
                flag.load(Ordering::Relaxed) || time.is_some_and(|time| started.elapsed() >= time)
            };
            // If nobody is listening any more, the main thread finds out and ends the program.
            let mut report = |thought: &Thought| drop(say(info(&game, thought, started.elapsed())));
            if let Some(thought) = player.think(&game, &mut memory, &stop, &mut report) {
                while infinite && !stop() {
                    thread::park();
                }
                report(&thought);
                drop(say(format_args!(
                    "bestmove {}",
                    game.move_text(thought.best())
                )));
            }
            memory
        })?;
        self.search = Some(Search {
            thread,
            stopped,
            infinite,
            seat: Some(seat),
        });
        Ok(())
    }

    /// Makes any search answer now.
    pub fn stop(&mut self) {
        self.join(true);
    }

    /// Lets any search run to its limit, and stops one that has none.
    pub fn finish(&mut self) {
        self.join(false);
    }

    /// Drops the plans, so that what follows is as from a fresh start.
    pub fn forget(&mut self) {
        self.memories = Default::default();
        if let Some(search) = &mut self.search {
            search.seat = None;
        }
    }

    fn join(&mut self, hurry: bool) {
        let Some(Search {
            thread,
            stopped,
            infinite,
            seat,
        }) = self.search.take()
        else {
            return;
        };
        stopped.store(hurry || infinite, Ordering::Relaxed);
        thread.thread().unpark();
        if let (Ok(memory), Some(seat)) = (thread.join(), seat) {
            self.memories[seat.index()] = memory;
        }
    }
}

/// Time only ever shortens the thinking of a lower level, but master takes all that it is given.
fn player(state: &State, limits: &Limits, timed: bool) -> Player {
    let mut player = Player {
        seed: state.seed,
        ..Player::new(state.game.variant(), state.game.options(), state.level)
    };
    if limits.depth.is_some() || (timed || limits.infinite) && state.level == Level::Master {
        player.nodes = u64::MAX;
    }
    player.nodes = limits.nodes.unwrap_or(player.nodes);
    player.depth = limits.depth.unwrap_or(player.depth);
    player
}

fn time_for_move(game: &Game, limits: &Limits) -> Option<Duration> {
    let seat = game.to_move();
    let share = limits.clocks[seat.index()].map(|clock| {
        // A move gains about three steps.
        let moves = limits
            .moves_to_go
            .unwrap_or(u64::from(game.distance(seat)) / 3 + 6)
            .max(1);
        let share = (clock / moves).saturating_add(limits.increments[seat.index()] / 4 * 3);
        share.min(clock.saturating_sub(CLOCK_MARGIN_MILLIS) / 4 * 3)
    });
    share
        .into_iter()
        .chain(limits.move_time)
        .min()
        .map(Duration::from_millis)
}

fn info(game: &Game, thought: &Thought, elapsed: Duration) -> String {
    let Thought {
        line,
        score,
        depth,
        nodes,
    } = thought;
    let line: Vec<_> = line.iter().map(|&turn| game.move_text(turn)).collect();
    format!(
        "info depth {depth} nodes {nodes} nps {} score cp {} time {} pv {}",
        u128::from(*nodes) * 1_000_000 / elapsed.as_micros().max(1),
        score / (MOVE / 100),
        elapsed.as_millis(),
        line.join(" "),
    )
}
