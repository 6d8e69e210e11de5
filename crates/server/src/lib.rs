//! Serves Halma tables to phones, browsers and desktops.
