//! How each rung plays. The dial is attention: to the hops of a chain on the lowest rungs, to
//! what comes next on the middle ones, and to more and more positions at the top.

use halma_rules::{Board, Game, Options, Variant};

use crate::{
    Character, Level, Memory, Method, Opponent, Player, Strength, Thought, hash::scramble,
};

/// The player of an [`Opponent`], for one variant.
#[derive(Clone)]
#[non_exhaustive]
pub struct Computer {
    /// How it plays when it pays attention.
    pub player: Player,
    /// The percentage of turns on which its attention lapses, and how it plays then.
    pub lapse: Option<(u32, Player)>,
    /// Its style.
    pub character: Option<Character>,
}

impl Computer {
    /// The player of `opponent`, for games of `variant` only.
    pub fn new(variant: &Variant, options: Options, opponent: Opponent) -> Self {
        let at = |level| Player::new(variant, options, level);
        let rung = opponent.strength.number();
        let number = |level| Strength::from(level).number();
        let above = Level::ALL.into_iter().find(|&level| number(level) >= rung);
        let above = above.unwrap_or(Level::Master);
        let below = Level::ALL.into_iter().rfind(|&level| number(level) < rung);
        let short = u32::from(number(above) - rung);
        let span = below.map_or(1, |below| u32::from(number(above) - number(below)));

        let (mut player, mut lapse) = (at(above), None);
        match above {
            _ if short == 0 => {}
            Level::Beginner | Level::Easy => {
                player.method = Method::Glance(notice(variant.board())[usize::from(rung) - 1]);
            }
            Level::Master => {
                player.nodes = nodes_below(&player, &at(Level::Hard), short, span);
                player.beam >>= short;
            }
            Level::Medium | Level::Hard => {
                lapse = below.map(|below| (100 * short / span, at(below)));
            }
        }
        Self {
            player,
            lapse,
            character: opponent.character,
        }
    }

    /// The same with both of its ways of playing changed alike.
    pub fn adjusted(mut self, mut change: impl FnMut(&mut Player)) -> Self {
        change(&mut self.player);
        if let Some((_, careless)) = &mut self.lapse {
            change(careless);
        }
        self
    }

    /// The same with this seed, which varies its play.
    pub fn seeded(self, seed: u64) -> Self {
        self.adjusted(|player| player.seed = seed)
    }

    /// Chooses a legal move, unless the game is over. `report` hears of each improvement.
    pub fn think(
        &self,
        game: &Game,
        memory: &mut Memory,
        stop: &dyn Fn() -> bool,
        report: &mut dyn FnMut(&Thought),
    ) -> Option<Thought> {
        let roll = scramble(scramble(self.player.seed) ^ game.history().len() as u64) % 100;
        let player = match &self.lapse {
            Some((percent, careless)) if roll < u64::from(*percent) => careless,
            _ => &self.player,
        };
        player.think_as(self.character, game, memory, stop, report)
    }
}

/// For each rung up to easy, the chance in 100 of noticing each further hop. Halma's games are
/// longer, so there the same chance costs more.
fn notice(board: Board) -> [u32; 6] {
    match board {
        Board::Star => [22, 35, 45, 56, 68, 80],
        Board::Square(_) => [27, 35, 43, 53, 64, 80],
    }
}

/// The nodes of a rung that is `short` of master, which is `span` rungs above hard. Each of these
/// rungs has the same multiple of the nodes of the one below.
fn nodes_below(master: &Player, hard: &Player, short: u32, span: u32) -> u64 {
    // A network alone is worth more than one step up from hard.
    let lowest = match master.evaluation.network {
        Some(_) => hard.nodes / 2,
        None => hard.nodes * 3,
    };
    let climbed = |eighths: u64, rungs| lowest * eighths.pow(rungs) / 8_u64.pow(rungs);
    let fitting = (8..).take_while(|&eighths| climbed(eighths, span - 1) <= master.nodes);
    climbed(fitting.last().unwrap_or(8), span - 1 - short)
}

impl From<Player> for Computer {
    fn from(player: Player) -> Self {
        Self {
            player,
            lapse: None,
            character: None,
        }
    }
}
