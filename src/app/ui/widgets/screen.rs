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
    /// Its class. It also keeps one screen's elements, and their scrolling, from passing to the next.
    pub name: &'static str,
    /// What is on show, such as the hand's number or the level. When this changes, the key that
    /// was tapped ignores a second tap, and after a tick every key does.
    #[prop_or_default]
    pub scene: AttrValue,
    #[prop_or_default]
    pub layout: Layout,
    /// A line across the top. It outlasts a change of `name`, so a finger on it loses no tap.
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

/// Reading goes above and tapping below, or side by side on a wide screen.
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
