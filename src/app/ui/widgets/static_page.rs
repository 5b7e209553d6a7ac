//! What the widgets need to know when they are written into a page, ahead of the app.

use yew::prelude::*;

use crate::app::state::Action;

#[derive(Clone, PartialEq)]
pub struct StaticPage {
    /// The way from the page to the site's folder, such as `../../`.
    pub root: AttrValue,
    /// The address that does what an action would, if there is one.
    pub address_for: Callback<Action, Option<String>>,
    /// The `value` of a key that `web/early-input.js` can serve.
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
