//! Profiles to pick for a seat, and the colours to choose from.

use bevy_egui::egui::{Align2, Rect, WidgetType, vec2};
use halma_match::{Command, Match};
use halma_play::{Player, SeatColor};
use halma_rules::Seat;
use halma_store::{People, Profile};
use halma_words::Phrase;

use super::faces::Face;
use crate::kit::{
    Form, paint,
    theme::{self, CREAM, ROW, SMALL},
};

pub(crate) const TILE_HEIGHT: f32 = 78.0;
const NARROWEST_TILE: f32 = 84.0;

/// Allocates a grid of `count` tiles, each for a face and a name.
pub(crate) fn tile_places(form: &mut Form, count: usize) -> Vec<Rect> {
    let across = ((form.width() / NARROWEST_TILE) as usize).max(1);
    form.grid(count, across, TILE_HEIGHT)
}

/// A tile with a name at its foot. Returns whether it was used, and the place for its picture.
pub(crate) fn tile(
    form: &mut Form,
    rect: Rect,
    id: &str,
    name: Phrase,
    chosen: bool,
) -> (bool, Rect) {
    let used = (form.tile(rect, id, &name, WidgetType::RadioButton, chosen)).used;
    let (foot, font) = (rect.center_bottom() - vec2(0.0, 13.0), theme::body(SMALL));
    form.line(
        foot,
        Align2::CENTER_CENTER,
        name,
        font,
        CREAM,
        rect.width() - 6.0,
    );
    let middle = rect.center_top() + vec2(0.0, 30.0);
    (used, Rect::from_center_size(middle, vec2(46.0, 46.0)))
}

/// Draws a tile for each profile that can be picked. Returns the one that was used.
pub(crate) fn pick<'a>(
    form: &mut Form,
    people: &'a People,
    is_chosen: impl Fn(&Profile) -> bool,
) -> Option<&'a Profile> {
    let offered = people.all().iter().filter(|person| person.is_offered());
    let profiles: Vec<_> = offered.map(|person| &person.profile).collect();
    let mut picked = None;
    for (rect, profile) in tile_places(form, profiles.len()).into_iter().zip(profiles) {
        let (id, name) = (format!("profile-{}", profile.name), (&profile.name).into());
        let (used, place) = tile(form, rect, &id, name, is_chosen(profile));
        let (face, color) = (Face::of_profile(profile), profile.color().map(Into::into));
        face.paint(
            form.ui.painter(),
            place.center(),
            place.width() / 2.0,
            color,
        );
        picked = picked.or(used.then_some(profile));
    }
    picked
}

/// The seat that this person has, if any.
pub(crate) fn seat_of(table: &Match, profile: &Profile) -> Option<Seat> {
    let mut seats = table.variant().seats().zip(table.occupants());
    let found = seats.find(|(_, at)| at.player == Player::Human && profile.is_called(&at.name));
    found.map(|(seat, _)| seat)
}

/// The commands that move this person into the seat, out of any other that they have.
pub(crate) fn sit_down(table: &Match, seat: Seat, profile: &Profile) -> Vec<Command> {
    let leaves = seat_of(table, profile).map(|old| Command::SetName(old, String::new()));
    let takes = [
        Command::SetMatched(seat, false),
        Command::SetPlayer(seat, Player::Human),
        Command::SetName(seat, profile.name.clone()),
    ];
    let color = profile.color().map(|color| Command::SetColor(seat, color));
    leaves.into_iter().chain(takes).chain(color).collect()
}

/// A row of the six colours. Returns the one that was used.
pub(crate) fn choose_color(form: &mut Form, chosen: Option<SeatColor>) -> Option<SeatColor> {
    let cells = form.columns(SeatColor::ALL.len(), ROW + 4.0);
    let mut picked = None;
    for (index, (rect, color)) in cells.into_iter().zip(SeatColor::ALL).enumerate() {
        let (id, kind) = (format!("color-{index}"), WidgetType::RadioButton);
        let used = form
            .tile(rect, &id, color, kind, Some(color) == chosen)
            .used;
        paint::emblem(form.ui.painter(), rect.center(), 15.0, color);
        picked = picked.or(used.then_some(color));
    }
    picked
}
