//! Menus and the HUD.
