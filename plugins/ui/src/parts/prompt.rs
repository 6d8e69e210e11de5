//! Tells the person to move what to do, in the terms of the device in use.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{self, Align2, pos2, vec2};
use halma_play::{Action, Devices, Hint, Intent, OfferKind, Rules, Selection};
use halma_rules::{Move, Reach};

use crate::{
    kit::{
        Form, icon, paint,
        theme::{self, BODY, CREAM, MUTED, SMALL},
    },
    words::{KeyLabels, Terms, counted},
};

/// A stall is announced when it is this many turns off for each seat.
const STALL_WARNING: u32 = 10;

#[derive(SystemParam)]
pub(crate) struct Prompt<'w> {
    rules: Res<'w, Rules>,
    selection: Res<'w, Selection>,
    hint: Res<'w, Hint>,
    devices: Res<'w, Devices>,
    keys: KeyLabels<'w>,
    intents: MessageWriter<'w, Intent>,
}

impl Prompt<'_> {
    /// Whether hops have been entered, and the chain waits to be ended.
    pub fn offers_stop(&self) -> bool {
        (self.selection.hand()).is_some_and(|hand| hand.is_under_way())
    }

    fn sentence(&self) -> String {
        let (rules, hand) = (&*self.rules, self.selection.hand());
        let piece = Terms::of(rules.board()).piece;
        let is_swap = |play: &Move| match *play {
            Move::Go { from, to } => rules.reach(from, to) == Some(Reach::Swap),
            _ => false,
        };
        let offer = (hand.zip(self.selection.pointed())).and_then(|(hand, cell)| hand.offer(cell));
        let stall = STALL_WARNING * rules.variant().seat_count() as u32;
        match (hand, offer.map(|offer| (offer.kind, offer.route.len() - 1))) {
            _ if self.hint.is_pending() => "Looking for a good move…".to_owned(),
            (_, Some((OfferKind::Swap, _))) => format!("Swap with this {piece}"),
            (_, Some((OfferKind::Step, _))) => "Step here".to_owned(),
            (_, Some((OfferKind::Hop, hops))) => format!("{} to here", counted(hops, "hop")),
            (_, Some((OfferKind::Through, _))) => "Pass through, but not stop".to_owned(),
            (Some(_), None) => "Choose where it goes".to_owned(),
            (None, _) if rules.legal_moves().iter().any(is_swap) => {
                "Blocked: you may swap".to_owned()
            }
            (None, _) => match rules.quiet_turns_left().filter(|&left| left <= stall) {
                Some(left) => format!("Stalled: {} left", counted(left as usize, "turn")),
                None => format!("Pick a {piece}"),
            },
        }
    }

    /// Fills a row with the prompt, or with the button that ends a chain.
    pub fn show(&mut self, form: &mut Form, rect: egui::Rect) {
        if self.offers_stop() {
            let stop = form.primary_at(rect, "stop", icon::CHECK, "Stop here");
            self.intents.write_batch(stop.then_some(Intent::Stop));
            return;
        }
        let meanings = match self.selection.hand() {
            Some(_) => [(Action::Select, "Move"), (Action::Back, "Back")],
            None => [(Action::Select, "Pick"), (Action::Next, "Next")],
        };
        let device = (self.devices.holder(self.rules.to_move())).unwrap_or(self.devices.last_used);
        let keyed = |(action, meaning)| Some((self.keys.on(device, action)?, meaning));
        let keys: Vec<(String, &str)> = meanings.into_iter().filter_map(keyed).collect();
        let y = if keys.is_empty() {
            rect.center().y
        } else {
            rect.top() + 8.0
        };
        let (start, left) = (pos2(rect.left(), y), Align2::LEFT_CENTER);
        form.line(
            start,
            left,
            &self.sentence(),
            theme::body(BODY),
            CREAM,
            rect.width(),
        );
        let mut at = rect.left_bottom() - vec2(0.0, 11.0);
        for (key, meaning) in keys {
            at.x = paint::keycap(form.ui.painter(), at, left, &key).right() + 5.0;
            at.x = form
                .line(at, left, meaning, theme::body(SMALL), MUTED, 60.0)
                .right()
                + 12.0;
        }
    }
}
