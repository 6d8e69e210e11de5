"""The boards, the pieces and the room."""
