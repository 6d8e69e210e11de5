//! Where the table's shaders are.

pub(crate) const MESH: &str = "shaders/mesh.wgsl";
pub(crate) const SURFACE: &str = "shaders/surface.wgsl";
pub(crate) const MARBLE: &str = "shaders/marble.wgsl";
pub(crate) const PAWN: &str = "shaders/pawn.wgsl";
pub(crate) const MARKS: &str = "shaders/marks.wgsl";
pub(crate) const COVER: &str = "shaders/cover.wgsl";
/// Loading these also loads the ones that they import.
pub(crate) const ALL: [&str; 5] = [SURFACE, MARBLE, PAWN, MARKS, COVER];
