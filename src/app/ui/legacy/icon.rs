//! Line icons on a 24-unit grid.

use yew::prelude::*;

#[derive(Clone, Copy)]
pub enum Icon {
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
    Chart,
}

impl From<Icon> for Html {
    fn from(icon: Icon) -> Html {
        let path = match icon {
            Icon::Cards => {
                "M11 3h8a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2h-8a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM6 6.5 3.8 7.2a1.8 1.8 0 0 0-1.2 2.2l3 11A1.8 1.8 0 0 0 8 21.7M15 8l2.2 3-2.2 3-2.2-3z"
            }
            Icon::Calculator => {
                "M7 2.5h10a2 2 0 0 1 2 2v15a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2v-15a2 2 0 0 1 2-2zM8.5 6h7v3.5h-7zM8.5 13.5h.1m3.4 0h.1m3.4 0h.1M8.5 17.5h.1m3.4 0h.1m3.4 0h.1"
            }
            Icon::Stopwatch => "M12 5.5a8 8 0 1 0 0 16 8 8 0 0 0 0-16zM12 9.5v4l2.5 2M9.5 2.5h5",
            Icon::Printer => {
                "M7 8V3h10v5M7 17H5a2 2 0 0 1-2-2v-5a2 2 0 0 1 2-2h14a2 2 0 0 1 2 2v5a2 2 0 0 1-2 2h-2M7 13h10v8H7z"
            }
            Icon::Moon => "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z",
            Icon::Sun => {
                "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM12 2v2m0 16v2M2 12h2m16 0h2M5 5l1.4 1.4m11.2 11.2L19 19M5 19l1.4-1.4M17.6 6.4 19 5"
            }
            Icon::Cross => "M6 6l12 12M18 6 6 18",
            Icon::Backspace => "M9 5h11a2 2 0 0 1 2 2v10a2 2 0 0 1-2 2H9l-7-7zM12 9.5l5 5m0-5-5 5",
            Icon::Down => "M7 10l5 5 5-5",
            Icon::Pencil => "M4 20l1-4L16.5 4.5a2.1 2.1 0 0 1 3 3L8 19z",
            Icon::Chart => "M5 20v-7m7 7V4m7 16V9",
        };
        html!(<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={path} /></svg>)
    }
}
