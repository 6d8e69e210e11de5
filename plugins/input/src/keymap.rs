//! The key bindings. Keys have the names that `halma_play::KeyBindings` uses.

use bevy::prelude::*;
use halma_play::{Action, Presentation, Settings};

use crate::refusal::Refusal;

/// The length limit of a key's name. A longer name means that the stored settings are damaged.
const LONGEST_KEY_NAME: usize = 32;

/// A key command that is not in [`Action`], which is a released enum and cannot grow.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Shortcut {
    /// Hides the HUD, or brings it back.
    HideHud,
    /// Shows every seat's last move, or only the latest.
    AllTrails,
    /// Takes a seat for the device, on a page that lists the seats.
    TakeSeat,
}

impl Shortcut {
    /// Every shortcut.
    pub const ALL: &[Self] = &[Self::HideHud, Self::AllTrails, Self::TakeSeat];

    /// The name that the shortcut's key is stored under, and its default key.
    fn name_and_key(self) -> (&'static str, &'static str) {
        match self {
            Self::HideHud => ("hide-hud", "V"),
            Self::AllTrails => ("all-trails", "L"),
            Self::TakeSeat => ("take-seat", "J"),
        }
    }
}

/// Anything that a key can be bound to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Binding {
    Action(Action),
    Shortcut(Shortcut),
}

impl Binding {
    /// Every action, then every shortcut.
    pub fn all() -> impl Iterator<Item = Self> {
        let actions = Action::ALL.into_iter().map(|(action, ..)| action.into());
        actions.chain(Shortcut::ALL.iter().map(|&shortcut| shortcut.into()))
    }
}

impl From<Action> for Binding {
    fn from(action: Action) -> Self {
        Self::Action(action)
    }
}

impl From<Shortcut> for Binding {
    fn from(shortcut: Shortcut) -> Self {
        Self::Shortcut(shortcut)
    }
}

/// While this holds a binding, the next key that is pressed is bound to it.
#[derive(Resource, Debug, Default, PartialEq)]
pub struct Rebinding(pub Option<Binding>);

/// The keys of actions and shortcuts together.
#[derive(Clone, Copy)]
pub struct Keymap<'a> {
    settings: &'a Settings,
    presentation: &'a Presentation,
}

impl<'a> Keymap<'a> {
    /// The keymap stored in these preferences.
    pub fn new(settings: &'a Settings, presentation: &'a Presentation) -> Self {
        Self {
            settings,
            presentation,
        }
    }

    /// A binding's key. A shortcut has none if stored settings gave its key to something else.
    pub fn key(self, binding: Binding) -> Option<&'a str> {
        let key = self.wanted_key(binding);
        (self.owner(key) == Some(binding)).then_some(key)
    }

    /// What a key does. Space, Tab and the like keep their usual meaning unless they are bound.
    pub(crate) fn binding(self, key: &str) -> Option<Binding> {
        (self.owner(key)).or_else(|| self.settings.keys.action(key).map(Binding::Action))
    }

    fn owner(self, key: &str) -> Option<Binding> {
        Binding::all().find(|&binding| self.wanted_key(binding) == key)
    }

    fn wanted_key(self, binding: Binding) -> &'a str {
        match binding {
            Binding::Action(action) => self.settings.keys.key(action),
            Binding::Shortcut(shortcut) => {
                let (name, default) = shortcut.name_and_key();
                let stored = self.presentation.shortcut_keys.get(name);
                let is_a_key = |key: &&String| {
                    (1..=LONGEST_KEY_NAME).contains(&key.len())
                        && !key.contains(|letter: char| letter.is_control() || letter == ' ')
                };
                stored.filter(is_a_key).map_or(default, String::as_str)
            }
        }
    }
}

/// Binds a key. If another binding had that key, the two swap keys, so that neither is left without
/// one.
pub(crate) fn bind(
    settings: &mut Settings,
    presentation: &mut Presentation,
    binding: Binding,
    key: &str,
) -> Result<(), Refusal> {
    let keymap = Keymap::new(settings, presentation);
    let swap = match keymap.owner(key) {
        Some(other) => {
            let old_key = keymap.key(binding).ok_or(Refusal::KeyInUse)?;
            Some((other, old_key.to_owned()))
        }
        None => None,
    };
    for (binding, key) in [(binding, key.to_owned())].into_iter().chain(swap) {
        match binding {
            Binding::Action(action) => settings.keys.bind(action, &key),
            Binding::Shortcut(shortcut) => {
                let (name, _) = shortcut.name_and_key();
                presentation.shortcut_keys.insert(name.to_owned(), key);
            }
        }
    }
    Ok(())
}
