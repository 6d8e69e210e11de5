//! A link as a QR code.

use bevy_egui::egui::{Color32, Mesh, Rect, Vec2, vec2};
use qrcodegen::{QrCode, QrCodeEcc};

use super::form::Form;

/// The standard asks for this many light modules round the code.
const QUIET_ZONE: i32 = 4;

impl Form<'_> {
    /// Paints the code in the middle of `room`. Each module is a whole number of pixels, since a
    /// camera reads uneven ones badly.
    pub fn qr_code(&mut self, room: Rect, link: &str) {
        let Ok(code) = QrCode::encode_text(link, QrCodeEcc::Medium) else {
            return;
        };
        let (painter, across) = (self.painter(), (code.size() + 2 * QUIET_ZONE) as f32);
        let pixel = painter.pixels_per_point().recip();
        let module = (room.size().min_elem() / across / pixel).floor().max(1.0) * pixel;
        let size = Vec2::splat(module * across);
        let corner = ((room.center() - size / 2.0) / pixel).round() * pixel;
        painter.rect_filled(Rect::from_min_size(corner, size), module, Color32::WHITE);
        let mut modules = Mesh::default();
        for y in 0..code.size() {
            for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
                let at = corner + vec2((x + QUIET_ZONE) as f32, (y + QUIET_ZONE) as f32) * module;
                let rect = Rect::from_min_size(at, Vec2::splat(module));
                modules.add_colored_rect(rect, Color32::BLACK);
            }
        }
        painter.add(modules);
    }
}
