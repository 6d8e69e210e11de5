//! The game in the ECS, without a window.
