//! Who plays a seat: a person, a computer of fixed strength, or one matched to the people.

use bevy::prelude::*;
use halma_ai::{Character, Level, Opponent, Strength};
use halma_match::{Command, Occupant};
use halma_play::{Activity, Awake, Instruction, Player, Rules};
use halma_rules::Seat;
use halma_store::People;
use halma_words::{Phrase, say};

use crate::{kit::Form, schedule::NavigationSystems};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, match_the_people.in_set(NavigationSystems));
}

/// Keeps matched computers at the people's strength while a game is set up.
fn match_the_people(
    rules: Res<Rules>,
    people: Res<People>,
    mut awake: ResMut<Awake>,
    mut instructions: MessageWriter<Instruction>,
) {
    if rules.activity() == Activity::Preview && (rules.is_changed() || people.is_changed()) {
        for command in people.commands_to_match(rules.current()) {
            instructions.write(Instruction::for_this_turn(&rules, command));
            awake.keep();
        }
    }
}

/// A choice of player. The variants are in the picker's order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Pick {
    Person,
    Rung(Strength),
    Matched,
}

impl Pick {
    pub fn of(occupant: &Occupant) -> Self {
        match occupant.opponent() {
            None => Self::Person,
            Some(_) if occupant.is_matched => Self::Matched,
            Some(opponent) => Self::Rung(opponent.strength),
        }
    }

    /// The picker's choices: a person, the five levels, this choice and, before a game, `Matched`.
    pub fn and_others(self, rules: &Rules) -> Vec<Self> {
        let mut all = vec![Self::Person, self];
        all.extend(Level::ALL.map(|level| Self::Rung(level.into())));
        all.extend((rules.activity() == Activity::Preview).then_some(Self::Matched));
        all.sort();
        all.dedup();
        all
    }

    pub fn name(&self) -> Phrase {
        match *self {
            Self::Person => Player::Human.into(),
            Self::Rung(strength) => rung_name(strength),
            Self::Matched => say!("opponent-match-me"),
        }
    }

    /// The commands that make this the seat's player. A computer keeps its character.
    pub fn commands(self, form: &Form, seat: Seat, occupant: &Occupant) -> Vec<Command> {
        let now = occupant.opponent().unwrap_or(Level::Easy.into());
        let mut commands = vec![Command::SetMatched(seat, self == Self::Matched)];
        commands.push(match self {
            Self::Person => Command::SetPlayer(seat, Player::Human),
            Self::Rung(rung) => Command::SetOpponent(seat, Opponent::new(rung, now.character)),
            Self::Matched => Command::SetOpponent(seat, now),
        });
        if self == Self::Person && goes_by_character(form, occupant) {
            commands.push(Command::SetName(seat, String::new()));
        }
        commands
    }
}

/// A level's name, or the number of a rung between the levels.
pub(crate) fn rung_name(strength: Strength) -> Phrase {
    match strength.exact_level() {
        Some(level) => Player::Computer(level).into(),
        None => say!("opponent-rung", number = strength.number()),
    }
}

pub(crate) fn character_name(character: Option<Character>) -> Phrase {
    character.map_or(say!("opponent-plain"), |character| {
        Phrase::of("character-name", character.id())
    })
}

pub(crate) fn style(character: Option<Character>) -> Phrase {
    character.map_or(say!("opponent-plain-style"), |character| {
        Phrase::of("character-style", character.id())
    })
}

/// Whether the seat's name is its character's, and not one that someone typed.
pub(crate) fn goes_by_character(form: &Form, occupant: &Occupant) -> bool {
    let character = occupant.opponent().and_then(|opponent| opponent.character);
    character.is_some() && occupant.name == form.say(character_name(character))
}
