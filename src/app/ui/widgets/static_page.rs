//! What the widgets need to know when the build renders them into a written page.

use yew::prelude::*;

use crate::app::state::Action;

#[derive(Clone, PartialEq)]
pub struct StaticPage {
    /// The relative path from the page to the site's folder, such as `../../`.
    pub root: AttrValue,
    /// The address that does what an action would, if there is one.
    pub address_for: Callback<Action, Option<String>>,
    /// The `value` attribute for a key that `web/early-input.js` can handle before the app loads.
    pub value_for: Callback<Action, Option<String>>,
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
