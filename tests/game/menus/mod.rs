//! The menus and the HUD.

mod evening;
mod hud;
pub mod layout;
mod replay;
mod routes;
mod set_up;
mod study;
pub mod translations;
mod ways;
