//! Drawing a room that a player has modelled.

use halma::AssetFiles;

use super::{choose, folder_with_a_copy, opening, shown};
use crate::support::*;

/// A green floor from a tiny square, two nodes deep. It has no normals, indices or UVs, and an
/// unpainted strip lies far below it.
fn bare_room() -> Vec<u8> {
    let corners = [[-1, 1], [1, 1], [-1, -1], [-1, -1], [1, 1], [1, -1]];
    let data = corners.map(|[x, z]| [x as f32, 0.0, z as f32].map(f32::to_le_bytes));
    let scene = r#"{"asset": {"version": "2.0"}, "scenes": [{"nodes": [0, 2]}],
        "nodes": [{"scale": [20, 1, 30], "children": [1]}, {"scale": [5, 1, 5], "mesh": 0},
            {"translation": [0, -9, 0], "mesh": 1}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "material": 0}]},
            {"primitives": [{"attributes": {"POSITION": 0}, "mode": 5}]}],
        "materials": [{"pbrMetallicRoughness":
            {"baseColorFactor": [0, 1, 0, 1], "metallicFactor": 0}}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 6, "type": "VEC3",
            "min": [-1, 0, -1], "max": [1, 0, 1]}],
        "bufferViews": [{"buffer": 0, "byteLength": 72}], "buffers": [{"byteLength": 72}]}"#;
    let scene = format!("{scene:1000}");
    let chunk =
        |kind: &[u8], body: &[u8]| [&(body.len() as u32).to_le_bytes(), kind, body].concat();
    let data = data.as_flattened().as_flattened();
    let body = [chunk(b"JSON", scene.as_bytes()), chunk(b"BIN\0", data)].concat();
    [
        b"glTF\x02\0\0\0",
        &(12 + body.len() as u32).to_le_bytes()[..],
        &body,
    ]
    .concat()
}

#[test]
fn a_players_own_room_is_drawn_where_its_nodes_put_it() {
    let folder = folder_with_a_copy();
    folder.write("sets/mine/scenes/room.glb", bare_room());
    let mut halma = Harness::drawn_from(480, 270, AssetFiles::with_themes_in(&folder.0));
    halma.begin(opening("star-2"));
    let green_share = |halma: &mut Harness| {
        let picture = halma.picture();
        let green = picture.pixels().map(|pixel| pixel.0.map(u32::from));
        let green = green.filter(|[red, green, blue]| *green > 60 + red.max(blue));
        green.count() as f32 / (480.0 * 270.0)
    };
    assert!(green_share(&mut halma) < 0.02);
    choose(&mut halma, "mine");
    assert_eq!((shown(&halma), halma.troubles()), ("mine", vec![]));
    let share = green_share(&mut halma);
    assert!((0.2..0.8).contains(&share), "{share} is green");
}
