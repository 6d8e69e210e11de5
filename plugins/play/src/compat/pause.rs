//! The first release's pause, kept in step with [`Pauses`].

use bevy::prelude::*;

use crate::{PauseReason, Pauses, PlaySystems};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pause>()
        .init_resource::<MirroredPause>()
        .add_systems(Update, mirror_pause.before(PlaySystems::Pick))
        .add_systems(Last, mirror_pause);
}

/// Why the game paused by itself.
#[deprecated = "use PauseReason"]
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PauseCause {
    /// Every person timed out twice in a row.
    Away,
    /// A pad in use was unplugged.
    PadLost,
}

/// The reasons for a pause. While any of them holds, clocks stop and computers wait.
#[deprecated = "use Pauses"]
#[derive(Resource, Debug, Default, PartialEq)]
pub struct Pause {
    /// A menu is open.
    pub menu: bool,
    /// The window or tab cannot be seen.
    pub hidden: bool,
    /// Why the game paused by itself. It is cleared when someone resumes.
    pub cause: Option<PauseCause>,
}

impl Pause {
    /// Whether play is paused.
    pub fn holds(&self) -> bool {
        self.menu || self.hidden || self.cause.is_some()
    }

    fn of(pauses: &Pauses) -> Self {
        let pad_lost = pauses
            .has(PauseReason::PadLost)
            .then_some(PauseCause::PadLost);
        Self {
            menu: pauses.has(PauseReason::Menu),
            hidden: pauses.has(PauseReason::Hidden),
            cause: pad_lost.or(pauses.has(PauseReason::Away).then_some(PauseCause::Away)),
        }
    }

    fn reasons(&self) -> [(PauseReason, bool); 4] {
        [
            (PauseReason::Menu, self.menu),
            (PauseReason::Hidden, self.hidden),
            (PauseReason::Away, self.cause == Some(PauseCause::Away)),
            (
                PauseReason::PadLost,
                self.cause == Some(PauseCause::PadLost),
            ),
        ]
    }
}

/// What [`Pause`] was last set to by [`mirror_pause`].
#[derive(Resource, Default)]
struct MirroredPause(Pause);

/// Carries direct edits of [`Pause`] over to [`Pauses`], and then makes the two agree.
fn mirror_pause(
    mut pause: ResMut<Pause>,
    mut pauses: ResMut<Pauses>,
    mut mirrored: ResMut<MirroredPause>,
) {
    if pause.cause.is_none() && mirrored.0.cause.is_some() {
        pauses.resume();
    }
    for (now, before) in pause.reasons().into_iter().zip(mirrored.0.reasons()) {
        if now != before {
            pauses.set(now.0, now.1);
        }
    }
    pause.set_if_neq(Pause::of(&pauses));
    mirrored.0 = Pause::of(&pauses);
}
