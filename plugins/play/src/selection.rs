//! Turns a person's intents into a move.

use std::collections::VecDeque;

use bevy::prelude::*;
use halma_rules::{Board, Cell, Move};

use crate::{
    Activity, Awake, Cue, Hand, Notice, OfferKind, Pause, PlaySystems, Request, Rules, Seating,
    Settings, TurnOrder, turn_order,
};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Selection>()
        .add_message::<Intent>()
        .add_systems(
            Update,
            (
                apply_intents.in_set(PlaySystems::Decide),
                put_back
                    .in_set(PlaySystems::Resolve)
                    .after(turn_order::follow_rules),
            ),
        );
}

/// What a person does on the board, whatever the device.
#[derive(Message, Debug, Clone, Copy, PartialEq)]
pub enum Intent {
    /// Point at a cell, or at none. This is never picking up.
    Point(Option<Cell>),
    /// Pick up the piece there, move there, or enter a hop that the chain can go on from.
    Choose(Cell),
    /// End the turn there.
    Place(Cell),
    /// Hold the piece over this point of the table, or stop holding it.
    Carry(Option<Vec3>),
    /// End the turn after the hops entered so far.
    Stop,
    /// Put the piece back.
    Cancel,
}

/// The move being made. None of it is in [`Rules`] until it is complete.
#[derive(Resource, Debug, Default, PartialEq)]
pub struct Selection {
    /// The piece that is picked up.
    hand: Option<Hand>,
    pointed: Option<Cell>,
    carried: Option<Vec3>,
    revision: u64,
}

impl Selection {
    /// The piece that is picked up.
    pub fn hand(&self) -> Option<&Hand> {
        self.hand.as_ref()
    }

    /// The cell under the pointer or cursor.
    pub fn pointed(&self) -> Option<Cell> {
        self.pointed
    }

    /// The point of the table that the piece is dragged over.
    pub fn carried(&self) -> Option<Vec3> {
        self.carried.filter(|_| self.hand.is_some())
    }
}

/// What an intent comes to.
enum Effect {
    Nothing,
    Hold(Hand),
    Release,
    Commit(Vec<Cell>),
    Refuse(String),
}

struct Judge<'a> {
    rules: &'a Rules,
    seating: &'a Seating,
    hop_by_hop: bool,
}

