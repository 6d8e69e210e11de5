//! The engine's settings and position, and the answers about them.

use halma_ai::Level;
use halma_rules::{Blockers, Game, Options, Seat, Variant};

use super::{Query, Request};
use crate::Outcome;

const DEFAULT_VARIANT: &str = "star-2";
const DEFAULT_LEVEL: Level = Level::Master;

/// Everything that the engine knows between commands, apart from its search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub(super) game: Game,
    pub(super) level: Level,
    pub(super) seed: u64,
}

impl State {
    /// The state at start-up.
    pub fn new() -> Outcome<Self> {
        Ok(Self {
            game: fresh_game(DEFAULT_VARIANT)?,
            level: DEFAULT_LEVEL,
            seed: 0,
        })
    }

    /// Takes in a request and returns any reply. An error changes nothing.
    pub fn apply(&mut self, request: &Request) -> Outcome<Option<String>> {
        match request {
            Request::Hello => return greeting().map(Some),
            Request::IsReady => return Ok(Some("readyok".into())),
            Request::Query(query) => {
                return Ok(Some(
                    format!("response {}", self.answer(*query))
                        .trim_end()
                        .into(),
                ));
            }
            Request::NewGame => self.set_position(None, &[])?,
            Request::Position { start, moves } => self.set_position(start.as_deref(), moves)?,
            Request::SetOption { name, value } => self.set_option(name, value)?,
            Request::Go(_) if self.game.is_over() => return Err("the game is over".into()),
            Request::Go(_) | Request::Stop | Request::Quit | Request::Nothing => {}
        }
        Ok(None)
    }

    fn set_position(&mut self, start: Option<&str>, moves: &[String]) -> Outcome {
        let (variant, options) = (self.game.variant(), self.game.options());
        let mut game = match start {
            Some(position) => Game::from_position(variant, options, position)?,
            None => Game::new(variant, options, Seat::new(0)),
        };
        for (number, text) in (1..).zip(moves) {
            game.play_text(text)
                .map_err(|error| format!("move {number}: {error}"))?;
        }
        self.game = game;
        Ok(())
    }

    fn set_option(&mut self, name: &str, value: &str) -> Outcome {
        match name {
            "variant" => self.game = fresh_game(value)?,
            "level" => self.level = value.parse()?,
            "seed" => self.seed = value.parse().map_err(|_| "seed needs a whole number")?,
            _ => {
                let mut options = self.game.options();
                options.set(name, value)?;
                if options != self.game.options() {
                    // The pieces stay, but the moves that led here may now be illegal.
                    let position = self.game.position_text();
                    self.game = Game::from_position(self.game.variant(), options, &position)?;
                }
            }
        }
        Ok(())
    }

    fn answer(&mut self, query: Query) -> String {
        let game = &mut self.game;
        match query {
            Query::FirstToMove => (game.to_move() == Seat::new(0)).to_string(),
            Query::GameOver => game.is_over().to_string(),
            Query::Result => result(game),
            Query::Moves => {
                let moves = game
                    .legal_moves()
                    .into_iter()
                    .map(|turn| game.move_text(turn));
                moves.collect::<Vec<_>>().join(" ")
            }
            Query::Position => game.position_text(),
            Query::Standings => game.standings_text(),
            Query::Perft(depth) => game.perft(depth).to_string(),
        }
    }
}

fn fresh_game(variant: &str) -> Outcome<Game> {
    let variant = Variant::named(variant)?;
    Ok(Game::new(variant, variant.default_options(), Seat::new(0)))
}

/// Names the first seat of the winning team.
fn result(game: &Game) -> String {
    let winners: Vec<_> = game
        .standings()
        .iter()
        .flat_map(|standings| standings.winners())
        .collect();
    let team = |&seat| game.variant().team_of(seat);
    match winners.first() {
        None => "none".into(),
        Some(first) if winners.iter().all(|seat| team(seat) == team(first)) => {
            format!("p{first}win")
        }
        Some(_) => "draw".into(),
    }
}

fn greeting() -> Outcome<String> {
    let combo = |name: &str, default: &str, choices: &[&str]| {
        format!(
            "option name {name} type combo default {default} var {}",
            choices.join(" var ")
        )
    };
    let variants: Vec<_> = Variant::all().iter().map(Variant::name).collect();
    let defaults = Variant::named(DEFAULT_VARIANT)?.default_options();
    let mut lines = vec![
        format!("id name Halma {}", env!("CARGO_PKG_VERSION")),
        "id author the Halma contributors".into(),
        combo("variant", DEFAULT_VARIANT, &variants),
    ];
    for name in Options::NAMES {
        lines.push(match defaults.get(name).unwrap_or_default() {
            flag @ ("true" | "false") => format!("option name {name} type check default {flag}"),
            rule => combo(name, rule, &Blockers::ALL.map(Blockers::name)),
        });
    }
    lines.push(combo(
        "level",
        DEFAULT_LEVEL.name(),
        &Level::ALL.map(Level::name),
    ));
    lines.push(format!(
        "option name seed type spin default 0 min 0 max {}",
        i32::MAX
    ));
    lines.push("ugiok".into());
    Ok(lines.join("\n"))
}
