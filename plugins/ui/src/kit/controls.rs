//! The controls of the page that is showing. They register here as they are drawn.

use bevy::{platform::collections::HashMap, prelude::*};
use halma_input::Binding;
use halma_play::Device;
use halma_words::Phrase;

use crate::navigation::PageId;

/// A control as it was drawn.
#[derive(Debug, Clone, PartialEq)]
pub struct Control {
    pub(super) id: String,
    /// What a screen reader calls it.
    pub label: String,
    /// In logical pixels; it may be scrolled out of sight.
    pub rect: Rect,
    /// The part of it that can be seen.
    pub shown: Rect,
    /// Whether its middle can be seen.
    pub visible: bool,
    /// Left and right change its value rather than the focus.
    pub steps: bool,
    /// Keys and pads stop on it. They pass over the rows of a list that another control steers.
    pub takes_focus: bool,
}

impl Control {
    /// Its name in the code: unique on its page, and the same whatever its label says.
    pub fn id(&self) -> &str {
        &self.id
    }
}

/// The platform's own way to ask for a line of text, which brings up a touch screen's keyboard.
/// It is given a label and the text so far, and answers `None` if it is dismissed.
#[derive(Resource, Clone, Copy)]
pub struct TextDialog(pub fn(&str, &str) -> Option<String>);

/// The controls of the page that is showing, and which has the focus.
#[derive(Resource, Default)]
pub struct Controls {
    pub(super) drawn: Vec<Control>,
    pub(super) drawing: Vec<Control>,
    /// Text that had to be cut short in the last frame.
    pub cut_short: Vec<String>,
    /// Where a press belongs to the interface and not to the board.
    pub(super) cover: Vec<Rect>,
    pub(super) page: PageId,
    /// Each open page remembers its focus, for coming back to it.
    pub(super) focus: HashMap<PageId, String>,
    pub(super) preferred: Option<String>,
    pub(super) focus_moved: bool,
    pub(super) focus_shown: bool,
    /// The focused control takes the presses that would move the focus.
    pub(super) focus_held: bool,
    /// This frame's press, until something uses it.
    pub(super) press: Option<(Device, Binding)>,
    /// The device behind the control that was last used.
    pub(crate) used_by: Device,
    pub(super) clicked: bool,
    pub(super) typing: bool,
    /// Why the control that was just used did nothing.
    pub(super) refusal: Option<Phrase>,
    /// Set while fields are to be filled in through it.
    pub(super) text_dialog: Option<TextDialog>,
}

impl Controls {
    /// Every control of the last frame, in the order drawn.
    pub fn all(&self) -> &[Control] {
        &self.drawn
    }

    /// The one with the focus.
    pub fn focused(&self) -> Option<&Control> {
        self.drawn
            .iter()
            .find(|control| self.has_focus(&control.id))
    }

    pub(super) fn has_focus(&self, id: &str) -> bool {
        self.focus.get(&self.page).is_some_and(|focus| focus == id)
    }

    pub(super) fn set_focus(&mut self, id: &str) {
        self.focus_moved = !self.has_focus(id);
        self.focus.insert(self.page.clone(), id.to_owned());
    }

    /// Whether keys or a pad are in use, and are on this control.
    pub(crate) fn shows_focus_on(&self, id: &str) -> bool {
        self.focus_shown && self.has_focus(id)
    }

    /// Leaves the next frame's directions, Next and Previous to the focused control.
    pub(crate) fn hold_focus(&mut self) {
        self.focus_held = true;
    }

    /// Gives a control the focus, when the page has none yet.
    pub(crate) fn prefer(&mut self, id: &str) {
        self.preferred = Some(id.to_owned());
    }

    /// Uses up this frame's press, if it is of this action or shortcut.
    pub(crate) fn take(&mut self, binding: impl Into<Binding>) -> bool {
        let binding = binding.into();
        let press = self.press.take_if(|(_, pressed)| *pressed == binding);
        press
            .inspect(|&(device, _)| self.used_by = device)
            .is_some()
    }

    /// The device behind this frame's press, if nothing has used it yet.
    pub(crate) fn pressed_by(&self) -> Option<Device> {
        self.press.map(|(device, _)| device)
    }

    /// Tells the player why what they asked for was not done.
    pub(crate) fn refuse(&mut self, reason: impl Into<Phrase>) {
        self.refusal = Some(reason.into());
    }
}
