//! Focus for keys and pads. egui has none for pads, so controls register here as they are drawn.

use std::collections::VecDeque;

use bevy::{a11y::ActionRequest, platform::collections::HashMap, prelude::*};
use bevy_egui::{EguiInput, EguiPreUpdateSet, EguiPrimaryContextPass, egui};
use halma_play::{
    Action, Awake, Cue, Device, Devices, HudCover, KeyCapture, Loading, Pause, Pressed,
};

use super::Screen;
use crate::{Page, Pages, UiSystems};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Controls>()
        .add_message::<ActionRequest>()
        .add_systems(
            PreUpdate,
            filter_input
                .after(EguiPreUpdateSet::ProcessInput)
                .before(EguiPreUpdateSet::BeginPass),
        )
        .add_systems(
            EguiPrimaryContextPass,
            (
                take_press.in_set(UiSystems::Begin),
                publish.in_set(UiSystems::End),
            ),
        );
}

/// A control as it was drawn.
#[derive(Debug, Clone, PartialEq)]
pub struct Control {
    pub(super) id: egui::Id,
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
}

/// The platform's own way to ask for a line of text, which brings up a touch screen's keyboard.
/// It is given a label and the text so far, and answers `None` if it is dismissed.
#[derive(Resource, Clone, Copy)]
pub struct TextDialog(pub fn(&str, &str) -> Option<String>);

/// The controls of the page that is showing, and which has the focus.
#[derive(Resource, Default)]
pub struct Controls {
    drawn: Vec<Control>,
    pub(super) drawing: Vec<Control>,
    /// Text that had to be cut short in the last frame.
    pub cut_short: Vec<String>,
    pub(super) cover: Vec<Rect>,
    page: Page,
    /// Each page remembers its focus, for coming back to it.
    focus: HashMap<Page, egui::Id>,
    preferred: Option<egui::Id>,
    pub(super) focus_moved: bool,
    pub(super) focus_shown: bool,
    queue: VecDeque<Pressed>,
    press: Option<Pressed>,
    /// The device behind the control that was last used.
    pub(crate) used_by: Device,
    pub(super) clicked: bool,
    pub(super) typing: bool,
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
        self.drawn.iter().find(|control| self.has_focus(control.id))
    }

    pub(super) fn has_focus(&self, id: egui::Id) -> bool {
        self.focus.get(&self.page) == Some(&id)
    }

    pub(super) fn set_focus(&mut self, id: egui::Id) {
        self.focus_moved = self.focus.insert(self.page.clone(), id) != Some(id);
    }

    /// The control just added.
    pub(crate) fn last_drawn(&self) -> Option<egui::Id> {
        self.drawing.last().map(|control| control.id)
    }

    /// Gives a control the focus, when the page has none yet.
    pub(crate) fn prefer(&mut self, id: Option<egui::Id>) {
        self.preferred = id;
    }

    /// Uses up this frame's press, if it is of this action.
    pub(crate) fn take(&mut self, action: Action) -> bool {
        let press = self.press.take_if(|press| press.action == action);
        press.inspect(|press| self.used_by = press.device).is_some()
    }

    fn steer(&mut self, action: Action) {
        let Some(from) = self
            .drawn
            .iter()
            .position(|control| self.has_focus(control.id))
        else {
            return;
        };
        let count = self.drawn.len();
        let to = match (action, action.direction()) {
            (Action::Next, _) => Some((from + 1) % count),
            (Action::Previous, _) => Some((from + count - 1) % count),
            (Action::Left | Action::Right, _) if self.drawn[from].steps => None,
            (_, Some(direction)) => neighbour(&self.drawn, from, direction),
            _ => None,
        };
        if let Some(to) = to {
            self.press = None;
            self.set_focus(self.drawn[to].id);
        }
    }
}

/// Controls are drawn row by row, so order tells rows apart even where scrolling overlaps them.
fn neighbour(controls: &[Control], from: usize, direction: Vec2) -> Option<usize> {
    let level = |a: usize, b: usize| {
        let (a, b) = (controls[a].rect, controls[b].rect);
        (a.center().y - b.center().y).abs() < 2.0 && a.intersect(b).is_empty()
    };
    let count = controls.len();
    let stride = if direction.element_sum() > 0.0 {
        1
    } else {
        count - 1
    };
    let mut onward = (1..count).map(|step| (from + step * stride) % count);
    if direction.y == 0.0 {
        let is_beside = |&to: &usize| level(from, to) && (to > from) == (direction.x > 0.0);
        return onward.next().filter(is_beside);
    }
    let first = onward.clone().find(|&to| !level(from, to))?;
    let here = controls[from].rect;
    // From a control alone in its row, the next is entered at its left end. Otherwise a column
    // of steppers, which keep left and right for themselves, would be a trap.
    let is_alone = !(0..count).any(|other| other != from && level(from, other));
    let column = if is_alone { 0.0 } else { here.min.x };
    let offset = |to: usize| (controls[to].rect.min.x - column).abs();
    (onward.filter(|&to| to == first || level(first, to)))
        .min_by(|&a, &b| offset(a).total_cmp(&offset(b)))
}