impl Judge<'_> {
    fn piece_word(&self) -> &'static str {
        match self.rules.board() {
            Board::Star => "marble",
            Board::Square(_) => "piece",
        }
    }

    fn touch_move(&self) -> bool {
        self.seating.touch_move() && self.rules.activity() == Activity::Match
    }

    fn owner_is_to_move(&self, cell: Cell) -> Option<bool> {
        let set = self.rules.piece_at(cell)?;
        Some(self.rules.variant().seat_of(set) == self.rules.to_move())
    }

    fn pick(&self, cell: Cell) -> Effect {
        let (piece, mover) = (self.piece_word(), &self.seating[self.rules.to_move()]);
        match self.owner_is_to_move(cell) {
            None => Effect::Nothing,
            Some(false) => Effect::Refuse(format!("That {piece} is not {}'s", mover.label())),
            Some(true) if self.rules.destinations(cell).is_empty() => {
                Effect::Refuse(format!("This {piece} has nowhere to go"))
            }
            Some(true) => Effect::Hold(Hand::lift(self.rules, cell)),
        }
    }

    fn must_move_it(&self) -> Effect {
        let piece = self.piece_word();
        Effect::Refuse(format!("Touch-move: the {piece} you picked up must move"))
    }

    fn cancel(&self, hand: &Hand) -> Effect {
        match (self.touch_move(), hand.is_under_way()) {
            (false, _) => Effect::Release,
            (true, true) => Effect::Hold(Hand::lift(self.rules, hand.origin())),
            (true, false) => self.must_move_it(),
        }
    }

    fn finish(&self, route: &[Cell]) -> Effect {
        match self.rules.check_route(route) {
            Ok(()) => Effect::Commit(route.to_vec()),
            Err(reason) => Effect::Refuse(reason.to_string()),
        }
    }

    fn place(&self, hand: &Hand, cell: Cell) -> Effect {
        match hand.offer(cell) {
            Some(offer) => self.finish(&offer.route),
            None if cell == hand.origin() => self.cancel(hand),
            None if cell == hand.at() => self.finish(hand.route()),
            None => {
                let (from, to) = (hand.origin(), cell);
                let reason = match self.rules.check(Move::Go { from, to }) {
                    Err(reason) => reason.to_string(),
                    Ok(()) => "This chain cannot go on to there".to_owned(),
                };
                Effect::Refuse(reason)
            }
        }
    }

    fn choose(&self, hand: &Hand, cell: Cell) -> Effect {
        let entered = hand.route();
        if let Some(offer) = hand.offer(cell) {
            let is_next_hop = offer.route.len() == entered.len() + 1;
            let may_wait = match offer.kind {
                OfferKind::Hop => self.hop_by_hop,
                OfferKind::Through => true,
                OfferKind::Step | OfferKind::Swap => false,
            };
            if is_next_hop && may_wait {
                let onward = Hand::along(self.rules, offer.route.clone());
                if onward.destinations().next().is_some() {
                    return Effect::Hold(onward);
                }
            }
        } else if let Some(index) = entered.iter().position(|&passed| passed == cell) {
            if index > 0 && cell != hand.at() {
                return Effect::Hold(Hand::along(self.rules, entered[..=index].to_vec()));
            }
        } else if self.owner_is_to_move(cell) == Some(true) {
            return if self.touch_move() {
                self.must_move_it()
            } else {
                self.pick(cell)
            };
        }
        self.place(hand, cell)
    }

    fn judge(&self, hand: Option<&Hand>, intent: Intent) -> Effect {
        match (hand, intent) {
            (None, Intent::Choose(cell)) => self.pick(cell),
            (Some(hand), Intent::Choose(cell)) => self.choose(hand, cell),
            (Some(hand), Intent::Place(cell)) => self.place(hand, cell),
            (Some(hand), Intent::Stop) if hand.is_under_way() => self.finish(hand.route()),
            (Some(hand), Intent::Cancel) => self.cancel(hand),
            _ => Effect::Nothing,
        }
    }
}

pub(crate) fn apply_intents(
    mut intents: MessageReader<Intent>,
    mut selection: ResMut<Selection>,
    rules: Res<Rules>,
    seating: Res<Seating>,
    settings: Res<Settings>,
    order: Res<TurnOrder>,
    pause: Res<Pause>,
    mut awake: ResMut<Awake>,
    mut requests: MessageWriter<Request>,
    mut notices: MessageWriter<Notice>,
    mut cues: MessageWriter<Cue>,
    // On a slow machine one frame can hold the end of a turn and the start of the next.
    mut queue: Local<VecDeque<Intent>>,
) {
    queue.extend(intents.read());
    let judge = Judge {
        rules: &rules,
        seating: &seating,
        hop_by_hop: settings.hop_by_hop,
    };
    while let Some(intent) = queue.pop_front() {
        awake.keep();
        match intent {
            Intent::Point(cell) => selection.pointed = cell,
            Intent::Carry(point) => selection.carried = point,
            _ if order.human().is_none() || pause.holds() => {}
            _ => match judge.judge(selection.hand(), intent) {
                Effect::Nothing => {}
                Effect::Hold(hand) => {
                    if selection.hand().map(Hand::origin) != Some(hand.origin()) {
                        debug!("picked {}", rules.board().name(hand.origin()));
                        cues.write(Cue::Lift(hand.origin()));
                    }
                    selection.hand = Some(hand);
                }
                Effect::Release => selection.hand = None,
                Effect::Refuse(reason) => {
                    debug!("refused: {reason}");
                    notices.write(Notice::Refused(reason));
                }
                Effect::Commit(route) => {
                    let (from, to) = (route[0], route[route.len() - 1]);
                    requests.write(Request::Play {
                        revision: rules.revision(),
                        play: Move::Go { from, to },
                        route,
                    });
                    break;
                }
            },
        }
    }
}

/// Whatever changes the position or the mover, a timeout included, empties the hand.
fn put_back(rules: Res<Rules>, order: Res<TurnOrder>, mut selection: ResMut<Selection>) {
    let stranded = selection.hand.is_some() && order.human().is_none();
    if selection.revision != rules.revision() || stranded {
        *selection = Selection {
            revision: rules.revision(),
            ..default()
        };
    }
}
