"""The room's light, as prefiltered cube maps."""
