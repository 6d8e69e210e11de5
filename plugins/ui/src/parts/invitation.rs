//! A table's code, link and QR code, and the switch for turn notices.

use bevy::prelude::Resource;
use bevy_egui::egui::{Align2, WidgetType, vec2};
use halma_net::{Connection, NoticeState, ServerAddress, Session, TurnNotices};
use halma_protocol::Code;
use halma_store::PlatformJob;
use halma_words::{Phrase, say};

use crate::kit::{
    Form, icon,
    style::{self, ALARM, BODY, CREAM, GAP, MUTED, ROW, SMALL},
};

const QR_SIZE: f32 = 132.0;

/// Which of this device's addresses phones are sent to.
#[derive(Resource, Default)]
pub(crate) struct ShownAddress(pub usize);

/// Hands a table's link to the game that is installed on this computer. Only a browser has this.
#[derive(Resource)]
pub struct InstalledGame(pub fn(&str));

impl InstalledGame {
    /// With a pass, the installed game also gets this device's seats.
    pub(crate) fn offer(&self, form: &mut Form, connection: &Connection, pass: Option<Code>) {
        let (title, detail) = (say!("table-installed"), say!("table-installed-detail"));
        if form.icon_card("open-installed", (icon::LINK, MUTED), title, detail) {
            self.0(&connection.server().table_link(connection.code(), pass));
        }
    }
}

/// Shows the way to a table. With a pass, it is the way to a person's own seats.
pub(crate) fn show(
    form: &mut Form,
    connection: &Connection,
    pass: Option<Code>,
) -> Option<PlatformJob> {
    let (row, code, server) = (form.strip(QR_SIZE), connection.code(), connection.server());
    let (picture, text) = row.split_left_right_at_x(row.left() + QR_SIZE);
    form.qr_code(picture, &server.phone_link(code, pass));
    let text = text.with_min_x(text.left() + 1.5 * GAP);
    let (head, button) = text.split_top_bottom_at_y(text.bottom() - ROW);
    let (letters, size) = match pass {
        Some(pass) => (format!("{code}\n{pass}"), 22.0),
        None => (code.to_string(), 30.0),
    };
    form.fitted(
        head.with_max_y(head.top() + 58.0),
        letters,
        style::bold(size),
        CREAM,
    );
    let (at, font) = (head.left_top() + vec2(0.0, 70.0), style::body(SMALL));
    form.line(
        at,
        Align2::LEFT_CENTER,
        server.short(),
        font,
        MUTED,
        head.width(),
    );
    let copies = form.within(button, |form| {
        form.button("copy-link", icon::LINK, say!("table-copy"))
    });
    warn_of_loopback(form, server);
    copies.then(|| PlatformJob::CopyAddress(server.table_link(code, pass)))
}

/// The QR code of this device's own game, and the address to type instead.
pub(crate) fn show_sofa(form: &mut Form, phones: &Session, shown: usize, size: f32) {
    let (addresses, code) = (phones.addresses(), phones.connection.code());
    let Some(address) = addresses.get(shown).or(addresses.first()) else {
        return form.paragraph(say!("phones-no-network"), style::body(BODY), ALARM);
    };
    let picture = form.strip(size);
    form.qr_code(picture, &address.phone_link(code, None));
    // The desktop's own server has the phone page at its root.
    let page = if phones.is_served_here() { "" } else { "/pad" };
    let typed = [format!("{}{page}", address.short()), code.to_string()];
    let spoken = say!("phones-scan", address = Phrase::commas(&typed));
    form.control(picture, "qr-code", spoken, WidgetType::Label);
    for text in typed {
        let line = form.strip(28.0);
        let font = style::bold(if text.len() > 24 { BODY } else { 24.0 });
        form.line(
            line.center(),
            Align2::CENTER_CENTER,
            text,
            font,
            CREAM,
            line.width(),
        );
    }
    warn_of_loopback(form, address);
}

fn warn_of_loopback(form: &mut Form, server: &ServerAddress) {
    if server.is_loopback() {
        form.paragraph(say!("online-loopback"), style::body(SMALL), ALARM);
    }
}

/// Offers turn notices, or says what stands in their way.
pub(crate) fn offer_notices(form: &mut Form, notices: &mut TurnNotices) {
    match notices.state {
        NoticeState::Unavailable => {}
        NoticeState::NeedsInstall => form.note(say!("notices-need-install")),
        NoticeState::Blocked => form.note(say!("notices-blocked")),
        state => {
            let (label, meaning) = (say!("notices"), say!("notices-meaning"));
            notices.is_pressed |=
                form.switch("notices", label, meaning, &mut (state == NoticeState::On));
        }
    }
}
