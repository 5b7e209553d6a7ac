//! The layout that every screen shares.

use yew::prelude::*;

/// What a screen does with a wide window.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Layout {
    /// The puzzle and its keys in one pane, and what to read in the other.
    #[default]
    Panes,
    /// What to read takes the width, with a few keys beneath it.
    Whole,
}

#[derive(PartialEq, Properties)]
pub struct ScreenProps {
    /// The screen's CSS class. It is also a Yew key, so that one screen's elements and scroll
    /// position are not reused for the next.
    pub name: &'static str,
    /// What is on show, such as the hand's number or the level. When a tap changes this, a second
    /// tap in the same place is briefly ignored. When a timer changes it, all taps are.
    #[prop_or_default]
    pub scene: AttrValue,
    #[prop_or_default]
    pub layout: Layout,
    /// The bar across the top. Its elements survive a change of `name`, so that a tap in progress
    /// on it is not lost.
    #[prop_or_default]
    pub bar: Html,
    /// The puzzle itself.
    #[prop_or_default]
    pub stage: Html,
    /// What to tap.
    #[prop_or_default]
    pub controls: Html,
    /// What to read.
    pub children: Html,
}

/// A screen with its text above and its controls below, or side by side in a wide window.
#[component]
pub fn Screen(props: &ScreenProps) -> Html {
    let ScreenProps { name, scene, layout, bar, stage, controls, children } = props;
    let layout = match layout {
        Layout::Panes => "panes",
        Layout::Whole => "whole",
    };
    html! {
        <div class={classes!("screen", layout, *name)} data-scene={format!("{name} {scene}")}>
            <div key="bar" class="bar">{ bar.clone() }</div>
            <key={*name}>
                <div class="stage">{ stage.clone() }</div>
                <div class="reading">{ children.clone() }</div>
                <div class="controls">{ controls.clone() }</div>
            </>
        </div>
    }
}
