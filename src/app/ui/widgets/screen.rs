//! The layout that every screen shares.

use yew::prelude::*;

use super::use_static_page;

#[derive(PartialEq, Properties)]
pub struct ScreenProps {
    /// Its class. It also keeps one screen's elements, and their scrolling, from passing to the next.
    pub name: &'static str,
    /// What is on show, such as the hand's number or the level. When this changes, the key that
    /// was tapped ignores a second tap, and after a tick every key does.
    #[prop_or_default]
    pub scene: AttrValue,
    /// A line across the top. It outlasts a change of `name`, so a finger on it loses no tap.
    #[prop_or_default]
    pub bar: Html,
    /// The puzzle itself. On a desktop it spans the two columns below it.
    #[prop_or_default]
    pub stage: Html,
    /// What to tap.
    #[prop_or_default]
    pub controls: Html,
    /// What to read.
    pub children: Html,
}

/// Reading goes above and tapping below, or side by side on a wide screen.
#[component]
pub fn Screen(ScreenProps { name, scene, bar, stage, controls, children }: &ScreenProps) -> Html {
    let links = use_static_page().map(|page| page.links);
    html! {
        <div class={classes!("screen", *name)} data-scene={format!("{name} {scene}")}>
            <div key="top" class="stage">
                <key="bar">{ bar.clone() }</>
                <key={*name}>{ stage.clone() }</>
            </div>
            <key={*name}>
                <div class="reading">{ children.clone() }</div>
                <div class="controls">{ controls.clone() }{ links }</div>
            </>
        </div>
    }
}
