//! Line icons on a 24-unit grid.

use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Glyph {
    Cards,
    Calculator,
    Stopwatch,
    Printer,
    Moon,
    Sun,
    Cross,
    Backspace,
    Down,
    Pencil,
    Question,
    Undo,
    Redo,
    Left,
    Right,
    Link,
    Expand,
    Book,
    Tiles,
    Calendar,
    People,
    Tick,
    Bin,
    Done,
    NewLine,
}

impl Glyph {
    fn path(self) -> &'static str {
        match self {
            Glyph::Cards => {
                "M11 3h8a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2h-8a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM6 6.5 3.8 7.2a1.8 1.8 0 0 0-1.2 2.2l3 11A1.8 1.8 0 0 0 8 21.7M15 8l2.2 3-2.2 3-2.2-3z"
            }
            Glyph::Calculator => {
                "M7 2.5h10a2 2 0 0 1 2 2v15a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2v-15a2 2 0 0 1 2-2zM8.5 6h7v3.5h-7zM8.5 13.5h.1m3.4 0h.1m3.4 0h.1M8.5 17.5h.1m3.4 0h.1m3.4 0h.1"
            }
            Glyph::Stopwatch => "M12 5.5a8 8 0 1 0 0 16 8 8 0 0 0 0-16zM12 9.5v4l2.5 2M9.5 2.5h5",
            Glyph::Printer => {
                "M7 8V3h10v5M7 17H5a2 2 0 0 1-2-2v-5a2 2 0 0 1 2-2h14a2 2 0 0 1 2 2v5a2 2 0 0 1-2 2h-2M7 13h10v8H7z"
            }
            Glyph::Moon => "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z",
            Glyph::Sun => {
                "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM12 2v2m0 16v2M2 12h2m16 0h2M5 5l1.4 1.4m11.2 11.2L19 19M5 19l1.4-1.4M17.6 6.4 19 5"
            }
            Glyph::Cross => "M6 6l12 12M18 6 6 18",
            Glyph::Backspace => "M9 5h11a2 2 0 0 1 2 2v10a2 2 0 0 1-2 2H9l-7-7zM12 9.5l5 5m0-5-5 5",
            Glyph::Expand => "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
            Glyph::Book => {
                "M12 6.5C10 5 6.5 4.5 3 5v13c3.5-.5 7 0 9 1.5 2-1.5 5.5-2 9-1.5V5c-3.5-.5-7 0-9 1.5zm0 0v13"
            }
            Glyph::Tiles => "M3 6h18v12H3zm0 6h18M9 6v12m6-12v12",
            Glyph::Calendar => {
                "M6 5h12a2 2 0 0 1 2 2v11a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2zm-2 5h16M8 3v4m8-4v4"
            }
            Glyph::People => {
                "M9 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM3 19a6 5 0 0 1 12 0M16 5a3 3 0 0 1 0 6m2 3.5a6 5 0 0 1 3 4.5"
            }
            Glyph::Tick => {
                "M6 3h12a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zm2 9.5 3 3 5-6.5"
            }
            Glyph::NewLine => "M19 6v6a3 3 0 0 1-3 3H5m4-4-4 4 4 4",
            Glyph::Done => "M5 12.5l4.5 4.5L19 7",
            Glyph::Bin => "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5m4-5v5",
            Glyph::Down => "M7 10l5 5 5-5",
            Glyph::Pencil => "M4 20l1-4L16.5 4.5a2.1 2.1 0 0 1 3 3L8 19z",
            Glyph::Question => {
                "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM9.4 9.6a2.7 2.7 0 1 1 3.9 2.4c-.9.5-1.3 1-1.3 1.9M12 17h.01"
            }
            Glyph::Undo => "M9 5 4 10l5 5M4 10h10.5a5 5 0 0 1 0 10H11",
            Glyph::Redo => "M15 5l5 5-5 5m5-5H9.5a5 5 0 0 0 0 10H13",
            Glyph::Left => "M14.5 6l-6 6 6 6",
            Glyph::Right => "M9.5 6l6 6-6 6",
            Glyph::Link => {
                "M10 14a4 4 0 0 0 5.7 0l3.5-3.5a4 4 0 0 0-5.7-5.7L12 6.3M14 10a4 4 0 0 0-5.7 0l-3.5 3.5a4 4 0 0 0 5.7 5.7l1.5-1.5"
            }
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct IconProps {
    pub glyph: Glyph,
}

#[component]
pub fn Icon(IconProps { glyph }: &IconProps) -> Html {
    html!(<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={glyph.path()} /></svg>)
}
