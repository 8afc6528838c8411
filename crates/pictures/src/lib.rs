//! Safe SVG writing, with PNG and PDF output from one embedded font.
