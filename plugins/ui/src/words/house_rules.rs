//! The options of a game, in plain words.

use halma_play::Seating;
use halma_rules::{Blockers, Game, Options};

use super::terms::Terms;

/// An option that is on or off.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum HouseRule {
    OneWay,
    RestAnywhere,
    StraightChains,
    LongHops,
    PlayOn,
}

impl HouseRule {
    pub const ALL: [Self; 5] = [
        Self::OneWay,
        Self::RestAnywhere,
        Self::StraightChains,
        Self::LongHops,
        Self::PlayOn,
    ];

    /// Where the options hold it.
    pub fn flag(self, options: &mut Options) -> &mut bool {
        match self {
            Self::OneWay => &mut options.one_way,
            Self::RestAnywhere => &mut options.rest_anywhere,
            Self::StraightChains => &mut options.straight_chains,
            Self::LongHops => &mut options.long_hops,
            Self::PlayOn => &mut options.play_on,
        }
    }

    pub fn is_on(self, mut options: Options) -> bool {
        *self.flag(&mut options)
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::OneWay => "No leaving the target",
            Self::RestAnywhere => "Stop anywhere",
            Self::StraightChains => "Straight chains",
            Self::LongHops => "Long hops",
            Self::PlayOn => "Play on for places",
        }
    }

    pub fn meaning(self, on: bool, Terms { piece, yard, .. }: Terms) -> String {
        match (self, on) {
            (Self::OneWay, false) => format!("A {piece} may leave its target again."),
            (Self::OneWay, true) => {
                format!("A {piece} that has reached its target must stay in it.")
            }
            (Self::RestAnywhere, false) => format!(
                "A {piece} may hop through other {yard}s, but stop only in its own \
                 start and target."
            ),
            (Self::RestAnywhere, true) => {
                format!("A {piece} may stop in any {yard}, not only its own start and target.")
            }
            (Self::StraightChains, false) => "A chain of hops may turn corners.".into(),
            (Self::StraightChains, true) => "Every hop of a chain must go the same way.".into(),
            (Self::LongHops, false) => format!("A hop clears the {piece} right next to it."),
            (Self::LongHops, true) => format!(
                "A hop may clear a distant {piece} and land as far behind it, if the way is empty."
            ),
            (Self::PlayOn, false) => "The game ends with the first to finish.".into(),
            (Self::PlayOn, true) => "The others play on for second place, third and so on.".into(),
        }
    }

    fn badge(self, on: bool, Terms { yard, .. }: Terms) -> String {
        match (self, on) {
            (Self::OneWay, false) => "May leave target".into(),
            (Self::OneWay, true) => "No leaving target".into(),
            (Self::RestAnywhere, false) => format!("No other {yard}s"),
            (Self::StraightChains, false) => "Turning chains".into(),
            (Self::LongHops, false) => "Short hops".into(),
            (Self::PlayOn, false) => "First home ends it".into(),
            (Self::PlayOn, true) => "Play on".into(),
            (_, true) => self.title().into(),
        }
    }
}

pub fn blockers_name(blockers: Blockers) -> &'static str {
    match blockers {
        Blockers::Fill => "Fill round",
        Blockers::Swap => "Swap",
        Blockers::Strict => "Strict",
    }
}

/// What can be done about rivals' pieces in a target.
pub fn blockers_meaning(blockers: Blockers, Terms { piece, cell, .. }: Terms) -> String {
    match blockers {
        Blockers::Fill => {
            format!("If rivals stay in your target, filling every {cell} you can reach is enough.")
        }
        Blockers::Swap => {
            "If rivals block your target and you can get no nearer, you may change places with one."
                .into()
        }
        Blockers::Strict => {
            format!("All your {piece}s must be in the target, whoever is in the way.")
        }
    }
}

pub fn touch_move_meaning(Terms { piece, .. }: Terms) -> String {
    format!("The {piece} you pick up is the one that must move.")
}

/// A few words for each way in which this table departs from its variant's usual rules.
pub fn badges(game: &Game, seating: &Seating) -> Vec<String> {
    let (options, usual) = (game.options(), game.variant().default_options());
    let changed =
        (HouseRule::ALL.into_iter()).filter(|rule| rule.is_on(options) != rule.is_on(usual));
    let mut badges: Vec<_> = changed
        .map(|rule| rule.badge(rule.is_on(options), Terms::of(game.board())))
        .collect();
    if options.blockers != usual.blockers {
        badges.push(format!("Blockers: {}", options.blockers.name()));
    }
    badges.extend(seating.touch_move().then(|| "Touch-move".to_owned()));
    badges.extend((!seating.undo).then(|| "No undo".to_owned()));
    badges
}
