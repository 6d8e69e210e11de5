//! How the interface puts things.

use halma_play::{Action, Device, Player, Settings};
use halma_rules::{Blockers, Board, Game, Variant};

/// What the game on this board is called.
pub fn game_name(board: Board) -> &'static str {
    match board {
        Board::Star => "Chinese Checkers",
        Board::Square(_) => "Halma",
    }
}

pub fn variant_name(variant: &Variant) -> String {
    format!("{} · {}", game_name(variant.board()), variant.title())
}

/// Rewrites a sentence about pieces, squares and yards for the star's marbles, holes and points.
pub fn for_board(board: Board, text: &str) -> String {
    match board {
        Board::Star => {
            (text.replace("piece", "marble").replace("square", "hole")).replace("yard", "point")
        }
        Board::Square(_) => text.to_owned(),
    }
}

pub fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect()
}

pub fn player_name(player: Player) -> String {
    match player {
        Player::Human => "Person".to_owned(),
        Player::Computer(level) => capitalised(level.name()),
    }
}

pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn ordinal(place: usize) -> String {
    let ending = ["st", "nd", "rd"]
        .get(place.wrapping_sub(1))
        .unwrap_or(&"th");
    format!("{place}{ending}")
}

pub fn turn_time(seconds: Option<u32>) -> String {
    match seconds {
        None => "No limit".to_owned(),
        Some(seconds) if seconds % 60 == 0 => format!("{} min", seconds / 60),
        Some(seconds) => format!("{seconds} s"),
    }
}

/// The label on the key or button for an action; nothing for a pointer.
pub fn key_for(action: Action, device: Device, settings: &Settings) -> Option<String> {
    let label = match device {
        Device::Pointer => return None,
        Device::Keyboard => match settings.keys.key(action) {
            "Escape" => "Esc",
            key => key.strip_prefix("Arrow").unwrap_or(key),
        },
        Device::Pad(_) => match action {
            Action::Select => "A",
            Action::Back => "B",
            Action::Undo => "X",
            Action::Hint => "Y",
            Action::Previous => "LB",
            Action::Next => "RB",
            Action::Redo => "L3",
            Action::ResetView => "R3",
            Action::Pause => "Start",
            Action::TopDown => "View",
            _ => return None,
        },
    };
    Some(label.to_owned())
}

/// One option that is on or off, in plain words.
pub struct Switch {
    pub option: &'static str,
    pub title: &'static str,
    /// What it means when off, and when on.
    pub meaning: [&'static str; 2],
    /// Its badge when off, and when on.
    pub badge: [&'static str; 2],
}

impl Switch {
    pub fn is_on(&self, game: &Game) -> bool {
        game.options().get(self.option) == Some("true")
    }

    pub fn meaning_in(&self, game: &Game) -> String {
        for_board(game.board(), self.meaning[usize::from(self.is_on(game))])
    }
}

pub const SWITCHES: [Switch; 5] = [
    Switch {
        option: "one-way",
        title: "No leaving the target",
        meaning: [
            "A piece may leave its target again.",
            "A piece that has reached its target must stay in it.",
        ],
        badge: ["May leave target", "No leaving target"],
    },
    Switch {
        option: "rest-anywhere",
        title: "Stop anywhere",
        meaning: [
            "A piece may hop through other yards, but stop only in its own start and target.",
            "A piece may stop in any yard, not only its own start and target.",
        ],
        badge: ["No other yards", "Stop anywhere"],
    },
    Switch {
        option: "straight-chains",
        title: "Straight chains",
        meaning: [
            "A chain of hops may turn corners.",
            "Every hop of a chain must go the same way.",
        ],
        badge: ["Turning chains", "Straight chains"],
    },
    Switch {
        option: "long-hops",
        title: "Long hops",
        meaning: [
            "A hop clears the piece right next to it.",
            "A hop may clear a distant piece and land as far behind it, if the way is empty.",
        ],
        badge: ["Short hops", "Long hops"],
    },
    Switch {
        option: "play-on",
        title: "Play on for places",
        meaning: [
            "The game ends with the first to finish.",
            "The others play on for second place, third and so on.",
        ],
        badge: ["First home ends it", "Play on"],
    },
];

/// The name of a rule for pieces left in a target, and its meaning.
pub fn blockers(game: &Game) -> (&'static str, String) {
    let (name, meaning) = match game.options().blockers {
        Blockers::Fill => (
            "Fill round",
            "If rivals stay in your target, filling every square you can reach is enough.",
        ),
        Blockers::Swap => (
            "Swap",
            "If rivals block your target and you can get no nearer, you may change places with one.",
        ),
        Blockers::Strict => (
            "Strict",
            "All your pieces must be in the target, whoever is in the way.",
        ),
    };
    (name, for_board(game.board(), meaning))
}

/// A few words for each option that is not the variant's default.
pub fn badges(game: &Game) -> Vec<String> {
    let (options, usual) = (game.options(), game.variant().default_options());
    let changed = SWITCHES
        .iter()
        .filter(|switch| options.get(switch.option) != usual.get(switch.option));
    let mut badges: Vec<_> = changed
        .map(|switch| for_board(game.board(), switch.badge[usize::from(switch.is_on(game))]))
        .collect();
    if options.blockers != usual.blockers {
        badges.push(format!("Blockers: {}", options.blockers.name()));
    }
    badges
}
