//! What the widgets need to know when they are written into a page, where no key can act.

use yew::prelude::*;

use crate::app::state::Action;

#[derive(Clone, PartialEq)]
pub struct StaticPage {
    /// The way from the page to the site's folder, such as `../../`.
    pub root: AttrValue,
    /// The address that does what an action would, if there is one.
    pub address_for: Callback<Action, Option<String>>,
    /// Links to show in the place of the screen's keys.
    pub links: Html,
}

#[cfg(feature = "pages")]
#[hook]
pub fn use_static_page() -> Option<StaticPage> {
    use_context()
}

#[cfg(not(feature = "pages"))]
#[hook]
pub fn use_static_page() -> Option<StaticPage> {
    None
}
