"""The sets other than the study, and what they share."""
