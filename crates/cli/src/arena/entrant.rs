//! Who plays in a match, as written on the command line.

use std::{str::FromStr, sync::Arc, time::Duration};

use halma_ai::{Level, Memory, Method, Player, eval::Evaluation};
use halma_rules::{Game, Move, Options, Variant};

use super::{Contender, external::External};
use crate::{Outcome, clock::Stopwatch, error::CommandError};

const METHODS: [(&str, Method); 5] = [
    ("alpha-beta", Method::AlphaBeta),
    ("full-width", Method::FullWidth),
    ("best-reply", Method::BestReply),
    ("solo", Method::Solo),
    ("forecast", Method::Forecast),
];

pub(super) enum Entrant {
    /// Our own player. A timed one thinks for the match's time a move.
    Own { player: Player, timed: bool },
    /// The command line of another engine.
    External(String),
}

impl Entrant {
    /// Reads `ugi:COMMAND`, or a level or `baseline` followed by any `,NAME=VALUE`.
    pub fn parse(text: &str, variant: &Variant, options: Options) -> Outcome<Self> {
        if let Some(command) = text.strip_prefix("ugi:") {
            return Ok(Self::External(command.into()));
        }
        let mut parts = text.split(',');
        let (level, preset) = match parts.next().unwrap_or_default() {
            "baseline" => (Level::Master, &["method=full-width", "eval=plain"][..]),
            level => (level.parse()?, &[][..]),
        };
        let mut player = Player::new(variant, options, level);
        let mut timed = level == Level::Master;
        for setting in preset.iter().copied().chain(parts) {
            timed &= !setting.starts_with("nodes=");
            adjust(&mut player, variant, setting).ok_or_else(|| CommandError::EntrantSetting {
                setting: setting.into(),
                entrant: text.into(),
            })?;
        }
        Ok(Self::Own { player, timed })
    }

    /// Starts this entrant as the player of one seat of `game`.
    pub fn seat(
        &self,
        game: &Game,
        seed: u64,
        time: Option<Duration>,
    ) -> Outcome<Box<dyn Contender>> {
        Ok(match self {
            Self::Own { player, timed } => Box::new(Computer::new(
                Player {
                    seed,
                    ..player.clone()
                },
                time.filter(|_| *timed),
            )),
            Self::External(command) => Box::new(External::start(command, game, time)?),
        })
    }
}

fn adjust(player: &mut Player, variant: &Variant, setting: &str) -> Option<()> {
    fn number<T: FromStr>(text: &str) -> Option<T> {
        text.parse().ok()
    }
    match setting.split_once('=')? {
        ("nodes", value) => player.nodes = number(value)?,
        ("depth", value) => player.depth = number(value)?,
        ("beam", value) => player.beam = number::<u16>(value)?.into(),
        ("method", value) => player.method = METHODS.iter().find(|(name, _)| *name == value)?.1,
        ("eval", "plain") => player.evaluation = Arc::new(Evaluation::plain_distance(variant)),
        ("eval", "unfitted") => player.evaluation = Evaluation::rule_of_thumb(variant),
        _ => return None,
    }
    Some(())
}

pub(super) struct Computer {
    player: Player,
    memory: Memory,
    time: Option<Duration>,
}

impl Computer {
    /// With a `time`, the player thinks for that long instead of counting nodes.
    pub fn new(player: Player, time: Option<Duration>) -> Self {
        let nodes = if time.is_some() {
            u64::MAX
        } else {
            player.nodes
        };
        Self {
            player: Player { nodes, ..player },
            memory: Memory::default(),
            time,
        }
    }
}

impl Contender for Computer {
    fn choose(&mut self, game: &Game) -> Outcome<Move> {
        let timer = self.time.map(|time| (Stopwatch::processor(), time));
        let stop = || {
            timer
                .as_ref()
                .is_some_and(|(watch, time)| watch.has_reached(*time))
        };
        let thought = self
            .player
            .think(game, &mut self.memory, &stop, &mut |_| {});
        Ok(thought.ok_or(CommandError::GameOver)?.best())
    }
}
