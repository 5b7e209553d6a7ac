//! The page.

fn main() {
    reckon::app::ui::start();
}
