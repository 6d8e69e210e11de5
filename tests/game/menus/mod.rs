//! The menus and the HUD.

mod hud;
mod layout;
mod replay;
mod routes;
mod set_up;
mod ways;
