//! What a tap brings is in view.

use web_sys::{Element, ScrollIntoViewOptions, ScrollLogicalPosition};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct InViewProps {
    /// It is brought into view when it appears, and again whenever this changes.
    #[prop_or_default]
    pub when: AttrValue,
    #[prop_or("div")]
    pub tag: &'static str,
    #[prop_or_default]
    pub class: Classes,
    pub children: Html,
}

/// Scrolls no further than it must. The keys lie outside what scrolls, so they stay in reach.
///
/// In a list that grows, give each a `key`: Yew matches a list without keys from its end, and so
/// takes the first item for the new one.
#[component]
pub fn InView(InViewProps { when, tag, class, children }: &InViewProps) -> Html {
    let node = use_node_ref();
    use_effect_with((when.clone(), node.clone()), |(_, node)| {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        if let Some(element) = node.cast::<Element>() {
            element.scroll_into_view_with_scroll_into_view_options(&options);
        }
    });
    html!(<@{*tag} ref={node} class={class.clone()}>{ children.clone() }</@>)
}
