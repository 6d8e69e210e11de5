//! The phone page.

use axum::Router;

/// `/pad`, and `/` too if `at_root`.
pub(super) fn routes(_at_root: bool) -> Router {
    Router::new()
}
