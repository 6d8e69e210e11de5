//! The menus and the HUD.

mod hud;
pub mod layout;
mod replay;
mod routes;
mod set_up;
mod ways;
