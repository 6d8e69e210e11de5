//! The offer to mirror an imported game that was recorded from the other two corners.

use bevy::prelude::*;
use halma_play::PlaySystems;
use halma_store::{MirrorOffer, Share};
use halma_words::say;

use crate::{
    kit::{Canvas, Part, Place, icon},
    navigation::{AddPage, Menu, Menus},
    schedule::NavigationSystems,
};

pub(super) fn plugin(app: &mut App) {
    app.add_menu(Menu::Mirror, show).add_systems(
        Update,
        listen.after(PlaySystems::React).before(NavigationSystems),
    );
}

fn listen(offer: Res<MirrorOffer>, mut menus: ResMut<Menus>) {
    if offer.0.is_some() {
        menus.interrupt(Menu::Mirror);
    }
}

fn show(mut canvas: Canvas, mut offer: ResMut<MirrorOffer>, mut shares: MessageWriter<Share>) {
    let (mut cancelled, mut agreed) = (false, false);
    let dismissed = canvas.panel(
        say!("mirror-title"),
        Place::Centre(440.0),
        1,
        |part, form| match part {
            Part::Body => form.text(say!("mirror-cause")),
            Part::Footer => {
                (agreed, cancelled) = form.pair(
                    |form| form.primary("mirror", icon::CHECK, say!("mirror-agree")),
                    |form| form.button("cancel", icon::CLOSE, say!("cancel")),
                );
            }
        },
    );
    if agreed || cancelled || dismissed {
        let mirrored = offer.0.take().filter(|_| agreed);
        shares.write_batch(mirrored.map(|mirrored| Share::Open(Box::new(mirrored))));
        canvas.menus.close();
    }
}