/// Keys reach egui only while a field is typed in; screen readers' requests always do.
fn filter_input(
    capture: Res<KeyCapture>,
    mut requests: MessageReader<ActionRequest>,
    mut input: Single<&mut EguiInput>,
    mut modifiers: Local<egui::Modifiers>,
) {
    // bevy_egui sends this every frame, and any event makes egui ask for another frame.
    input.events.retain(|event| match *event {
        egui::Event::ModifiersChanged(now) => std::mem::replace(&mut *modifiers, now) != now,
        _ => true,
    });
    if *capture != KeyCapture::Typing {
        input
            .events
            .retain(|event| !matches!(event, egui::Event::Key { .. } | egui::Event::Text(_)));
    }
    (input.events).extend(
        requests
            .read()
            .map(|request| egui::Event::AccessKitActionRequest(request.0.clone())),
    );
}

/// One press a frame, so that each meets the page that the one before it led to.
fn take_press(
    mut presses: MessageReader<Pressed>,
    pages: Res<Pages>,
    devices: Res<Devices>,
    pause: Res<Pause>,
    text_dialog: Option<Res<TextDialog>>,
    mut controls: ResMut<Controls>,
    mut awake: ResMut<Awake>,
) {
    let controls = &mut *controls;
    controls.queue.extend(presses.read());
    controls.cut_short.clear();
    controls.press = None;
    controls.text_dialog = text_dialog
        .as_deref()
        .copied()
        .filter(|_| devices.touch && devices.last_used == Device::Pointer);
    controls.focus_shown = pause.menu && devices.last_used != Device::Pointer;
    if controls.page != *pages.current() {
        debug!("page {:?}", pages.current());
        // A question always opens on its safe answer, and a verdict on the way forward.
        if matches!(
            pages.current(),
            Page::Confirm(_) | Page::Verdict | Page::Results | Page::NewGame
        ) && !matches!(
            controls.page,
            Page::Variants | Page::HouseRules | Page::Seat(_)
        ) || matches!(controls.page, Page::Hud | Page::Exercise)
        {
            controls.focus.remove(pages.current());
        }
        controls.page = pages.current().clone();
        controls.drawn.clear();
        controls.focus_moved = true;
        awake.keep();
    } else if (controls.focused().is_some() || !pause.menu)
        && let Some(press) = controls.queue.pop_front()
    {
        controls.press = Some(press);
        controls.steer(press.action);
        awake.keep();
    }
}

fn publish(
    screen: Res<Screen>,
    loading: Res<Loading>,
    mut controls: ResMut<Controls>,
    mut cover: ResMut<HudCover>,
    mut capture: ResMut<KeyCapture>,
    mut awake: ResMut<Awake>,
    mut cues: MessageWriter<Cue>,
    mut logged: Local<Vec<Control>>,
) {
    let controls = &mut *controls;
    let settled = controls.drawing == controls.drawn;
    controls.drawn = std::mem::take(&mut controls.drawing);
    cover.0 = std::mem::take(&mut controls.cover);
    if !loading.is_done() {
        cover.0.push(screen.in_pixels(screen.whole));
    }
    let preferred = controls.preferred.take();
    if controls.focused().is_none()
        && let Some(id) = preferred.or(controls.drawn.first().map(|control| control.id))
    {
        controls.set_focus(id);
    }
    if std::mem::take(&mut controls.clicked) {
        cues.write(Cue::Click);
        awake.keep();
    }
    match (std::mem::take(&mut controls.typing), *capture) {
        (true, _) => *capture = KeyCapture::Typing,
        (false, KeyCapture::Binding(_)) if controls.page == Page::Keys => {}
        (false, _) => *capture = KeyCapture::None,
    }
    if !settled {
        awake.keep();
    } else if loading.is_done() && *logged != controls.drawn {
        logged.clone_from(&controls.drawn);
        let place = |control: &Control| {
            let Vec2 { x, y } = control.rect.center();
            format!("{}={x:.0},{y:.0}", control.label)
        };
        let visible = logged.iter().filter(|control| control.visible);
        debug!(
            "controls {}",
            visible.map(place).collect::<Vec<_>>().join("|")
        );
    }
}
