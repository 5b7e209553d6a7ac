//! The page.

fn main() {
    reckon::ui::start();
}
